<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Cases\Verdict;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Events\PendingStore;
use MediaWiki\Extension\DejaWiki\Log\ModerationLog;
use MediaWiki\Permissions\Authority;
use MediaWiki\Permissions\PermissionStatus;
use StatusValue;
use Wikimedia\Rdbms\IConnectionProvider;

/** Everything that a moderator does to cases, whether from a page or through the API. */
class Moderation {
	public const RIGHT = 'dejawiki-moderate';

	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly CaseStore $cases,
		private readonly CaseViewer $viewer,
		private readonly Silencer $silencer,
		private readonly PendingStore $pending
	) {
	}

	/**
	 * @param int[] $ids
	 * @param string $pattern The titles that a verdict declares a family
	 * @return StatusValue Fatal if nothing could be tried. Else its value holds a status for each case, by number.
	 */
	public function run(
		Authority $moderator,
		Operation $operation,
		array $ids,
		?Verdict $verdict = null,
		string $pattern = ''
	): StatusValue {
		$permission = PermissionStatus::newEmpty();
		if ( !$moderator->authorizeAction( self::RIGHT, $permission ) ) {
			return $permission;
		}
		if ( !$ids ) {
			return StatusValue::newFatal( 'dejawiki-moderate-nocases' );
		}
		if ( $operation === Operation::Verdict && !$verdict ) {
			return StatusValue::newFatal( 'dejawiki-moderate-noanswer' );
		}
		if ( count( $ids ) > 1 && $verdict?->action->makesRule() ) {
			return StatusValue::newFatal( 'dejawiki-moderate-onerule' );
		}
		$results = [];
		foreach ( $ids as $id ) {
			$results[$id] = StatusValue::newFatal( 'dejawiki-case-missing', $id );
		}
		foreach ( $this->viewer->visible( $moderator, $this->cases->lock( [ 'dwc_id' => $ids ] ) ) as $visible ) {
			$case = $visible->case;
			$refusal = self::refusal( $operation, $case, $moderator->getUser()->getId() );
			$results[$case->id] = $refusal
				? StatusValue::newFatal( $refusal, $case->id )
				: $this->apply( $moderator, $operation, $visible, $verdict, $pattern );
		}
		return StatusValue::newGood( $results );
	}

	/** @return string|null The key of a message that says why the case does not allow the operation */
	private static function refusal( Operation $operation, DuplicateCase $case, int $userId ): ?string {
		return match ( true ) {
			$operation === Operation::Undo => $case->verdict ? null : 'dejawiki-moderate-noverdict',
			(bool)$case->verdict => 'dejawiki-moderate-judged',
			$operation !== Operation::TakeOver && $case->isClaimed() && $case->moderatorId !== $userId =>
				'dejawiki-moderate-claimed',
			$operation === Operation::Release && $case->state !== State::Held => 'dejawiki-moderate-notheld',
			$operation !== Operation::Verdict && !$case->state->isWaiting() => 'dejawiki-moderate-notwaiting',
			default => null,
		};
	}

	private function apply(
		Authority $moderator,
		Operation $operation,
		VisibleCase $visible,
		?Verdict $verdict,
		string $pattern
	): StatusValue {
		$case = $visible->case;
		if ( $operation === Operation::Verdict && $verdict->action->makesRule() ) {
			$status = $this->silencer->silence( $visible, $verdict->action, $pattern );
			if ( !$status->isOK() ) {
				return $status;
			}
		} elseif ( $operation === Operation::Undo ) {
			// An earlier undo of this batch may have lifted the rule that had quieted the case.
			[ $case ] = $this->cases->lock( [ 'dwc_id' => $case->id ] );
			$this->catchUp( [ $case, ...$this->silencer->lift( $case->id ) ] );
		}
		$signed = [
			'dwc_moderator' => $moderator->getUser()->getId(),
			'dwc_moderated' => $this->databases->getPrimaryDatabase()->timestamp(),
		];
		$this->cases->update( $case->id, match ( $operation ) {
			Operation::Verdict => $signed + [
				'dwc_state' => $verdict->action->state()->value,
				'dwc_right' => (int)$verdict->right,
				'dwc_action' => $verdict->action->value,
				'dwc_undo_state' => $case->state->value,
			],
			Operation::Undo => CaseStore::UNJUDGED + [ 'dwc_state' => $case->undoState->value ],
			Operation::Claim, Operation::TakeOver => $signed,
			Operation::Unclaim => CaseStore::UNJUDGED,
			Operation::Release => [ 'dwc_state' => State::Open->value ],
		} );
		if ( $operation !== Operation::Claim && $operation !== Operation::Unclaim ) {
			ModerationLog::logCase( $moderator->getUser(), $operation, $case->id, $verdict );
		}
		return StatusValue::newGood();
	}

	/**
	 * Edits settle only the cases that wait, so those that wait again may have lost their text in the meantime.
	 *
	 * @param DuplicateCase[] $cases
	 */
	private function catchUp( array $cases ): void {
		$pinned = [];
		foreach ( $cases as $case ) {
			$sides = [ $case->pageId => $case->pageRevisionId, $case->sourceId => $case->sourceRevisionId ];
			foreach ( $sides as $pageId => $revisionId ) {
				$pinned[$pageId] = min( $revisionId, $pinned[$pageId] ?? $revisionId );
			}
		}
		$this->pending->touchChanged( $pinned );
	}
}
