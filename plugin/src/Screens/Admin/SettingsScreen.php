<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Screens\Screen;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Html\Html;
use StatusValue;

/** A screen that saves a new version of the settings. */
abstract class SettingsScreen extends Screen {
	protected const REASON = [ 'type' => 'text', 'label-message' => 'dejawiki-field-reason', 'maxlength' => 500 ];

	public function __construct( protected readonly SettingsStore $store, protected readonly SettingsEditor $editor ) {
	}

	/** The version that the admin's form was made from. A form that is shown again keeps its own. */
	protected function basedOn(): int {
		return $this->getRequest()->getInt( 'basedon', $this->store->get()->version );
	}

	/** @return bool Whether the save succeeded, and the admin is being sent on */
	protected function finish( StatusValue $status, array $query = [] ): bool {
		$this->showErrors( $status );
		if ( $status->isOK() ) {
			$query['saved'] = $status->getValue() ? 'changed' : 'same';
			$this->getOutput()->redirect( $this->getTitle()->getLocalURL( $query ), '303' );
		}
		return $status->isOK();
	}

	protected function confirm(): void {
		$saved = $this->getRequest()->getText( 'saved' );
		if ( $saved === 'changed' || $saved === 'same' ) {
			$this->add( Html::successBox( $this->msg( "dejawiki-saved-$saved" )->escaped() ) );
		}
	}
}
