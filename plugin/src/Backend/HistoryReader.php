<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend;

use MediaWiki\Extension\DejaWiki\Events\Bots;
use MediaWiki\Language\Language;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Revision\RevisionStore;
use MediaWiki\User\ExternalUserNames;
use Wikimedia\Rdbms\IReadableDatabase;
use Wikimedia\Rdbms\SelectQueryBuilder;

/** Who changed a page when, as far as the public may know. */
class HistoryReader {
	/** Of a longer history the backend gets this many of the oldest revisions and as many of the newest. */
	private const EACH_END = 1000;
	private const CUT_BYTES = 80;
	private const CUTS = 5;
	private const OWN_CUT_SECONDS = 24 * 3600;
	private const ANY_CUT_SECONDS = 3600;

	public function __construct(
		private readonly RevisionStore $revisions,
		private readonly Bots $bots,
		private readonly Language $language
	) {
	}

	/** @return array[] Oldest first */
	public function edits( IReadableDatabase $db, int $pageId ): array {
		$oldest = $this->end( $db, $pageId, SelectQueryBuilder::SORT_ASC );
		if ( count( $oldest ) < self::EACH_END ) {
			return array_values( $oldest );
		}
		$newest = array_reverse( $this->end( $db, $pageId, SelectQueryBuilder::SORT_DESC ), true );
		if ( !array_intersect_key( $oldest, $newest ) ) {
			// Like a hidden revision, the gap may have held any text.
			$oldest[array_key_last( $oldest )]['sha1'] = '';
		}
		return array_values( $oldest + $newest );
	}

	/**
	 * Edits that shortened other pages at about the time of a revision. The text of a split whose source
	 * was cut first is no longer in the index, and can only be found in these.
	 * @return array[]
	 */
	public function cuts( IReadableDatabase $db, int $revisionId ): array {
		$paste = $db->newSelectQueryBuilder()
			->select( [ 'rev_page', 'rev_actor', 'rev_timestamp' ] )->from( 'revision' )
			->where( [ 'rev_id' => $revisionId ] )->caller( __METHOD__ )->fetchRow();
		if ( !$paste ) {
			return [];
		}
		$time = (int)wfTimestamp( TS_UNIX, $paste->rev_timestamp );
		$own = [ 'cut.rev_actor' => $paste->rev_actor ];
		$cuts = [];
		foreach ( [
			[ $own, $time - self::OWN_CUT_SECONDS, $time, SelectQueryBuilder::SORT_DESC ],
			[ [], $time - self::ANY_CUT_SECONDS, $time, SelectQueryBuilder::SORT_DESC ],
			// A worker that is behind finds the source cut after the paste as well.
			[ $own, $time, $time + self::ANY_CUT_SECONDS, SelectQueryBuilder::SORT_ASC ],
		] as [ $whose, $from, $until, $nearestFirst ] ) {
			$rows = $db->newSelectQueryBuilder()
				->select( [ 'cut.rev_id', 'cut.rev_page', 'cut.rev_parent_id' ] )
				->from( 'revision', 'cut' )->join( 'revision', 'whole', 'whole.rev_id = cut.rev_parent_id' )
				->where( $whose )->andWhere( [
					$db->expr( 'cut.rev_timestamp', '>=', $db->timestamp( $from ) ),
					$db->expr( 'cut.rev_timestamp', '<=', $db->timestamp( $until ) ),
					$db->expr( 'cut.rev_page', '!=', $paste->rev_page ),
					'whole.rev_len >= cut.rev_len + ' . self::CUT_BYTES,
				] )
				->orderBy( [ 'cut.rev_timestamp', 'cut.rev_id' ], $nearestFirst )->limit( self::CUTS )
				->caller( __METHOD__ )->fetchResultSet();
			foreach ( $rows as $row ) {
				$cuts[$row->rev_id] = [
					'page_id' => (int)$row->rev_page,
					'revision_id' => (int)$row->rev_id,
					'parent_id' => (int)$row->rev_parent_id,
				];
			}
		}
		return array_values( $cuts );
	}

	/** @return array<int,array> By revision id */
	private function end( IReadableDatabase $db, int $pageId, string $direction ): array {
		$rows = $this->revisions->newSelectQueryBuilder( $db )
			->joinComment()->joinPage()->where( [ 'rev_page' => $pageId ] )
			->orderBy( [ 'rev_timestamp', 'rev_id' ], $direction )->limit( self::EACH_END )
			->caller( __METHOD__ )->fetchResultSet();
		$revisions = $this->revisions->newRevisionsFromBatch( $rows )->getValue();
		return array_map( $this->describe( ... ), array_filter( $revisions ) );
	}

	private function describe( RevisionRecord $revision ): array {
		$user = $revision->getUser();
		$summary = $revision->getComment()?->text ?? '';
		return [
			'revision_id' => $revision->getId(),
			'timestamp' => wfTimestamp( TS_ISO_8601, $revision->getTimestamp() ),
			'user' => $user?->getName() ?? '',
			'summary' => $this->isAutomatic( $summary ) ? '' : $summary,
			'sha1' => $revision->isDeleted( RevisionRecord::DELETED_TEXT ) ? '' : $revision->getSha1(),
			'bot' => $this->bots->has( $user ),
			'imported' => ExternalUserNames::isExternal( $user?->getName() ?? '' ),
		];
	}

	/** Such a summary quotes the page, and a link in the quotation credits nobody. */
	private function isAutomatic( string $summary ): bool {
		foreach ( [ 'autosumm-new', 'autosumm-replace' ] as $key ) {
			[ $before, $after ] = explode( '$1', wfMessage( $key )->inLanguage( $this->language )->text() . '$1' );
			$fits = str_starts_with( $summary, $before ) && str_ends_with( $summary, $after );
			if ( $fits && $before . $after !== '' ) {
				return true;
			}
		}
		return false;
	}
}
