<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use MediaWiki\Title\Title;

/** One side of a case, which the viewer may read. */
class PinnedRevision {
	/** @param string|null $editor Null if the name is hidden */
	public function __construct(
		public readonly Title $title,
		public readonly int $id,
		public readonly string $timestamp,
		public readonly ?string $editor
	) {
	}
}
