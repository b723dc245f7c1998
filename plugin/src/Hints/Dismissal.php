<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use Stringable;

/**
 * An author's "not this one" for a source, which lasts until much more is copied from it.
 */
class Dismissal implements Stringable {

	/** "Much more" is half as much again, but no less than a sentence and no more than a paragraph. */
	private const FEWEST_MORE_WORDS = 25;
	private const MOST_MORE_WORDS = 100;

	/**
	 * @param int $sourceId
	 * @param int $words How many of the draft's words were the source's
	 * @param int $baseId The page's latest revision at the time
	 */
	public function __construct(
		private readonly int $sourceId,
		private readonly int $words,
		private readonly int $baseId
	) {
	}

	public static function parse( string $text ): ?self {
		return preg_match( '/^(\d+):(\d+):(\d+)$/D', $text, $parts )
			? new self( (int)$parts[1], (int)$parts[2], (int)$parts[3] )
			: null;
	}

	public function __toString(): string {
		return "$this->sourceId:$this->words:$this->baseId";
	}

	public function covers( array $suggestion, int $baseId ): bool {
		// Once the dismissed words are saved they are no longer new, and the suggestion does not count them.
		$more = $suggestion['words'] - ( $baseId === $this->baseId ? $this->words : 0 );
		return $suggestion['page_id'] === $this->sourceId
			&& $more < min( max( $this->words / 2, self::FEWEST_MORE_WORDS ), self::MOST_MORE_WORDS );
	}
}
