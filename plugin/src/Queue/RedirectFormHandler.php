<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

use MediaWiki\Content\IContentHandlerFactory;
use MediaWiki\Hook\EditFormInitialTextHook;
use MediaWiki\Title\Title;

/** Fills the edit form with a redirect. MediaWiki's own `preload` does nothing on a page that exists. */
class RedirectFormHandler implements EditFormInitialTextHook {
	public const TARGET = 'dejawikiredirect';

	public function __construct( private readonly IContentHandlerFactory $contentHandlers ) {
	}

	/** @inheritDoc */
	public function onEditFormInitialText( $editPage ): void {
		$context = $editPage->getContext();
		$target = Title::newFromText( $context->getRequest()->getText( self::TARGET ) );
		if ( $target && $context->getAuthority()->isAllowed( Moderation::RIGHT ) ) {
			$editPage->textbox1 = $this->contentHandlers->getContentHandler( CONTENT_MODEL_WIKITEXT )
				->makeRedirectContent( $target )->serialize();
		}
	}
}
