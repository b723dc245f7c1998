<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Events;

use MediaWiki\Utils\MWTimestamp;
use stdClass;
use Wikimedia\Rdbms\IConnectionProvider;
use Wikimedia\Rdbms\IDatabase;
use Wikimedia\Rdbms\RawSQLValue;

/**
 * Gives a page's pending rows to one worker at a time.
 *
 * Rows are only ever written by primary key. A lock on a range of the table would make saves wait.
 */
class Leases {
	private const MOST_ROWS = 50;
	private const ERROR_BYTES = 255;
	private const PAUSE_SECONDS = 2;

	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly int $seconds
	) {
	}

	/** @return stdClass[] The rows now held under `$token`: none if another worker has the page or none is due */
	public function take( int $pageId, string $token ): array {
		$db = $this->databases->getPrimaryDatabase();
		$rows = $this->available( $pageId );
		if ( !$rows ) {
			return [];
		}
		$section = $db->startAtomic( __METHOD__, IDatabase::ATOMIC_CANCELABLE );
		// Each attempt gets longer, so that a page which is merely slow gets through.
		$this->update( $rows, [
			'dwp_lease' => $token,
			'dwp_due' => $this->after( $this->seconds * ( 1 + $rows[0]->dwp_attempts ) ),
			'dwp_attempts' => new RawSQLValue( 'dwp_attempts + 1' ),
		], [ $db->expr( 'dwp_lease', '=', null )->or( 'dwp_due', '<=', $db->timestamp() ) ] );
		if ( $db->affectedRows() < count( $rows ) ) {
			$db->cancelAtomic( __METHOD__, $section );
			return [];
		}
		$db->endAtomic( __METHOD__ );
		return $rows;
	}

	/**
	 * The rows that `take` would give. Those set aside come along once the page has changed again.
	 * @return stdClass[] Those with the fewest attempts first
	 */
	public function available( int $pageId ): array {
		$rows = $this->rows( [ 'dwp_page' => $pageId ] );
		$isDue = false;
		foreach ( $rows as $row ) {
			$isPast = wfTimestamp( TS_UNIX, $row->dwp_due ) <= MWTimestamp::time();
			if ( $row->dwp_lease !== null && !$isPast ) {
				return [];
			}
			$isDue = $isDue || ( $isPast && $row->dwp_attempts < PendingStore::ATTEMPTS );
		}
		return $isDue ? array_slice( $rows, 0, self::MOST_ROWS ) : [];
	}

	/** @return stdClass[] The rows held under `$token`: none if the lease ran out and another worker took over */
	public function held( int $pageId, string $token ): array {
		return $this->rows( [ 'dwp_page' => $pageId, 'dwp_lease' => $token ] );
	}

	/** @param stdClass[] $rows */
	public function clear( array $rows ): void {
		$db = $this->databases->getPrimaryDatabase();
		$cleared = [ ...$rows, ...$this->rows( [ 'dwp_page' => PendingStore::CLEARED ] ) ];
		$version = PendingStore::version( $db );
		// MySQL 5.7 gives the highest ids out again after a restart, unless a row still holds them.
		$highest = array_filter( $cleared, static fn ( stdClass $row ): bool => (int)$row->dwp_id === $version );
		if ( $highest ) {
			$this->update( $highest, [ 'dwp_page' => PendingStore::CLEARED, 'dwp_attempts' => 0 ] );
		}
		$others = array_diff_key( $cleared, $highest );
		if ( $others ) {
			$db->newDeleteQueryBuilder()
				->deleteFrom( PendingStore::TABLE )->where( [ 'dwp_id' => array_column( $others, 'dwp_id' ) ] )
				->caller( __METHOD__ )->execute();
		}
	}

	/**
	 * Give the rows back, to be tried again after a pause that doubles with each attempt.
	 * @param stdClass[] $rows
	 * @param string $error
	 * @param bool $isOutage A server was down, which is not held against the page
	 */
	public function release( array $rows, string $error, bool $isOutage ): void {
		$attempts = $rows[0]->dwp_attempts - (int)$isOutage;
		$pause = $attempts < PendingStore::ATTEMPTS ? self::PAUSE_SECONDS ** $attempts : 0;
		$this->update( $rows, [
			'dwp_lease' => null,
			'dwp_due' => $this->after( $pause ),
			'dwp_attempts' => new RawSQLValue( 'dwp_attempts - ' . (int)$isOutage ),
			'dwp_error' => mb_strcut( $error, 0, self::ERROR_BYTES ),
		] );
	}

	private function after( int $seconds ): string {
		return $this->databases->getPrimaryDatabase()->timestamp( MWTimestamp::time() + $seconds );
	}

	/** @return stdClass[] */
	private function rows( array $conditions ): array {
		return iterator_to_array( $this->databases->getPrimaryDatabase()->newSelectQueryBuilder()
			->select( '*' )->from( PendingStore::TABLE )->where( $conditions )
			->orderBy( [ 'dwp_attempts', 'dwp_id' ] )->caller( __METHOD__ )->fetchResultSet() );
	}

	private function update( array $rows, array $values, array $conditions = [] ): void {
		$this->databases->getPrimaryDatabase()->newUpdateQueryBuilder()
			->update( PendingStore::TABLE )->set( $values )
			->where( [ 'dwp_id' => array_column( $rows, 'dwp_id' ), ...$conditions ] )
			->caller( __METHOD__ )->execute();
	}
}
