<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend;

use MediaWiki\Content\WikitextContent;
use MediaWiki\Language\Language;
use MediaWiki\Revision\RevisionAccessException;
use MediaWiki\Revision\RevisionStore;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\Title\TitleFormatter;
use MWUnknownContentModelException;
use Wikimedia\Rdbms\IDBAccessObject;
use Wikimedia\Rdbms\IReadableDatabase;

/**
 * The wiki as the backend reads it. Like a search engine it reads every page, since results are filtered
 * for each viewer; it is never given what was deleted or suppressed.
 */
class PageReader {
	private const TEXT_BYTES = 4 * 1024 * 1024;

	public function __construct(
		private readonly RevisionStore $revisions,
		private readonly TitleFormatter $titles,
		private readonly Language $language,
		private readonly string $databaseName
	) {
	}

	/** The content language, every name that a namespace goes by, and the wiki's name as its dumps give it. */
	public function site(): array {
		$names = array_flip( $this->language->getNamespaces() ) + $this->language->getNamespaceAliases();
		$namespaces = [];
		foreach ( $names as $name => $namespace ) {
			$namespaces[] = [ strtr( (string)$name, '_', ' ' ), $namespace ];
		}
		return [ 'language' => $this->language->getCode(), 'namespaces' => $namespaces, 'name' => $this->databaseName ];
	}

	/** @return array<int,array> The present state of the pages that meet the conditions, in order of their ids */
	public function pages( IReadableDatabase $db, array $conditions, int $limit ): array {
		$rows = $db->newSelectQueryBuilder()
			->select( [ 'page_id', 'page_namespace', 'page_title', 'page_latest', 'rev_timestamp' ] )
			->select( [ 'rd_namespace', 'rd_title', 'rd_interwiki' ] )
			->from( 'page' )
			->join( 'revision', null, 'rev_id = page_latest' )
			->leftJoin( 'redirect', null, 'rd_from = page_id' )
			->where( $conditions )->orderBy( 'page_id' )->limit( $limit )
			->caller( __METHOD__ )->fetchResultSet();
		$pages = [];
		foreach ( $rows as $row ) {
			$pages[(int)$row->page_id] = [
				'page_id' => (int)$row->page_id,
				'revision_id' => (int)$row->page_latest,
				'title' => $this->titles->formatTitle( (int)$row->page_namespace, $row->page_title ),
				'namespace' => (int)$row->page_namespace,
				'timestamp' => wfTimestamp( TS_ISO_8601, $row->rev_timestamp ),
				'redirect' => $row->rd_title === null ? null :
					$this->titles->formatTitle( (int)$row->rd_namespace, $row->rd_title, '', $row->rd_interwiki ?? '' ),
			];
		}
		return $pages;
	}

	/**
	 * The wikitext of as many of the revisions as fit in one response, and of at least one.
	 * @param int[] $revisionIds
	 * @param int $recency
	 * @return array[] Pairs of id and text: null if it is hidden or gone, empty if it is not wikitext
	 */
	public function texts( array $revisionIds, int $recency = IDBAccessObject::READ_NORMAL ): array {
		$texts = [];
		$bytes = 0;
		foreach ( array_unique( array_filter( $revisionIds ) ) as $id ) {
			$text = $this->text( $id, $recency );
			$texts[] = [ $id, $text ];
			$bytes += strlen( $text ?? '' );
			if ( $bytes > self::TEXT_BYTES ) {
				break;
			}
		}
		return $texts;
	}

	private function text( int $revisionId, int $recency ): ?string {
		try {
			$content = $this->revisions->getRevisionById( $revisionId, $recency )?->getContent( SlotRecord::MAIN );
		} catch ( RevisionAccessException | MWUnknownContentModelException ) {
			// Old wikis have revisions whose text is lost, or whose extension is gone. They must not stop a sync.
			return null;
		}
		return $content instanceof WikitextContent ? $content->getText() : ( $content ? '' : null );
	}
}
