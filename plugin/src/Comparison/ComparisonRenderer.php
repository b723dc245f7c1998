<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Comparison;

use MediaWiki\Extension\DejaWiki\Service\CodePoints;
use MediaWiki\Html\Html;
use MessageLocalizer;

/**
 * The HTML that sets passages beside their source. A page that shows it adds the STYLES module.
 */
class ComparisonRenderer {

	public const STYLES = 'ext.dejaWiki.comparison';

	/** The lowest value of a dimension that each wording stands for. */
	private const LEVELS = [ 'same' => 0.97, 'close' => 0.65, 'partly' => 0.35, 'different' => 0.0 ];

	public function __construct( private readonly MessageLocalizer $localizer ) {
	}

	/**
	 * @param array[] $passages As the service gives them
	 * @param string $draftLabel HTML that names the first side
	 * @param string $sourceLabel HTML that names the second side; each passage's section is added
	 */
	public function passages( array $passages, string $draftLabel, string $sourceLabel ): string {
		$html = '';
		$anyMarked = false;
		foreach ( $passages as $passage ) {
			$label = $passage['section'] === '' ? $sourceLabel : $this->localizer->msg( 'dejawiki-comparison-section' )
				->rawParams( $sourceLabel, Html::element( 'bdi', [], $passage['section'] ) )->escaped();
			$draft = $this->marked( $passage['draft_text'], $passage['draft_shared'] );
			$source = $this->marked( $passage['source_text'], $passage['source_shared'] );
			$anyMarked = $anyMarked || str_contains( $draft . $source, '<mark>' );
			if ( !empty( $passage['quotation'] ) ) {
				$html .= $this->legend( 'quotation' );
			}
			$html .= Html::rawElement(
				'div',
				[ 'class' => 'ext-dejawiki-passage' ],
				$this->side( 'draft', $draftLabel, $draft ) . $this->side( 'source', $label, $source )
			);
		}
		if ( $anyMarked ) {
			$html .= $this->legend( 'legend' );
		}
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-comparison' ], $html );
	}

	/**
	 * @param array<string,float> $dimensions Content, structure and style, from 0 to 1
	 */
	public function likeness( array $dimensions ): string {
		$html = '';
		foreach ( [ 'content', 'structure', 'style' ] as $dimension ) {
			$reached = array_filter( self::LEVELS, static fn ( float $low ): bool => $dimensions[$dimension] >= $low );
			$level = array_key_first( $reached ) ?? 'different';
			$html .= Html::rawElement( 'div', [],
				Html::element( 'dt', [], $this->localizer->msg( "dejawiki-likeness-$dimension" )->text() ) .
				Html::element( 'dd', [], $this->localizer->msg( "dejawiki-likeness-$dimension-$level" )->text() )
			);
		}
		return Html::rawElement( 'dl', [ 'class' => 'ext-dejawiki-likeness' ], $html );
	}

	private function legend( string $name ): string {
		$message = $this->localizer->msg( "dejawiki-comparison-$name" );
		return Html::rawElement( 'p', [ 'class' => 'ext-dejawiki-legend' ], $message->parse() );
	}

	private function side( string $side, string $label, string $html ): string {
		return Html::rawElement( 'div', [ 'class' => "ext-dejawiki-side ext-dejawiki-side-$side" ],
			Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-side-label' ], $label ) .
			Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-side-text', 'dir' => 'auto' ], $html )
		);
	}

	/** Mark the words between the shared spans. A translation shares none, and marking it all would say nothing. */
	private function marked( string $text, array $shared ): string {
		$html = '';
		foreach ( CodePoints::cut( $text, array_merge( ...$shared ) ) as $at => $piece ) {
			$isChanged = $shared && $at % 2 === 0
				&& preg_match( '/^([^\pL\pN]*+)(.*[\pL\pN\pM])(.*)$/sDu', $piece, $parts );
			$html .= $isChanged
				? htmlspecialchars( $parts[1] ) . Html::element( 'mark', [], $parts[2] ) . htmlspecialchars( $parts[3] )
				: htmlspecialchars( $piece );
		}
		return $html;
	}
}
