<?php

/**
 * MediaWiki's development tools expect libraries from Composer, which Debian's package leaves out.
 * This supplies them, from Debian's own where it has them.
 */

declare( strict_types = 1 );

use MediaWiki\Extension\DejaWiki\Development\AccessWrapper;

require_once 'Doctrine/DBAL/autoload.php';
require_once 'Doctrine/SqlFormatter/autoload.php';
require_once 'Seld/JsonLint/autoload.php';
require_once __DIR__ . '/AccessWrapper.php';

class_alias( AccessWrapper::class, 'Wikimedia\TestingAccessWrapper' );
