<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

use MediaWiki\Content\WikitextContent;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWiki\Extension\DejaWiki\Service\VisibleCheck;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\Title\Title;
use StatusValue;

/** Finds stretches of a page that are written unlike the rest and have no source on the wiki. It stores nothing. */
class StyleCheck {
	public function __construct(
		private readonly ServiceClient $client,
		private readonly VisibleCheck $check,
		private readonly SettingsStore $settings,
		private readonly RevisionLookup $revisions
	) {
	}

	/** @return StatusValue Its value has `stretches`, and the titles of the `sources` that were found */
	public function run( Authority $viewer, ?Title $page ): StatusValue {
		$content = $page?->canExist() && $viewer->definitelyCan( 'read', $page )
			? $this->revisions->getRevisionByTitle( $page )?->getContent( SlotRecord::MAIN )
			: null;
		if ( !$content instanceof WikitextContent ) {
			return StatusValue::newFatal( 'dejawiki-page-unreadable' );
		}
		try {
			$stretches = $this->client->style( $content->getText() )['stretches'];
			$suggestions = $this->check->check( $viewer, [
				'title' => $page->getPrefixedText(),
				'text' => $content->getText(),
				'policy' => $this->settings->get()->hintPolicy( $page->getNamespace() ),
			] )['suggestions'];
		} catch ( ServiceException $error ) {
			return StatusValue::newFatal( 'dejawiki-service-down', wfEscapeWikiText( $error->getMessage() ) );
		}
		foreach ( array_merge( ...array_column( $suggestions, 'passages' ) ) as [ 'draft' => [ $start, $end ] ] ) {
			$stretches = array_filter(
				$stretches,
				static fn ( array $stretch ): bool => $stretch['span'][1] <= $start || $end <= $stretch['span'][0]
			);
		}
		return StatusValue::newGood( [
			'stretches' => array_values( $stretches ),
			'sources' => array_column( $suggestions, 'title' ),
		] );
	}
}
