<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Events;

use MediaWiki\Utils\MWTimestamp;
use Psr\Log\LoggerInterface;
use Wikimedia\Rdbms\DBError;
use Wikimedia\Rdbms\IConnectionProvider;
use Wikimedia\Rdbms\IDatabase;
use Wikimedia\Rdbms\IReadableDatabase;
use Wikimedia\Rdbms\SelectQueryBuilder;

/** The changes that the backend has yet to handle. `Leases` hands them out and clears them. */
class PendingStore {
	public const TABLE = 'dejawiki_pending';
	/** A page is set aside once this many attempts have failed. */
	public const ATTEMPTS = 5;
	/** The page id of a cleared row. */
	public const CLEARED = 0;

	private const BATCH = 500;

	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly Announcer $announcer,
		private readonly LoggerInterface $logger
	) {
	}

	/** Joins the caller's transaction and never fails it: a sync makes up for a row that cannot be written. */
	public function append(
		int $pageId,
		Action $action,
		bool $bulk = false,
		int $revisionId = 0,
		int $parentId = 0
	): void {
		$db = $this->databases->getPrimaryDatabase();
		$insert = $db->newInsertQueryBuilder()->insertInto( self::TABLE )->caller( __METHOD__ )->row( [
			'dwp_page' => $pageId,
			'dwp_action' => $action->value,
			'dwp_revision' => $revisionId,
			'dwp_parent' => $parentId,
			'dwp_bulk' => (int)$bulk,
			'dwp_timestamp' => $db->timestamp(),
			// Long past, so that no difference between the web servers' clocks delays the row.
			'dwp_due' => $db->timestamp( 1 ),
		] );
		try {
			$db->doAtomicSection( __METHOD__, static fn () => $insert->execute(), IDatabase::ATOMIC_CANCELABLE );
		} catch ( DBError $error ) {
			$this->logger->error(
				'No pending row was written for page {page}. Has update.php been run?',
				[ 'page' => $pageId, 'exception' => $error ]
			);
			return;
		}
		$this->announcer->announceAfterCommit( $db, $pageId, $bulk );
	}

	/**
	 * Has the backend settle the cases of those pages that have been edited since a case pinned them.
	 *
	 * @param array<int,int> $pinned A revision, by the page's id
	 */
	public function touchChanged( array $pinned ): void {
		foreach ( array_chunk( array_keys( $pinned ), self::BATCH ) as $pageIds ) {
			$pages = $this->databases->getPrimaryDatabase()->newSelectQueryBuilder()
				->select( [ 'page_id', 'page_latest' ] )->from( 'page' )->where( [ 'page_id' => $pageIds ] )
				->caller( __METHOD__ )->fetchResultSet();
			foreach ( $pages as $page ) {
				if ( (int)$page->page_latest !== $pinned[$page->page_id] ) {
					$this->append( (int)$page->page_id, Action::Touch );
				}
			}
		}
	}

	/** The highest row id so far. Pages that are read after it are at least that new. */
	public static function version( IReadableDatabase $db ): int {
		return (int)$db->newSelectQueryBuilder()
			->select( 'MAX(dwp_id)' )->from( self::TABLE )->caller( __METHOD__ )->fetchField();
	}

	/** How many changes wait, apart from those set aside. */
	public function count(): int {
		return (int)$this->waiting()->select( 'COUNT(*)' )->caller( __METHOD__ )->fetchField();
	}

	/** The age in seconds of the oldest change that waits, or 0. */
	public function lag(): int {
		$oldest = $this->waiting()->select( 'dwp_timestamp' )->orderBy( 'dwp_id' )->caller( __METHOD__ )->fetchField();
		return $oldest ? max( 0, MWTimestamp::time() - (int)wfTimestamp( TS_UNIX, $oldest ) ) : 0;
	}

	/**
	 * Pages that have had a row for `$age` seconds which a worker could take now, oldest first.
	 * @return array<int,bool> For each page id, whether it has been tried before
	 */
	public function due( bool $bulk, int $age ): array {
		$db = $this->databases->getReplicaDatabase();
		$rows = $this->waiting()
			->select( [ 'dwp_page', 'dwp_attempts', 'dwp_error' ] )
			->where( [
				'dwp_bulk' => (int)$bulk,
				$db->expr( 'dwp_due', '<=', $db->timestamp() ),
				$db->expr( 'dwp_timestamp', '<=', $db->timestamp( MWTimestamp::time() - $age ) ),
			] )
			->orderBy( 'dwp_id' )->limit( self::BATCH )->caller( __METHOD__ )->fetchResultSet();
		$pages = [];
		foreach ( $rows as $row ) {
			$pages[(int)$row->dwp_page] ??= $row->dwp_attempts > 0 || $row->dwp_error !== null;
		}
		return $pages;
	}

	/** @return array<int,?string> For each page set aside, its last error; null if its worker never answered */
	public function setAside(): array {
		$db = $this->databases->getReplicaDatabase();
		$rows = $db->newSelectQueryBuilder()
			->select( [ 'dwp_page', 'dwp_error' ] )->from( self::TABLE )
			->where( [
				$db->expr( 'dwp_attempts', '>=', self::ATTEMPTS ),
				$db->expr( 'dwp_due', '<=', $db->timestamp() ),
			] )
			->orderBy( 'dwp_id' )->caller( __METHOD__ )->fetchResultSet();
		return array_column( iterator_to_array( $rows ), 'dwp_error', 'dwp_page' );
	}

	/** Give a page that was set aside all its attempts again. */
	public function retry( int $pageId ): void {
		$db = $this->databases->getPrimaryDatabase();
		$ids = $db->newSelectQueryBuilder()
			->select( 'dwp_id' )->from( self::TABLE )
			->where( [ 'dwp_page' => $pageId, $db->expr( 'dwp_attempts', '>=', self::ATTEMPTS ) ] )
			->caller( __METHOD__ )->fetchFieldValues();
		if ( $ids ) {
			$db->newUpdateQueryBuilder()
				->update( self::TABLE )->set( [ 'dwp_attempts' => 0 ] )->where( [ 'dwp_id' => $ids ] )
				->caller( __METHOD__ )->execute();
		}
	}

	private function waiting(): SelectQueryBuilder {
		$db = $this->databases->getReplicaDatabase();
		return $db->newSelectQueryBuilder()->from( self::TABLE )->where( [
			$db->expr( 'dwp_page', '!=', self::CLEARED ),
			$db->expr( 'dwp_attempts', '<', self::ATTEMPTS )->or( 'dwp_due', '>', $db->timestamp() ),
		] );
	}
}
