<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Title\Title;

/**
 * All that an author is told about one draft.
 */
class Advice {

	/**
	 * @param string $state One of hints, clean, dismissed, short, partial and failed
	 * @param Hint[] $hints
	 * @param Title[] $related
	 */
	public function __construct(
		public readonly string $state,
		public readonly array $hints = [],
		public readonly array $related = []
	) {
	}
}
