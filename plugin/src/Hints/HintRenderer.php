<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Extension\DejaWiki\Comparison\ComparisonRenderer;
use MediaWiki\Extension\DejaWiki\Specials\SpecialCreditSource;
use MediaWiki\Extension\DejaWiki\Specials\SpecialEditPassage;
use MediaWiki\Html\Html;
use MediaWiki\SpecialPage\SpecialPage;
use MediaWiki\Title\Title;
use MessageLocalizer;

/**
 * The cards that an author reads, in the panel and on a preview without JavaScript.
 */
class HintRenderer {

	public const STYLES = [ 'ext.dejaWiki.hints', ComparisonRenderer::STYLES ];

	/** Following a link must never take the author away from the draft. */
	private const NEW_TAB = [ 'target' => '_blank', 'rel' => 'noopener' ];
	private const LINK_BUTTON = 'cdx-button cdx-button--fake-button cdx-button--fake-button--enabled';

	public function __construct( private readonly MessageLocalizer $localizer ) {
	}

	/** One line, as plain text. */
	public function state( Advice $advice ): string {
		return $this->localizer->msg( "dejawiki-outcome-$advice->state" )->text();
	}

	/** The whole panel, without the buttons that need JavaScript. */
	public function preview( Advice $advice ): string {
		$cards = array_map( fn ( Hint $hint ): string => $this->hint( $hint, false ), $advice->hints );
		$state = Html::element( 'span', [ 'class' => 'ext-dejawiki-state' ], $this->state( $advice ) );
		return Html::rawElement(
			'section',
			[
				'class' => 'ext-dejawiki-panel ext-dejawiki-preview',
				'aria-label' => $this->localizer->msg( 'dejawiki-panel' )->text(),
				'data-state' => $advice->state,
			],
			self::div( 'header', $state ) . implode( $cards ) . $this->related( $advice->related )
		);
	}

	public function hint( Hint $hint, bool $isScripted = true ): string {
		$passages = $hint->suggestion['passages'];
		$sections = array_unique( array_column( $passages, 'section' ) );
		$link = self::link( $hint->source );
		$place = count( $sections ) > 1 || $sections[0] === '' ? $link :
			$this->localizer->msg( 'dejawiki-comparison-section' )
				->rawParams( $link, Html::element( 'bdi', [], $sections[0] ) )->escaped();
		$headline = $this->localizer->msg( 'dejawiki-hint-' . strtr( $hint->suggestion['kind'], '_', '-' ) )
			->numParams( count( $passages ) )->rawParams( $place )->escaped();

		$comparison = new ComparisonRenderer( $this->localizer );
		$draftLabel = $this->localizer->msg( 'dejawiki-hint-draft' )->escaped()
			. ( $isScripted ? $this->button( 'select', '' ) : '' );
		$details = Html::element( 'summary', [], $this->localizer->msg( 'dejawiki-action-compare' )->text() )
			. $comparison->likeness( $hint->suggestion['dimensions'] )
			. $comparison->passages( $passages, $draftLabel, $link );

		return self::div( 'card ext-dejawiki-hint',
			self::div( 'headline', $headline )
			. ( $isScripted ? $this->actions( $hint ) : $this->actionsWithoutScript( $hint ) )
			. Html::rawElement( 'details', [], $details )
		);
	}

	/** @param Title[] $pages */
	public function related( array $pages ): string {
		return $this->listCard( 'related', array_map( self::link( ... ), $pages ) );
	}

	/** @param array[] $cases As OpenCases gives them */
	public function cases( array $cases ): string {
		return $this->listCard( 'cases', array_map( $this->openCase( ... ), $cases ) );
	}

	private function openCase( array $case ): string {
		$comparison = SpecialPage::getTitleFor( 'CompareForDuplicates' )
			->getLocalURL( [ 'rev1' => $case['revid'], 'rev2' => $case['otherrevid'] ] );
		// Where credit can be given, its page shows the comparison too.
		[ $url, $label ] = $case['creditable']
			? [ SpecialCreditSource::titleFor( $case['id'] )->getLocalURL(), 'dejawiki-notice-link' ]
			: [ $comparison, 'dejawiki-action-compare' ];
		return $this->localizer->msg( "dejawiki-open-case-{$case['role']}" )
			->rawParams( self::link( Title::newFromTextThrow( $case['title'] ) ) )->escaped()
			. ' ' . Html::element( 'a', [ 'href' => $url ] + self::NEW_TAB, $this->localizer->msg( $label )->text() );
	}

	/** @param string[] $items HTML */
	private function listCard( string $kind, array $items ): string {
		if ( !$items ) {
			return '';
		}
		$headline = $this->localizer->msg( "dejawiki-headline-$kind" )->numParams( count( $items ) )->escaped();
		return self::div( "card ext-dejawiki-$kind",
			self::div( 'headline', $headline ) . '<ul><li>' . implode( '</li><li>', $items ) . '</li></ul>'
		);
	}

	private function actions( Hint $hint ): string {
		$naming = $this->button( 'credit', 'cdx-button cdx-button--action-progressive' )
			. $this->button( 'link', 'cdx-button' );
		return self::div( 'actions',
			( $hint->mayName ? $naming : '' )
			. $this->editLink( $hint )
			. $this->button( 'dismiss', 'cdx-button cdx-button--weight-quiet' )
		);
	}

	private function actionsWithoutScript( Hint $hint ): string {
		$credit = !$hint->mayName ? '' : self::div( 'summary', $this->localizer->msg( 'dejawiki-hint-summary' )
			->rawParams( Html::element( 'code', [ 'dir' => 'auto' ], $hint->credit() ) )->escaped() );
		return $credit . self::div( 'actions', $this->editLink( $hint ) );
	}

	private function editLink( Hint $hint ): string {
		$suggestion = $hint->suggestion;
		return Html::element( 'a', self::NEW_TAB + [
			'class' => self::LINK_BUTTON . ' ext-dejawiki-edit',
			'href' => SpecialEditPassage::url( $hint->source, $suggestion['revision_id'], $suggestion['passages'][0] ),
			'title' => $this->localizer->msg( 'dejawiki-action-edit-tooltip' )->text(),
		], $this->localizer->msg( 'dejawiki-action-edit' )->text() );
	}

	private function button( string $action, string $classes ): string {
		return Html::element(
			'button',
			[ 'type' => 'button', 'class' => "$classes ext-dejawiki-$action" ],
			$this->localizer->msg( "dejawiki-action-$action" )->text()
		);
	}

	private static function link( Title $page ): string {
		return Html::rawElement( 'a', [ 'href' => $page->getLocalURL() ] + self::NEW_TAB,
			Html::element( 'bdi', [], $page->getPrefixedText() ) );
	}

	private static function div( string $part, string $html ): string {
		return Html::rawElement( 'div', [ 'class' => "ext-dejawiki-$part" ], $html );
	}
}
