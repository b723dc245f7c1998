<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Queue;

use MediaWiki\Extension\DejaWiki\Queue\StyleCheck;
use MediaWiki\Extension\DejaWiki\Screens\Screen;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Html\Html;
use MediaWiki\Title\Title;

/** Runs the style check on one page. */
class StyleScreen extends Screen {
	public function __construct( private readonly StyleCheck $check ) {
	}

	protected function render(): void {
		$this->add( $this->paragraph( 'dejawiki-style-intro' ) );
		$this->showQueryForm(
			$this->form( [ 'page' => [ 'type' => 'title', 'label-message' => 'dejawiki-field-page' ] ] ),
			'dejawiki-style-submit'
		);
		$page = $this->getRequest()->getText( 'page' );
		if ( $page === '' ) {
			return;
		}
		$status = $this->check->run( $this->getAuthority(), Title::newFromText( $page ) );
		if ( !$status->isOK() ) {
			$this->showErrors( $status );
			return;
		}
		[ 'stretches' => $stretches, 'sources' => $sources ] = $status->getValue();
		$this->add(
			Html::element( 'h2', [], $this->msg( 'dejawiki-style-found' )->numParams( count( $stretches ) )->text() )
		);
		foreach ( $stretches as $stretch ) {
			$this->add(
				Html::element( 'p', [ 'class' => 'ext-dejawiki-side-text', 'dir' => 'auto' ], $stretch['text'] )
			);
		}
		if ( $sources ) {
			$this->add( $this->paragraph( 'dejawiki-style-sources' ), Widgets::bullets( array_map(
				static fn ( string $source ): string => Widgets::link( Title::newFromText( $source ) ),
				$sources
			) ) );
		}
	}
}
