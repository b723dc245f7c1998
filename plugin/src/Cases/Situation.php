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
}
