<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

/** What a moderator can do to a case. */
enum Operation: string {
	case Verdict = 'verdict';
	case Undo = 'undo';
	case Claim = 'claim';
	/** Claim a case that someone else has claimed. */
	case TakeOver = 'takeover';
	case Unclaim = 'unclaim';
	/** Open a case that the flood brake held. */
	case Release = 'release';
}
