<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** What happened between two pages. */
enum Situation: string {
	case DuplicatePage = 'duplicate_page';
	case UncreditedCopy = 'uncredited_copy';
	case CreditedCopy = 'credited_copy';
	case Split = 'split';
	case CutAndPasteMove = 'cut_and_paste_move';
	case Translation = 'translation';

	/** Whether a whole page, or its history, is at stake. */
	public function isGrave(): bool {
		return $this === self::DuplicatePage || $this === self::CutAndPasteMove;
	}

	/** The words that are probably reused. They count double in a grave situation, or where the copies disagree. */
	public function priority( array $figures, array $disagreements ): int {
		$weight = $this->isGrave() || $disagreements ? 2 : 1;
		return (int)round( max( 0, $weight * $figures['score'] * $figures['words'] ) );
	}
}
