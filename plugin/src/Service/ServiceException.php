<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Service;

use RuntimeException;

/**
 * The service gave no answer. The message is one line for an admin, and holds neither text nor token.
 */
class ServiceException extends RuntimeException {

	public function __construct( string $message, public readonly bool $timedOut = false ) {
		parent::__construct( $message );
	}
}
