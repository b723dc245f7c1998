<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Permissions\Authority;
use MediaWiki\Title\Title;
use MediaWiki\User\Options\UserOptionsLookup;

/**
 * Who hears from DejaWiki, under the admin's mode and their own preference.
 */
class HintAccess {

	public const PREFERENCE = 'dejawiki-hints';

	public function __construct(
		private readonly SettingsStore $settings,
		private readonly UserOptionsLookup $options
	) {
	}

	/** Whether the author is told of duplicates on this page without asking. */
	public function isOffered( Authority $author, Title $page ): bool {
		$settings = $this->settings->get();
		return $settings->showsHintsTo( $author )
			&& $this->options->getBoolOption( $author->getUser(), self::PREFERENCE )
			&& $page->canExist()
			&& $settings->checksPage( $page->getNamespace(), $page->getId() )
			&& $author->definitelyCan( 'read', $page )
			&& $author->probablyCan( 'edit', $page )
			&& $page->hasContentModel( CONTENT_MODEL_WIKITEXT );
	}

	/** Whether the viewer may open the authors' special pages. Moderators need them in a silent trial too. */
	public function mayAsk( Authority $viewer ): bool {
		$settings = $this->settings->get();
		return $settings->showsHintsTo( $viewer )
			|| ( $settings->isOn() && $viewer->isAllowed( Moderation::RIGHT ) );
	}
}
