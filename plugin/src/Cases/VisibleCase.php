<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** A case that one viewer may see. */
class VisibleCase {
	public function __construct(
		public readonly DuplicateCase $case,
		public readonly PinnedRevision $page,
		public readonly PinnedRevision $source
	) {
	}

	/** @return string[] The copy's title, then the original's */
	public function titles(): array {
		return [ $this->copy()->title->getPrefixedText(), $this->original()->title->getPrefixedText() ];
	}

	public function isOrderKnown(): bool {
		return $this->case->first !== First::Unknown;
	}

	/** The side that had the text later or, if nobody can tell, the side that was checked. */
	public function copy(): PinnedRevision {
		return $this->case->first === First::Page ? $this->source : $this->page;
	}

	public function original(): PinnedRevision {
		return $this->case->first === First::Page ? $this->page : $this->source;
	}
}
