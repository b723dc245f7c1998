<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Events;

use ManualLogEntry;
use MediaWiki\Hook\AfterImportPageHook;
use MediaWiki\Hook\ArticleMergeCompleteHook;
use MediaWiki\Hook\ArticleRevisionVisibilitySetHook;
use MediaWiki\Page\Hook\PageDeleteCompleteHook;
use MediaWiki\Page\Hook\PageUndeleteCompleteHook;
use MediaWiki\Page\Hook\RevisionFromEditCompleteHook;
use MediaWiki\Page\ProperPageIdentity;
use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Title\Title;
use Wikimedia\Rdbms\IDBAccessObject;

/** Appends a pending row for every action that changes a page. */
class ChangeHooks implements
	AfterImportPageHook,
	ArticleMergeCompleteHook,
	ArticleRevisionVisibilitySetHook,
	PageDeleteCompleteHook,
	PageUndeleteCompleteHook,
	RevisionFromEditCompleteHook {

	private ?int $justImported = null;

	public function __construct(
		private readonly PendingStore $pending,
		private readonly Bots $bots
	) {
	}

	/**
	 * Runs inside the transaction of whatever saves a revision: an edit, an undo, a rollback, a change of
	 * content model or of protection, and a move, both for the page and for the redirect left behind.
	 *
	 * @inheritDoc
	 */
	public function onRevisionFromEditComplete( $wikiPage, $rev, $originalRevId, $user, &$tags ): void {
		// Special:Import and its API end each page with a revision in the importer's name.
		$bulk = $rev->getPageId() === $this->justImported || $this->bots->has( $user );
		$this->pending->append( $rev->getPageId(), Action::Edit, $bulk, $rev->getId(), $rev->getParentId() ?? 0 );
	}

	/** @inheritDoc */
	public function onPageDeleteComplete(
		ProperPageIdentity $page,
		Authority $deleter,
		string $reason,
		int $pageID,
		RevisionRecord $deletedRev,
		ManualLogEntry $logEntry,
		int $archivedRevisionCount
	): void {
		$this->pending->append( $pageID, Action::Touch );
	}

	/** @inheritDoc */
	public function onPageUndeleteComplete(
		ProperPageIdentity $page,
		Authority $restorer,
		string $reason,
		RevisionRecord $restoredRev,
		ManualLogEntry $logEntry,
		int $restoredRevisionCount,
		bool $created,
		array $restoredPageIds
	): void {
		$this->pending->append( $restoredRev->getPageId(), Action::Restore );
	}

	/**
	 * A case closes when its pinned revision is hidden, and must open again if the copy is still to be seen.
	 *
	 * @inheritDoc
	 */
	public function onArticleRevisionVisibilitySet( $title, $ids, $visibilityChangeMap ): void {
		$this->appendByTitle( $title, Action::Restore );
	}

	/**
	 * $sRevCount cannot tell whether anything changed: under importDump.php it is always 0.
	 *
	 * @inheritDoc
	 */
	public function onAfterImportPage( $title, $foreignTitle, $revCount, $sRevCount, $pageInfo ): void {
		$this->appendByTitle( $title, Action::Import, true );
		$this->justImported = $title->getArticleID();
	}

	/** @inheritDoc */
	public function onArticleMergeComplete( $targetTitle, $destTitle ): void {
		$this->appendByTitle( $targetTitle, Action::Touch );
		$this->appendByTitle( $destTitle, Action::Touch );
	}

	private function appendByTitle( Title $title, Action $action, bool $bulk = false ): void {
		$pageId = $title->getArticleID( IDBAccessObject::READ_LATEST );
		if ( $pageId ) {
			$this->pending->append( $pageId, $action, $bulk );
		}
	}
}
