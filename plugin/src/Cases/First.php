<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** Which side of a case had the text first. */
enum First: string {
	case Source = 'source';
	case Page = 'page';
	case Unknown = 'unknown';
}
