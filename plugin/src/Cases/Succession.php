<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** Decides what a finding does to the case that its pair of pages already has. */
class Succession {
	/**
	 * @param State $state What the finding deserves by itself: open, quiet or below
	 * @return State|null The case's state once the finding has replaced its contents, or null to leave it as it is
	 */
	public static function stateAfter( DuplicateCase $case, Finding $finding, State $state, bool $backlog ): ?State {
		if ( $backlog && !$case->backlog ) {
			// An audit knows no summaries or authors, so the live check's word stands.
			return $case->state === State::Below ? $state : null;
		}
		// A copy that comes back after a blanking or a deletion is no new text, but it still waits for a moderator.
		$returns = $state === State::Open || $finding->quiet === 'revert';
		$isNews = $finding->revisionId > $case->seenRevisionId;
		if ( $case->verdict ) {
			return $isNews && $returns && $case->verdict->action->tookTheTextAway() ? State::Open : null;
		}
		if ( $case->state === State::Settled ) {
			$reopens = match ( $case->reason ) {
				'deleted' => $returns,
				'credited' => $isNews && $state === State::Open && $finding->priority() > $case->priority,
				default => $isNews && $returns,
			};
			return $reopens ? State::Open : null;
		}
		if ( $case->silencerId !== null ) {
			return $isNews && $state === State::Open ? $state : null;
		}
		return self::rank( $finding->first, $state, $finding->priority() )
			> self::rank( $case->first, $case->state, $case->priority ) ? $state : null;
	}

	/**
	 * Both pages of a pair may be checked, in either order. The copy's own check ranks higher, since it saw who
	 * copied and whether they gave credit. After that the worse finding does.
	 *
	 * @return int[]
	 */
	private static function rank( First $first, State $state, int $priority ): array {
		$urgency = match ( $state ) {
			State::Below => 0,
			State::Quiet => 1,
			default => 2,
		};
		return [ (int)( $urgency > 0 ), (int)( $first !== First::Page ), $urgency, $priority ];
	}
}
