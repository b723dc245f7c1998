<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** A verdict's answer to "what was done?" */
enum Action: string {
	case Credited = 'credited';
	case Removed = 'removed';
	case Merged = 'merged';
	case Redirected = 'redirected';
	case Proposed = 'proposed';
	case Noted = 'noted';
	case Nothing = 'nothing';
	case Boilerplate = 'boilerplate';
	case Family = 'family';

	public function state(): State {
		return $this === self::Nothing || $this->makesRule() ? State::Dismissed : State::Resolved;
	}

	public function makesRule(): bool {
		return $this === self::Boilerplate || $this === self::Family;
	}

	/** If it did, the same text turning up again is news. */
	public function tookTheTextAway(): bool {
		return in_array( $this, [ self::Removed, self::Merged, self::Redirected ], true );
	}
}
