<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** Where a case stands. */
enum State: string {
	case Open = 'open';
	/** It would be open but for the flood brake. */
	case Held = 'held';
	/** Its reason, such as a credit, spares the moderators. */
	case Quiet = 'quiet';
	/** Under the queue's threshold, and kept so that a lower one can be previewed. */
	case Below = 'below';
	/** It closed itself. */
	case Settled = 'settled';
	/** A moderator saw to it. */
	case Resolved = 'resolved';
	/** A moderator found nothing to do. */
	case Dismissed = 'dismissed';

	public const WAITING = [ 'open', 'held' ];
	public const JUDGED = [ 'resolved', 'dismissed' ];

	public function isWaiting(): bool {
		return in_array( $this->value, self::WAITING, true );
	}
}
