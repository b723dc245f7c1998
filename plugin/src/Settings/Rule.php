<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

/** Boilerplate, or a family of pages, that a moderator's verdict declared. */
class Rule {
	public const BOILERPLATE = 'boilerplate';
	public const FAMILY = 'family';

	/** @param string $text The passage, or a pattern of titles with `*` as a wildcard */
	public function __construct(
		public readonly int $caseId,
		public readonly string $kind,
		public readonly string $text
	) {
	}
}
