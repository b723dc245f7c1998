<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Admin;

use MediaWiki\Content\WikitextContent;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWiki\Extension\DejaWiki\Service\VisibleCheck;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\Title\Title;
use StatusValue;

/** Says why a revision was flagged, or not, by checking it again under today's settings and index. */
class Explainer {
	public function __construct(
		private readonly VisibleCheck $check,
		private readonly SettingsStore $settings,
		private readonly RevisionLookup $revisions,
		private readonly CaseStore $cases,
		private readonly CaseViewer $viewer
	) {
	}

	/**
	 * @param Title|null $page Its latest revision is meant, if no revision is given
	 * @return StatusValue Its value has the `title`, the `revision`'s id, the service's `decisions` and the `cases`
	 *  that the page has with the pages which they name
	 */
	public function explain( Authority $viewer, ?int $revisionId, ?Title $page ): StatusValue {
		$revision = $this->revisions->getRevisionById( $revisionId ?? $page?->getLatestRevID() ?? 0 );
		if ( !$revision
			|| $revision->isDeleted( RevisionRecord::DELETED_TEXT )
			|| !$viewer->definitelyCan( 'read', $revision->getPage() )
		) {
			return StatusValue::newFatal( 'dejawiki-page-unreadable' );
		}
		$title = Title::newFromPageIdentity( $revision->getPage() );
		try {
			$decisions = $this->decisions( $viewer, $title, $revision );
		} catch ( ServiceException $error ) {
			return StatusValue::newFatal( 'dejawiki-service-down', wfEscapeWikiText( $error->getMessage() ) );
		}
		$named = array_column( $decisions, 'page_id' );
		$cases = array_filter(
			$this->viewer->visible( $viewer, $this->cases->allFor( $title->getId() ) ),
			static fn ( VisibleCase $one ): bool => $one->case->pageRevisionId === $revision->getId()
				|| array_intersect( [ $one->case->pageId, $one->case->sourceId ], $named )
		);
		return StatusValue::newGood( [
			'title' => $title,
			'revision' => $revision->getId(),
			'decisions' => $decisions,
			'cases' => array_values( $cases ),
		] );
	}

	/** @return array[] */
	private function decisions( Authority $viewer, Title $title, RevisionRecord $revision ): array {
		$settings = $this->settings->get();
		$text = self::wikitext( $revision );
		$skipped = match ( true ) {
			!$settings->isOn() => 'off',
			!$settings->checksPage( $title->getNamespace(), $title->getId() ) => 'excluded',
			$text === null => 'not_wikitext',
			default => null,
		};
		if ( $skipped ) {
			return [ self::decision( 'settings', $skipped ) ];
		}
		$answer = $this->check->check( $viewer, [
			'title' => $title->getPrefixedText(),
			'text' => $text,
			'base' => self::wikitext( $this->revisions->getPreviousRevision( $revision ) ) ?? '',
			'policy' => [ 'threshold' => $settings->queueThreshold( $title->getNamespace() ) ]
				+ $settings->queuePolicy( $title->getNamespace() ),
			'explain' => true,
		] );
		$isCutShort = $answer['status'] === 'partial' || $answer['status'] === 'failed';
		return [ ...$isCutShort ? [ self::decision( 'prose', $answer['status'] ) ] : [], ...$answer['explanation'] ];
	}

	private static function decision( string $stage, string $outcome ): array {
		return [ 'stage' => $stage, 'outcome' => $outcome, 'page_id' => null, 'title' => null, 'figures' => [] ];
	}

	private static function wikitext( ?RevisionRecord $revision ): ?string {
		$content = $revision?->getContent( SlotRecord::MAIN );
		return $content instanceof WikitextContent ? $content->getText() : null;
	}
}
