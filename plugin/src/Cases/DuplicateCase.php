<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use stdClass;

/**
 * A pair of pages that share text. "Page" is the side that was checked, and "source" the side on which the text
 * was found; only $first says which is the copy. Pass it through CaseViewer before anyone sees it.
 */
class DuplicateCase {
	private const CLAIM_SECONDS = 3600;

	public readonly int $id;
	public readonly int $pageId;
	public readonly int $pageRevisionId;
	public readonly int $sourceId;
	public readonly int $sourceRevisionId;
	public readonly int $seenRevisionId;
	public readonly First $first;
	public readonly Kind $kind;
	public readonly Situation $situation;
	public readonly int $priority;
	/** @var array{score:float,shipped_score:float,words:int,dimensions:float[],coverage:float[]} */
	public readonly array $figures;
	public readonly bool $backlog;
	public readonly string $timestamp;
	public readonly State $state;
	public readonly ?string $reason;
	/** The case whose rule made this one quiet. */
	public readonly ?int $silencerId;
	public readonly ?Verdict $verdict;
	public readonly ?State $undoState;
	/** The user who gave the verdict or, while there is none, holds the claim. */
	public readonly ?int $moderatorId;
	public readonly ?string $moderated;

	public function __construct( stdClass $row ) {
		$this->id = (int)$row->dwc_id;
		$this->pageId = (int)$row->dwc_page;
		$this->pageRevisionId = (int)$row->dwc_page_rev;
		$this->sourceId = (int)$row->dwc_source;
		$this->sourceRevisionId = (int)$row->dwc_source_rev;
		$this->seenRevisionId = (int)$row->dwc_seen_rev;
		$this->first = First::from( $row->dwc_first );
		$this->kind = Kind::from( $row->dwc_kind );
		$this->situation = Situation::from( $row->dwc_situation );
		$this->priority = (int)$row->dwc_priority;
		$this->figures = json_decode( $row->dwc_figures, true );
		$this->backlog = (bool)$row->dwc_backlog;
		$this->timestamp = wfTimestamp( TS_MW, $row->dwc_timestamp );
		$this->state = State::from( $row->dwc_state );
		$this->reason = $row->dwc_reason;
		$this->silencerId = $row->dwc_silencer === null ? null : (int)$row->dwc_silencer;
		$this->verdict = $row->dwc_action === null
			? null
			: new Verdict( (bool)$row->dwc_right, Action::from( $row->dwc_action ) );
		$this->undoState = State::tryFrom( $row->dwc_undo_state ?? '' );
		$this->moderated = wfTimestampOrNull( TS_MW, $row->dwc_moderated );
		$claimHolds = $this->moderated && $this->state->isWaiting()
			&& wfTimestamp() - wfTimestamp( TS_UNIX, $this->moderated ) < self::CLAIM_SECONDS;
		$this->moderatorId = $this->verdict || $claimHolds ? (int)$row->dwc_moderator : null;
	}

	public static function pair( int $pageId, int $otherId ): string {
		return min( $pageId, $otherId ) . ':' . max( $pageId, $otherId );
	}

	public function isClaimed(): bool {
		return !$this->verdict && $this->moderatorId !== null;
	}
}
