<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use stdClass;
use Wikimedia\Rdbms\IConnectionProvider;
use Wikimedia\Rdbms\IReadableDatabase;
use Wikimedia\Rdbms\SelectQueryBuilder;

/** Reads and writes cases, with no regard to who is looking: that is CaseViewer's job. */
class CaseStore {
	public const TABLE = 'dejawiki_case';
	public const EVIDENCE = 'dejawiki_evidence';

	/** The columns that leave a case with neither verdict nor claim. */
	public const UNJUDGED = [
		'dwc_right' => null,
		'dwc_action' => null,
		'dwc_undo_state' => null,
		'dwc_moderator' => null,
		'dwc_moderated' => null,
	];

	public function __construct( private readonly IConnectionProvider $databases ) {
	}

	public function get( int $id ): ?DuplicateCase {
		return $this->fetch( $this->query()->where( [ 'dwc_id' => $id ] ) )[0] ?? null;
	}

	/** @return DuplicateCase[] The open cases that have the page on either side, worst first */
	public function openFor( int $pageId ): array {
		return array_values( array_filter(
			$this->fetch( $this->involving( $this->databases->getReplicaDatabase(), [ $pageId ] ) ),
			static fn ( DuplicateCase $case ): bool => $case->state === State::Open
		) );
	}

	/**
	 * @param non-empty-list<int> $pageIds
	 * @return DuplicateCase[] The cases that an edit to one of the pages may settle, read from the primary
	 */
	public function waitingFor( array $pageIds ): array {
		return array_values( array_filter(
			$this->fetch( $this->involving( $this->databases->getPrimaryDatabase(), $pageIds ) ),
			static fn ( DuplicateCase $case ): bool => $case->state->isWaiting()
		) );
	}

	/** @return DuplicateCase[] Every case that has the page on either side, read from the primary */
	public function allFor( int $pageId ): array {
		return $this->fetch( $this->involving( $this->databases->getPrimaryDatabase(), [ $pageId ] ) );
	}

	/**
	 * @param array<string,mixed> $where
	 * @return DuplicateCase[] Locked until the transaction ends
	 */
	public function lock( array $where ): array {
		return $this->fetch( $this->query( $this->databases->getPrimaryDatabase() )->where( $where )->forUpdate() );
	}

	/** @return array{passages:array[],disagreements:array[]} Both are empty once the text was hidden */
	public function evidence( int $id, ?IReadableDatabase $db = null ): array {
		$data = ( $db ?? $this->databases->getReplicaDatabase() )->newSelectQueryBuilder()
			->select( 'dwe_data' )->from( self::EVIDENCE )->where( [ 'dwe_case' => $id ] )
			->caller( __METHOD__ )->fetchField();
		return $data ? json_decode( $data, true ) : [ 'passages' => [], 'disagreements' => [] ];
	}

	/** A query for whole cases, to be narrowed and handed to fetch(). */
	public function query( ?IReadableDatabase $db = null ): SelectQueryBuilder {
		return ( $db ?? $this->databases->getReplicaDatabase() )->newSelectQueryBuilder()
			->select( 'cases.*' )->from( self::TABLE, 'cases' );
	}

	/** @return DuplicateCase[] */
	public function fetch( SelectQueryBuilder $query ): array {
		return array_map(
			static fn ( stdClass $row ): DuplicateCase => new DuplicateCase( $row ),
			iterator_to_array( $query->caller( __METHOD__ )->fetchResultSet(), false )
		);
	}

	/**
	 * @param array<string,mixed> $columns
	 * @return int|null The case's number, or null if the pair has one already
	 */
	public function insert( array $columns ): ?int {
		$db = $this->databases->getPrimaryDatabase();
		$db->newInsertQueryBuilder()->insertInto( self::TABLE )->ignore()->row( $columns )
			->caller( __METHOD__ )->execute();
		return $db->affectedRows() ? $db->insertId() : null;
	}

	/**
	 * @param int|non-empty-list<int> $ids
	 * @param array<string,mixed> $columns
	 * @param array<string,mixed> $where What must still hold of a case for it to change
	 */
	public function update( int|array $ids, array $columns, array $where = [] ): void {
		$this->databases->getPrimaryDatabase()->newUpdateQueryBuilder()->update( self::TABLE )
			->set( $columns )->where( [ 'dwc_id' => $ids ] + $where )->caller( __METHOD__ )->execute();
	}

	public function settle( int $id, string $reason ): void {
		$this->update( $id, [ 'dwc_state' => State::Settled->value, 'dwc_reason' => $reason ] );
	}

	/** @param array[] $disagreements */
	public function setDisagreements( int $id, array $disagreements ): void {
		$evidence = $this->evidence( $id, $this->databases->getPrimaryDatabase() );
		if ( $evidence['passages'] && $evidence['disagreements'] !== $disagreements ) {
			$this->setEvidence( $id, [ 'disagreements' => $disagreements ] + $evidence );
		}
	}

	/** @param array{passages:array[],disagreements:array[]} $evidence */
	public function setEvidence( int $id, array $evidence ): void {
		$this->databases->getPrimaryDatabase()->newReplaceQueryBuilder()->replaceInto( self::EVIDENCE )
			->uniqueIndexFields( 'dwe_case' )
			->row( [ 'dwe_case' => $id, 'dwe_data' => json_encode( $evidence, JSON_UNESCAPED_UNICODE ) ] )
			->caller( __METHOD__ )->execute();
	}

	/** @param non-empty-list<int> $ids */
	public function removeEvidence( array $ids ): void {
		$this->databases->getPrimaryDatabase()->newDeleteQueryBuilder()->deleteFrom( self::EVIDENCE )
			->where( [ 'dwe_case' => $ids ] )->caller( __METHOD__ )->execute();
	}

	/** @param non-empty-list<int> $ids */
	public function remove( array $ids ): void {
		$this->removeEvidence( $ids );
		$this->databases->getPrimaryDatabase()->newDeleteQueryBuilder()->deleteFrom( self::TABLE )
			->where( [ 'dwc_id' => $ids ] )->caller( __METHOD__ )->execute();
	}

	/**
	 * Callers sift by state themselves: given a state, SQLite would walk every open case instead of the page's few.
	 *
	 * @param non-empty-list<int> $pageIds
	 */
	private function involving( IReadableDatabase $db, array $pageIds ): SelectQueryBuilder {
		return $this->query( $db )
			->where( $db->expr( 'dwc_page', '=', $pageIds )->or( 'dwc_source', '=', $pageIds ) )
			->orderBy( [ 'dwc_priority', 'dwc_id' ], 'DESC' );
	}
}
