<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Title\TitleFactory;
use Wikimedia\Rdbms\IConnectionProvider;

/** The one gate between stored cases and people. A case that fails it must not be shown, named or counted. */
class CaseViewer {
	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly TitleFactory $titles
	) {
	}

	/**
	 * @param DuplicateCase[] $cases
	 * @return VisibleCase[] In the same order, those whose two revisions exist, are not hidden, and may be read
	 */
	public function visible( Authority $viewer, array $cases ): array {
		$revisions = $this->readableRevisions( $viewer, [
			...array_column( $cases, 'pageRevisionId' ),
			...array_column( $cases, 'sourceRevisionId' ),
		] );
		$visible = [];
		foreach ( $cases as $case ) {
			$page = $revisions[$case->pageId][$case->pageRevisionId] ?? null;
			$source = $revisions[$case->sourceId][$case->sourceRevisionId] ?? null;
			if ( $page && $source ) {
				$visible[] = new VisibleCase( $case, $page, $source );
			}
		}
		return $visible;
	}

	public function one( Authority $viewer, ?DuplicateCase $case ): ?VisibleCase {
		return $this->visible( $viewer, $case ? [ $case ] : [] )[0] ?? null;
	}

	/**
	 * @param int[] $ids
	 * @return PinnedRevision[][] By page id, then by revision id
	 */
	private function readableRevisions( Authority $viewer, array $ids ): array {
		if ( !$ids ) {
			return [];
		}
		$rows = $this->databases->getReplicaDatabase()->newSelectQueryBuilder()
			->select( [
				'rev_id', 'rev_timestamp', 'rev_deleted', 'actor_name',
				'page_id', 'page_namespace', 'page_title', 'page_latest', 'page_len', 'page_is_redirect',
			] )
			->from( 'revision' )
			->join( 'page', null, 'page_id = rev_page' )
			->leftJoin( 'actor', null, 'actor_id = rev_actor' )
			->where( [ 'rev_id' => array_values( array_unique( $ids ) ) ] )
			->caller( __METHOD__ )->fetchResultSet();
		$revisions = [];
		foreach ( $rows as $row ) {
			$title = $this->titles->newFromRow( $row );
			// probablyCan() skips the permission hooks' expensive checks, and so lets restricted pages through.
			if ( !( $row->rev_deleted & RevisionRecord::DELETED_TEXT ) && $viewer->definitelyCan( 'read', $title ) ) {
				$revisions[$row->page_id][$row->rev_id] = new PinnedRevision(
					$title,
					(int)$row->rev_id,
					$row->rev_timestamp,
					$row->rev_deleted & RevisionRecord::DELETED_USER ? null : $row->actor_name
				);
			}
		}
		return $revisions;
	}
}
