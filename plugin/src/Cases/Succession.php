<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** Decides what a finding does to the case that its pair of pages already has. */
class Succession {
	/**
	 * @param State $state What the finding deserves by itself: open, quiet or below
	 * @return State|null The case's state once the finding has replaced its contents, or null to leave it as it is
	 */
	public static function stateAfter( DuplicateCase $case, Finding $finding, State $state, Report $report ): ?State {
		if ( $report->backlog && !$case->backlog ) {
			// The live check saw the edit itself, so its word stands against an audit's.
			return $case->state === State::Below ? $state : null;
		}
		$isNews = $finding->revisionId > $case->seenRevisionId;
		if ( $case->verdict || $case->state === State::Settled ) {
			return self::reopens( $case, $finding, $state, $isNews ) ? State::Open : null;
		}
		if ( $case->silencerId !== null ) {
			return $isNews && $state === State::Open ? $state : null;
		}
		if ( $state === State::Open && isset( $report->settled[$case->id] ) ) {
			// The pinned text is gone, but the pages share other text.
			return $state;
		}
		return self::rank( $finding->first, $state, $finding->priority() )
			> self::rank( $case->first, $case->state, $case->priority ) ? $state : null;
	}

	private static function reopens( DuplicateCase $case, Finding $finding, State $state, bool $isNews ): bool {
		// A copy that comes back after a blanking or a deletion is no new text, but it still needs a moderator.
		$returns = $state === State::Open || $finding->quiet === 'revert';
		if ( $case->verdict ) {
			return $isNews && $returns && $case->verdict->action->tookTheTextAway();
		}
		return match ( $case->reason ) {
			// A restored page has the revisions that it had before.
			'deleted' => $returns,
			// Mending a typo in the credited text is not a second copy.
			'credited' => $isNews && $state === State::Open && $finding->priority() > $case->priority,
			default => $isNews && $returns,
		};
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
