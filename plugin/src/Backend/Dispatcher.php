<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend;

use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Extension\DejaWiki\Events\Leases;
use MediaWiki\Extension\DejaWiki\Events\PendingStore;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MWCryptRand;
use stdClass;
use Wikimedia\Rdbms\IConnectionProvider;
use Wikimedia\Rdbms\IDBAccessObject;

/** Leases pages to a worker, with all that it needs for an ordinary edit in the one answer. */
class Dispatcher {
	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly Leases $leases,
		private readonly PageReader $pages,
		private readonly HistoryReader $history,
		private readonly CaseStore $cases,
		private readonly SettingsStore $settings
	) {
	}

	/** @param int[] $pageIds Those that have nothing due, or are with another worker, are left out */
	public function lease( array $pageIds ): array {
		$db = $this->databases->getPrimaryDatabase();
		$token = MWCryptRand::generateHex( 32 );
		// Two workers that lock rows in the same order cannot deadlock.
		sort( $pageIds );
		$taken = array_filter( array_combine(
			$pageIds,
			array_map( fn ( int $pageId ): array => $this->leases->take( $pageId, $token ), $pageIds )
		) );
		$version = PendingStore::version( $db );
		$present = $taken ? $this->pages->pages( $db, [ 'page_id' => array_keys( $taken ) ], count( $taken ) ) : [];
		$wanted = array_column( $present, 'revision_id' );
		$assignments = [];
		foreach ( $taken as $pageId => $rows ) {
			$page = $present[$pageId] ?? null;
			$changes = $page && $this->isChecked( $page ) ? array_map( $this->change( ... ), $rows ) : [];
			array_push( $wanted, ...array_column( $changes, 'revision_id' ), ...array_column( $changes, 'parent_id' ) );
			$assignments[] = [
				'page_id' => $pageId,
				'page' => $page,
				'policy' => $this->settings->get()->queuePolicy( $page['namespace'] ?? NS_MAIN ),
				'changes' => $changes,
				'cases' => array_map( $this->describe( ... ), $this->cases->waitingFor( [ $pageId ] ) ),
			];
		}
		return [
			'token' => $token,
			'version' => $version,
			'assignments' => $assignments,
			'texts' => $this->pages->texts( $wanted, IDBAccessObject::READ_LATEST ),
		];
	}

	/** A page that is not checked is still indexed, and its cases still settle. */
	private function isChecked( array $page ): bool {
		$settings = $this->settings->get();
		return $settings->isOn() && $settings->checksPage( $page['namespace'], $page['page_id'] );
	}

	private function change( stdClass $row ): array {
		$revisionId = (int)$row->dwp_revision;
		return [
			'action' => $row->dwp_action,
			'timestamp' => wfTimestamp( TS_ISO_8601, $row->dwp_timestamp ),
			'revision_id' => $revisionId,
			'parent_id' => (int)$row->dwp_parent,
			'cuts' => $revisionId ? $this->history->cuts( $this->databases->getPrimaryDatabase(), $revisionId ) : [],
		];
	}

	private function describe( DuplicateCase $case ): array {
		return [
			'case_id' => $case->id,
			'page_id' => $case->pageId,
			'revision_id' => $case->pageRevisionId,
			'source_id' => $case->sourceId,
			'source_revision_id' => $case->sourceRevisionId,
			'backlog' => $case->backlog,
			'first' => $case->first->value,
			'situation' => $case->situation->value,
		] + $this->cases->evidence( $case->id );
	}
}
