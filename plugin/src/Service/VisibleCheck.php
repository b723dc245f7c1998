<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Service;

use MediaWiki\Page\PageStore;
use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Title\NamespaceInfo;
use MediaWiki\Title\Title;
use MediaWiki\Title\TitleFormatter;

/**
 * A check as it would turn out on a wiki that held only what the viewer may read.
 *
 * Dropping hidden pages from an answer is not enough, since they also lower their rivals' scores.
 */
class VisibleCheck {

	private const MOST_ROUNDS = 10;
	/** A title that no rule names, so that only a rule on its whole namespace can deny it. */
	private const ANY_PAGE = 'DejaWiki_namespace_probe';

	public function __construct(
		private readonly ServiceClient $client,
		private readonly PageStore $pages,
		private readonly RevisionLookup $revisions,
		private readonly NamespaceInfo $namespaces,
		private readonly TitleFormatter $titles
	) {
	}

	/**
	 * @return array The service's answer without `candidates`, its titles as they are now
	 * @throws ServiceException
	 */
	public function check( Authority $viewer, array $request ): array {
		$request['policy']['excluded_namespaces'] = array_values( array_unique( [
			...$request['policy']['excluded_namespaces'] ?? $this->namespaces->getTalkNamespaces(),
			...$this->closedNamespaces( $viewer ),
		] ) );

		for ( $round = 0; $round < self::MOST_ROUNDS; $round++ ) {
			$answer = $this->client->check( $request );
			$named = [ ...$answer['suggestions'], ...$answer['related'], ...$answer['explanation'] ];
			$ids = array_filter( array_unique( [ ...$answer['candidates'], ...array_column( $named, 'page_id' ) ] ) );
			$titles = $this->readableTitles( $viewer, $ids );
			$hidden = [ ...array_diff( $ids, array_keys( $titles ) ), ...$this->withHiddenText( $answer ) ];
			if ( !$hidden ) {
				return $this->retitled( $answer, $titles );
			}
			$request['policy']['excluded_pages'] = [ ...$request['policy']['excluded_pages'] ?? [], ...$hidden ];
		}
		// To report a failure here would tell the viewer that many hidden pages resemble the draft.
		return $this->retitled( [ 'suggestions' => [], 'related' => [], 'explanation' => [] ] + $answer, [] );
	}

	/** @return int[] */
	private function closedNamespaces( Authority $viewer ): array {
		return array_filter(
			$this->namespaces->getValidNamespaces(),
			static fn ( int $namespace ): bool =>
				!$viewer->definitelyCan( 'read', Title::makeTitle( $namespace, self::ANY_PAGE ) )
		);
	}

	/**
	 * @param Authority $viewer
	 * @param int[] $ids
	 * @return array<int,string> By page id. The index may lag, so a page that is gone counts as hidden.
	 */
	private function readableTitles( Authority $viewer, array $ids ): array {
		if ( !$ids ) {
			return [];
		}
		$titles = [];
		$pages = $this->pages->newSelectQueryBuilder()->wherePageIds( array_values( $ids ) )->caller( __METHOD__ );
		foreach ( $pages->fetchPageRecords() as $page ) {
			if ( $viewer->definitelyCan( 'read', $page ) ) {
				$titles[$page->getId()] = $this->titles->getPrefixedText( $page );
			}
		}
		return $titles;
	}

	/** @return int[] The suggested pages whose indexed revision has since been deleted or hidden */
	private function withHiddenText( array $answer ): array {
		$hidden = array_filter( $answer['suggestions'], function ( array $suggestion ): bool {
			$revision = $this->revisions->getRevisionById( $suggestion['revision_id'] );
			return $revision?->getPageId() !== $suggestion['page_id']
				|| $revision->isDeleted( RevisionRecord::DELETED_TEXT );
		} );
		return array_column( $hidden, 'page_id' );
	}

	/** A page's former title may be one that was suppressed. */
	private function retitled( array $answer, array $titles ): array {
		foreach ( [ 'suggestions', 'related', 'explanation' ] as $list ) {
			foreach ( $answer[$list] as $at => $item ) {
				$answer[$list][$at]['title'] = $item['page_id'] ? $titles[$item['page_id']] : null;
			}
		}
		unset( $answer['candidates'] );
		return $answer;
	}
}
