<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use MediaWiki\Linker\LinksMigration;
use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Title\TitleFactory;
use MediaWiki\User\ActorNormalization;
use Wikimedia\Rdbms\IConnectionProvider;
use Wikimedia\Rdbms\IReadableDatabase;
use Wikimedia\Rdbms\SelectQueryBuilder;

/** Lists cases for one viewer. It reads on past hidden ones, so that neither a gap nor an offset betrays them. */
class CaseFinder {
	private const LARGEST_BATCH = 1000;

	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly CaseStore $cases,
		private readonly CaseViewer $viewer,
		private readonly TitleFactory $titles,
		private readonly ActorNormalization $actors,
		private readonly LinksMigration $links
	) {
	}

	/**
	 * @param string $after A position from CaseFilter, which is itself left out
	 * @return VisibleCase[]
	 */
	public function find(
		Authority $viewer,
		CaseFilter $filter,
		int $limit,
		string $after = '',
		bool $backwards = false
	): array {
		$db = $this->databases->getReplicaDatabase();
		$key = $filter->newestFirst ? 'dwc_timestamp' : 'dwc_priority';
		$order = [ [ $key, 'dwc_id' ], $backwards ? 'ASC' : 'DESC' ];
		$query = $this->query( $db, $filter )->select( [ 'place' => $key, 'dwc_id' ] )->orderBy( ...$order );
		$found = [];
		for ( $size = $limit; count( $found ) < $limit; $size = min( 4 * $size, self::LARGEST_BATCH ) ) {
			$batch = ( clone $query )->limit( $size );
			if ( preg_match( '/^(\d{1,14})\|(\d{1,10})$/D', $after, $parts ) ) {
				$value = $filter->newestFirst ? $db->timestamp( wfTimestamp( TS_MW, $parts[1] ) ?: 1 ) : (int)$parts[1];
				$batch->where(
					$db->buildComparison( $backwards ? '>' : '<', [ $key => $value, 'dwc_id' => (int)$parts[2] ] )
				);
			}
			$ids = array_slice( self::merged( $batch, $filter, $backwards ), 0, $size );
			$cases = $ids
				? $this->cases->fetch( $this->cases->query()->where( [ 'dwc_id' => $ids ] )->orderBy( ...$order ) )
				: [];
			array_push( $found, ...$this->viewer->visible( $viewer, $cases ) );
			if ( count( $cases ) < $size ) {
				break;
			}
			$after = $filter->position( end( $cases ) );
		}
		return array_slice( $found, 0, $limit );
	}

	/**
	 * An index is in order only within one state of the queue or of the backlog. Asked for several at once, a database
	 * sorts all their cases; so each is asked for its first few, and those are merged.
	 *
	 * @return int[] The ids, in order
	 */
	private static function merged( SelectQueryBuilder $query, CaseFilter $filter, bool $backwards ): array {
		$places = [];
		foreach ( self::ranges( $filter ) as $range ) {
			foreach ( ( clone $query )->where( $range )->caller( __METHOD__ )->fetchResultSet() as $row ) {
				$places[] = [ $row->place, (int)$row->dwc_id ];
			}
		}
		sort( $places );
		return array_column( $backwards ? $places : array_reverse( $places ), 1 );
	}

	/** @return array[] Conditions that between them cover the filter's states, in the queue, the backlog or both */
	private static function ranges( CaseFilter $filter ): array {
		$lists = $filter->backlog === null ? [] : [ (int)$filter->backlog ];
		if ( $filter->ids || $filter->pageId !== null || $filter->silencerId !== null ) {
			// These have indexes of their own, and few cases to sort.
			return [ array_filter( [ 'dwc_state' => $filter->states, 'dwc_backlog' => $lists ] ) ];
		}
		$ranges = [];
		foreach ( array_unique( $filter->states ) ?: array_column( State::cases(), 'value' ) as $state ) {
			foreach ( $lists ?: [ 0, 1 ] as $backlog ) {
				$ranges[] = [ 'dwc_state' => $state, 'dwc_backlog' => $backlog ];
			}
		}
		return $ranges;
	}

	/** It needs only columns that the order's index holds: else MariaDB reads the row of each case that it skips. */
	private function query( IReadableDatabase $db, CaseFilter $filter ): SelectQueryBuilder {
		$query = $db->newSelectQueryBuilder()->from( CaseStore::TABLE )
			// For a filter by age, MariaDB would rather sort all that the other index gives it.
			->ignoreIndex( $filter->newestFirst ? 'dwc_worst' : 'dwc_newest' )
			->where( array_filter( [
				'dwc_id' => $filter->ids,
				'dwc_kind' => $filter->kind?->value,
				'dwc_silencer' => $filter->silencerId,
			] ) );
		if ( $filter->days ) {
			$since = max( 1, (int)wfTimestamp() - $filter->days * 86400 );
			$query->where( $db->expr( 'dwc_timestamp', '>=', $db->timestamp( $since ) ) );
		}
		if ( $filter->pageId !== null ) {
			$query->where( $db->expr( 'dwc_page', '=', $filter->pageId )->or( 'dwc_source', '=', $filter->pageId ) );
		}
		// With joins, a filter that matches little would cost a look-up for each case.
		if ( $filter->namespace !== null ) {
			$pages = $db->newSelectQueryBuilder()->select( 'page_id' )->from( 'page' )
				->where( [ 'page_namespace' => $filter->namespace ] );
			// For IN, SQLite lists the namespace's pages anew in each range, which pays only if there is one.
			$query->where( count( self::ranges( $filter ) ) === 1
				? "dwc_page IN ({$pages->getSQL()})"
				: "EXISTS ({$pages->where( 'page_id = dwc_page' )->getSQL()})" );
		}
		if ( $filter->editor !== '' ) {
			$revisions = $db->newSelectQueryBuilder()->select( 'rev_id' )->from( 'revision' )->where( [
				'rev_actor' => $this->actors->findActorIdByName( $filter->editor, $db ) ?? -1,
				$db->bitAnd( 'rev_deleted', RevisionRecord::DELETED_USER ) . ' = 0',
			] );
			$query->where( "dwc_page_rev IN ({$revisions->getSQL()})" );
		}
		if ( $filter->category !== '' ) {
			$members = $this->members( $db, $filter->category )->getSQL();
			$query->where( "dwc_page IN ($members) OR dwc_source IN ($members)" );
		}
		return $query;
	}

	private function members( IReadableDatabase $db, string $name ): SelectQueryBuilder {
		$category = $this->titles->newFromText( $name, NS_CATEGORY );
		return $db->newSelectQueryBuilder()->select( 'cl_from' )->from( 'categorylinks' )->where( match ( true ) {
			!$category?->inNamespace( NS_CATEGORY ) => [ 'cl_from' => -1 ],
			// Releases after 1.43 move the category's name into another table.
			isset( LinksMigration::$mapping['categorylinks'] ) =>
				$this->links->getLinksConditions( 'categorylinks', $category ),
			default => [ 'cl_to' => $category->getDBkey() ],
		} );
	}
}
