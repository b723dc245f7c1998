<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** A moderator's two answers. */
class Verdict {
	public function __construct( public readonly bool $right, public readonly Action $action ) {
	}
}
