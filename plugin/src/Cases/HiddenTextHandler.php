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
			$this->purge( $this->cases->allFor( $pageID ) );
		}
	}

	/** @inheritDoc */
	public function onArticleRevisionVisibilitySet( $title, $ids, $visibilityChangeMap ): void {
		$hidden = array_filter(
			$visibilityChangeMap,
			static fn ( array $change ): bool => (bool)( $change['newBits'] & RevisionRecord::DELETED_TEXT )
		);
		if ( $hidden && $this->settings->isInstalled() ) {
			$this->purge( array_filter(
				$this->cases->allFor( $title->getId() ),
				static fn ( DuplicateCase $case ): bool => isset( $hidden[$case->pageRevisionId] )
					|| isset( $hidden[$case->sourceRevisionId] )
			) );
		}
	}

	/**
	 * The rows of waiting and judged cases stay: the first may reopen, and a dismissal must outlast a restoration.
	 *
	 * @param DuplicateCase[] $cases
	 */
	private function purge( array $cases ): void {
		if ( !$cases ) {
			return;
		}
		$ids = array_column( $cases, 'id' );
		$this->cases->removeEvidence( $ids );
		$this->rules->removeFor( $ids );
		foreach ( $cases as $case ) {
			if ( $case->state->isWaiting() ) {
				$this->cases->update( $case->id, [ 'dwc_state' => State::Settled->value, 'dwc_reason' => 'deleted' ] );
			} elseif ( $case->state === State::Below || $case->state === State::Quiet ) {
				$this->cases->remove( [ $case->id ] );
			}
		}
	}
}
