<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** Which cases are wanted, and in which order. What is null or empty does not narrow them. */
class CaseFilter {
	/**
	 * @param string[] $states Values of State
	 * @param int|null $namespace That of the page that was checked
	 * @param string $category Its name without the prefix; either page may be in it
	 * @param string $editor Who saved the revision that was checked
	 * @param int|null $days The greatest age
	 * @param int|null $pageId A page on either side
	 * @param int[] $ids
	 */
	public function __construct(
		public readonly array $states = [],
		public readonly ?bool $backlog = null,
		public readonly ?Kind $kind = null,
		public readonly ?int $namespace = null,
		public readonly string $category = '',
		public readonly string $editor = '',
		public readonly ?int $days = null,
		public readonly ?int $pageId = null,
		public readonly ?int $silencerId = null,
		public readonly array $ids = [],
		public readonly bool $newestFirst = false
	) {
	}

	/** Where the case stands in this order, for a later search to go on from. */
	public function position( DuplicateCase $case ): string {
		return ( $this->newestFirst ? $case->timestamp : $case->priority ) . '|' . $case->id;
	}
}
