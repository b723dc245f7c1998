<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\Explainer;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Screens\Screen;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Html\Html;
use MediaWiki\Title\Title;

/** "Why was this revision flagged, or not?" */
class ExplainScreen extends Screen {
	/** The other figures are scores. */
	private const COUNTS = [ 'words', 'min_words', 'pages' ];

	public function __construct( private readonly Explainer $explainer ) {
	}

	protected function render(): void {
		$this->add( $this->paragraph( 'dejawiki-explain-intro' ) );
		$this->showQueryForm( $this->form( [
			'revision' => [ 'type' => 'int', 'min' => 1, 'label-message' => 'dejawiki-field-revision' ],
			'page' => [ 'type' => 'title', 'required' => false, 'label-message' => 'dejawiki-field-orpage' ],
		] ), 'dejawiki-explain-submit' );
		$revision = $this->getRequest()->getIntOrNull( 'revision' );
		$page = $this->getRequest()->getText( 'page' );
		if ( $revision === null && $page === '' ) {
			return;
		}
		$status = $this->explainer->explain( $this->getAuthority(), $revision, Title::newFromText( $page ) );
		if ( !$status->isOK() ) {
			$this->showErrors( $status );
			return;
		}
		[ 'title' => $title, 'revision' => $id, 'decisions' => $decisions, 'cases' => $cases ] = $status->getValue();
		$this->add(
			Html::rawElement( 'h2', [], $this->msg( 'dejawiki-explain-heading', $id )
				->rawParams( Widgets::link( $title, null, [ 'diff' => $id ] ) )->escaped() ),
			$this->widgets->table(
				[
					'dejawiki-column-candidate',
					'dejawiki-column-stage',
					'dejawiki-column-outcome',
					'dejawiki-column-figures',
				],
				array_map( $this->row( ... ), $decisions )
			),
			$this->widgets->heading( 'dejawiki-explain-recorded', 'h3' ),
			$cases ? Widgets::bullets( array_map(
				fn ( VisibleCase $one ): string => $this->widgets->caseLink( $one ) . ' '
					. Widgets::chip( $this->widgets->standing( $one->case ) ),
				$cases
			) ) : $this->paragraph( 'dejawiki-explain-nocase' )
		);
	}

	/** @return string[] */
	private function row( array $decision ): array {
		$figures = '';
		foreach ( $decision['figures'] as $name => $value ) {
			$number = in_array( $name, self::COUNTS, true )
				? $this->getLanguage()->formatNum( $value )
				: $this->widgets->score( $value );
			$line = $this->msg( 'dejawiki-standing' )->plaintextParams( $this->worded( 'figure', $name ), $number );
			$figures .= Html::element( 'div', [], $line->text() );
		}
		return [
			$decision['title'] === null ? '—' : Widgets::link( Title::newFromText( $decision['title'] ) ),
			htmlspecialchars( $this->worded( 'stage', $decision['stage'] ) ),
			htmlspecialchars( $this->worded( 'decision', $decision['outcome'] ) ),
			$figures,
		];
	}

	/** The service is upgraded apart from the extension, and may use a name that has no message yet. */
	private function worded( string $group, string $name ): string {
		$message = $this->msg( "dejawiki-$group-" . strtr( $name, '_', '-' ) );
		return $message->exists() ? $message->text() : $name;
	}
}
