<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use InvalidArgumentException;
use MediaWiki\Deferred\DeferredUpdates;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\HookContainer\HookContainer;
use MediaWiki\Revision\RevisionRecord;
use Wikimedia\Rdbms\IConnectionProvider;

/** Turns the backend's reports into cases. A report that comes twice changes nothing the second time. */
class CaseRecorder {
	/** How long matches below the threshold are kept. */
	public const KEEP_DAYS = 30;

	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly CaseStore $cases,
		private readonly SettingsStore $settings,
		private readonly HookContainer $hooks
	) {
	}

	/**
	 * @param array{findings?:array[],settled?:array[],revised?:array[],backlog?:bool} $report
	 * @throws InvalidArgumentException Before any write, if the report is malformed
	 */
	public function record( int $pageId, array $report ): void {
		$report = new Report( $pageId, $report );
		$stillShared = [];
		foreach ( $report->findings as $finding ) {
			$state = $this->stateFor( $finding, $report->backlog );
			if ( $state ) {
				$id = $this->apply( $finding, $state, $report );
				$stillShared += $state->isWaiting() ? [ $id => true ] : [];
			}
		}
		foreach ( $this->waiting( $pageId, array_diff_key( $report->settled, $stillShared ) ) as $case ) {
			$this->cases->settle( $case->id, $report->settled[$case->id] );
		}
		foreach ( $this->waiting( $pageId, $report->revised ) as $case ) {
			[ $situation, $disagreements ] = $report->revised[$case->id];
			$this->cases->setDisagreements( $case->id, $disagreements );
			$this->cases->update( $case->id, [
				'dwc_situation' => $situation->value,
				'dwc_priority' => $situation->priority( $case->figures, $disagreements ),
			] );
		}
		if ( $report->findings ) {
			$this->forgetOldMatches();
		}
	}

	/** The state that the finding deserves by itself, or null if it must not be stored. */
	private function stateFor( Finding $finding, bool $backlog ): ?State {
		$settings = $this->settings->get();
		$db = $this->databases->getPrimaryDatabase();
		// Either side may have been deleted, hidden or excluded while the backend worked.
		$namespaces = [];
		$rows = $db->newSelectQueryBuilder()->select( [ 'rev_id', 'rev_deleted', 'page_id', 'page_namespace' ] )
			->from( 'revision' )->join( 'page', null, 'page_id = rev_page' )
			->where( [ 'rev_id' => [ $finding->revisionId, $finding->sourceRevisionId ] ] )
			->lockInShareMode()->caller( __METHOD__ )->fetchResultSet();
		foreach ( $rows as $row ) {
			if ( !( $row->rev_deleted & RevisionRecord::DELETED_TEXT )
				&& $settings->checksPage( (int)$row->page_namespace, (int)$row->page_id )
			) {
				$namespaces[$row->page_id][$row->rev_id] = (int)$row->page_namespace;
			}
		}
		$namespace = $namespaces[$finding->pageId][$finding->revisionId] ?? null;
		if ( $namespace === null
			|| $finding->pageId === $finding->sourceId
			|| !isset( $namespaces[$finding->sourceId][$finding->sourceRevisionId] )
			|| ( !$backlog && !$settings->isOn() )
		) {
			return null;
		}
		return match ( true ) {
			$finding->quiet !== null => State::Quiet,
			$backlog || $finding->figures['score'] >= $settings->queueThreshold( $namespace ) => State::Open,
			default => State::Below,
		};
	}

	/** @return int The number of the pair's case */
	private function apply( Finding $finding, State $state, Report $report ): int {
		$pair = [ 'dwc_pair' => DuplicateCase::pair( $finding->pageId, $finding->sourceId ) ];
		$case = $this->cases->lock( $pair )[0] ?? null;
		$seen = [ 'dwc_seen_rev' => max( $finding->revisionId, $case->seenRevisionId ?? 0 ) ];
		if ( $case ) {
			$state = Succession::stateAfter( $case, $finding, $state, $report );
			if ( !$state ) {
				$this->cases->update( $case->id, $seen );
				return $case->id;
			}
		}

		$columns = $seen + $this->columns( $finding );
		if ( !$case?->state->isWaiting() || !$state->isWaiting() || $case->backlog !== $report->backlog ) {
			$columns += $this->freshStart( $state, $finding->quiet, $report->backlog );
		}
		if ( $case ) {
			$this->cases->update( $case->id, $columns );
		}
		$id = $case->id ?? $this->cases->insert( $pair + $columns );
		if ( $id === null ) {
			// The other page's worker recorded the pair a moment ago.
			return $this->apply( $finding, $state, $report );
		}
		$this->cases->setEvidence( $id, $finding->evidence );
		if ( !$report->backlog && ( $columns['dwc_state'] ?? null ) === State::Open->value ) {
			$this->announce( $this->cases->lock( $pair )[0] );
		}
		return $id;
	}

	/** @return array<string,mixed> The columns of a case that is new, or starts over */
	private function freshStart( State $state, ?string $quiet, bool $backlog ): array {
		return CaseStore::UNJUDGED + [
			'dwc_backlog' => (int)$backlog,
			'dwc_timestamp' => $this->databases->getPrimaryDatabase()->timestamp(),
			'dwc_state' => ( $state === State::Open && !$backlog && $this->isFlooded() ? State::Held : $state )->value,
			'dwc_reason' => $state === State::Quiet ? $quiet : null,
			'dwc_silencer' => null,
		];
	}

	private function announce( DuplicateCase $case ): void {
		DeferredUpdates::addCallableUpdate(
			fn () => $this->hooks->run( 'DejaWikiCaseOpened', [ $case ], [ 'abortable' => false ] ),
			DeferredUpdates::POSTSEND,
			$this->databases->getPrimaryDatabase()
		);
	}

	/** @return array<string,mixed> */
	private function columns( Finding $finding ): array {
		return [
			'dwc_page' => $finding->pageId,
			'dwc_page_rev' => $finding->revisionId,
			'dwc_source' => $finding->sourceId,
			'dwc_source_rev' => $finding->sourceRevisionId,
			'dwc_first' => $finding->first->value,
			'dwc_kind' => $finding->kind->value,
			'dwc_situation' => $finding->situation->value,
			'dwc_priority' => $finding->priority(),
			'dwc_figures' => json_encode( $finding->figures ),
		];
	}

	private function isFlooded(): bool {
		$db = $this->databases->getPrimaryDatabase();
		$limit = $this->settings->get()->floodLimit();
		return $limit <= $db->newSelectQueryBuilder()->select( '1' )->from( CaseStore::TABLE )
			->where( [
				'dwc_state' => State::Open->value,
				'dwc_backlog' => 0,
				$db->expr( 'dwc_timestamp', '>', $db->timestamp( (int)wfTimestamp() - 3600 ) ),
			] )
			->limit( $limit )->caller( __METHOD__ )->fetchRowCount();
	}

	/**
	 * @param array<int,mixed> $entries By the case's number
	 * @return DuplicateCase[] Those that are the page's, and still wait
	 */
	private function waiting( int $pageId, array $entries ): array {
		return array_filter(
			$entries ? $this->cases->lock( [ 'dwc_id' => array_keys( $entries ) ] ) : [],
			static fn ( DuplicateCase $case ): bool =>
				$case->state->isWaiting() && in_array( $pageId, [ $case->pageId, $case->sourceId ], true )
		);
	}

	private function forgetOldMatches(): void {
		$db = $this->databases->getPrimaryDatabase();
		$ids = $db->newSelectQueryBuilder()->select( 'dwc_id' )->from( CaseStore::TABLE )
			->where( [
				'dwc_state' => State::Below->value,
				'dwc_backlog' => 0,
				$db->expr( 'dwc_timestamp', '<', $db->timestamp( (int)wfTimestamp() - self::KEEP_DAYS * 86400 ) ),
			] )
			->limit( 100 )->forUpdate()->caller( __METHOD__ )->fetchFieldValues();
		if ( $ids ) {
			$this->cases->remove( $ids );
		}
	}
}
