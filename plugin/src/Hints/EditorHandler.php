<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\EditPage\EditPage;
use MediaWiki\Hook\EditPage__showEditForm_initialHook;
use MediaWiki\Output\OutputPage;
use MediaWiki\Preferences\Hook\GetPreferencesHook;
use MediaWiki\User\User;

/**
 * Brings the hints into the source editor, and their switch into the preferences.
 */
class EditorHandler implements EditPage__showEditForm_initialHook, GetPreferencesHook {

	public function __construct( private readonly HintAccess $access, private readonly DraftChecker $checker ) {
	}

	/**
	 * @param EditPage $editor
	 * @param OutputPage $out
	 */
	public function onEditPage__showEditForm_initial( $editor, $out ): void {
		if ( !$this->access->isOffered( $out->getAuthority(), $editor->getTitle() ) ) {
			return;
		}
		$out->addModules( 'ext.dejaWiki.sourceEditor' );
		$request = $out->getRequest();
		if ( $editor->formtype !== 'preview' || $request->getCheck( 'wpDejaWikiPanel' ) ) {
			return;
		}
		$oldId = $request->getInt( 'wpUndoAfter' ) ?: $editor->oldid;
		$advice = $this->checker->check( $out->getUser(), $editor->getTitle(), $editor->textbox1, $oldId )->getValue();
		$out->addModuleStyles( HintRenderer::STYLES );
		$editor->editFormTextTop .= ( new HintRenderer( $out ) )->preview( $advice ?? new Advice( 'failed' ) );
	}

	/**
	 * @param User $user
	 * @param array &$preferences
	 */
	public function onGetPreferences( $user, &$preferences ): void {
		$preferences[HintAccess::PREFERENCE] = [
			// While the hints are not this user's to see, their choice is kept but not shown.
			'type' => $this->access->mayAsk( $user ) ? 'toggle' : 'api',
			'section' => 'editing/editor',
			'label-message' => 'dejawiki-preference',
			'help-message' => 'dejawiki-preference-help',
		];
		$preferences['dejawiki-dismissed'] = [ 'type' => 'api' ];
	}
}
