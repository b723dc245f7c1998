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
		$query = $this->query( $db, $filter )->orderBy( ...$order );
		$found = [];
		for ( $size = $limit; count( $found ) < $limit; $size = min( 4 * $size, self::LARGEST_BATCH ) ) {
			$batch = ( clone $query )->limit( $size );
			if ( preg_match( '/^(\d{1,14})\|(\d{1,10})$/D', $after, $parts ) ) {
				$value = $filter->newestFirst ? $db->timestamp( wfTimestamp( TS_MW, $parts[1] ) ?: 1 ) : (int)$parts[1];
				$batch->where(
					$db->buildComparison( $backwards ? '>' : '<', [ $key => $value, 'dwc_id' => $parts[2] ] )
				);
			}
			$ids = $batch->caller( __METHOD__ )->fetchFieldValues();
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

	/** It asks for ids alone, which the index holds: else MariaDB reads the whole row of each case that it skips. */
	private function query( IReadableDatabase $db, CaseFilter $filter ): SelectQueryBuilder {
		$query = $db->newSelectQueryBuilder()->select( 'dwc_id' )->from( CaseStore::TABLE )->where( array_filter( [
			'dwc_id' => $filter->ids,
			'dwc_state' => $filter->states,
			'dwc_kind' => $filter->kind?->value,
			'dwc_silencer' => $filter->silencerId,
		] ) );
		if ( $filter->backlog !== null ) {
			$query->where( [ 'dwc_backlog' => (int)$filter->backlog ] );
		}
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
			$query->where( "dwc_page IN ({$pages->getSQL()})" );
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
