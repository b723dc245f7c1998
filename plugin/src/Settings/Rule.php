<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

use MediaWiki\Extension\DejaWiki\Cases\Action;

/** Boilerplate, or a family of pages, that a moderator's verdict declared. */
class Rule {
	/** @param string $text The passage, or a pattern of titles with `*` as a wildcard */
	public function __construct(
		public readonly int $caseId,
		public readonly Action $kind,
		public readonly string $text
	) {
	}
}
