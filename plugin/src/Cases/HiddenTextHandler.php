<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use ManualLogEntry;
use MediaWiki\Extension\DejaWiki\Settings\RuleStore;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Hook\ArticleRevisionVisibilitySetHook;
use MediaWiki\Page\Hook\PageDeleteCompleteHook;
use MediaWiki\Page\ProperPageIdentity;
use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionRecord;

/** Takes deleted and hidden text out of the cases at once, without waiting for the backend. */
class HiddenTextHandler implements PageDeleteCompleteHook, ArticleRevisionVisibilitySetHook {
	public function __construct(
		private readonly CaseStore $cases,
		private readonly RuleStore $rules,
		private readonly SettingsStore $settings
	) {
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
		if ( $this->settings->isInstalled() ) {
			array_map( $this->purge( ... ), $this->cases->allFor( $pageID ) );
		}
	}

	/** @inheritDoc */
	public function onArticleRevisionVisibilitySet( $title, $ids, $visibilityChangeMap ): void {
		$hidden = array_filter(
			$visibilityChangeMap,
			static fn ( array $change ): bool => (bool)( $change['newBits'] & RevisionRecord::DELETED_TEXT )
		);
		if ( !$hidden || !$this->settings->isInstalled() ) {
			return;
		}
		foreach ( $this->cases->allFor( $title->getId() ) as $case ) {
			if ( isset( $hidden[$case->pageRevisionId] ) || isset( $hidden[$case->sourceRevisionId] ) ) {
				$this->purge( $case );
			} elseif ( max( array_keys( $hidden ) ) > min( $case->pageRevisionId, $case->sourceRevisionId ) ) {
				// Disagreements may quote any revision since the pinned ones.
				$this->cases->setDisagreements( $case->id, [] );
			}
		}
	}

	/** The rows of waiting and judged cases stay: the first may reopen, and a dismissal must outlast a restoration. */
	private function purge( DuplicateCase $case ): void {
		$this->cases->removeEvidence( [ $case->id ] );
		$this->rules->removeFor( $case->id );
		if ( $case->state->isWaiting() ) {
			$this->cases->settle( $case->id, 'deleted' );
		} elseif ( $case->state === State::Below || $case->state === State::Quiet ) {
			$this->cases->remove( [ $case->id ] );
		}
	}
}
