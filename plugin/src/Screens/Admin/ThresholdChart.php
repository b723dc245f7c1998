<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\Preview;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Html\Html;

/** Two charts over the threshold, drawn as SVG: how many cases it opens, and how many of them are right. */
class ThresholdChart {
	private const LEFT = 44;
	private const RIGHT = 330;
	private const TOP = 28;
	private const BOTTOM = 170;

	public function __construct(
		private readonly Widgets $widgets,
		private readonly Preview $preview,
		private readonly float $present,
		private readonly float $proposed
	) {
	}

	public function html(): string {
		$curve = $this->preview->curve();
		$most = max( 1, ...array_column( $curve, 'perday' ) );
		$step = 10 ** floor( log10( $most ) );
		// Under the lowest verdict the line would only repeat itself, and look like evidence.
		$from = $this->preview->lowestJudged() - 1 / Preview::STEPS;
		$judged = array_filter( $curve, static fn ( array $at ): bool => $at['verdicts'] && $at['threshold'] > $from );
		$number = $this->widgets->getLanguage()->formatNum( ... );
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-charts' ],
			$this->chart( 'perday', $curve, ceil( $most / $step ) * $step, $number )
			. $this->chart( 'precision', $judged, 1, $this->widgets->percent( ... ) ) );
	}

	/**
	 * @param array[] $points As Preview gives them
	 * @param callable(float):string $format
	 */
	private function chart( string $figure, array $points, float $top, callable $format ): string {
		$y = static fn ( float $value ): float => round(
			self::BOTTOM - $value / $top * ( self::BOTTOM - self::TOP ),
			1
		);
		$svg = '';
		foreach ( [ 0, $top / 2, $top ] as $tick ) {
			$svg .= self::line( 'grid', self::LEFT, $y( $tick ), self::RIGHT, $y( $tick ) )
				. self::text( self::LEFT - 6, $y( $tick ) + 4, $format( $tick ), 'end' );
		}
		foreach ( range( 0, 5 ) as $fifth ) {
			$svg .= self::text( self::x( $fifth / 5 ), self::BOTTOM + 16, $this->widgets->score( $fifth / 5 ) );
		}
		$svg .= self::text( self::x( 0.5 ), self::BOTTOM + 34, $this->widgets->label( 'column', 'threshold' ) )
			. $this->marker( 'present', $this->present, $this->proposed )
			. (
				$this->proposed === $this->present ? '' : $this->marker( 'proposed', $this->proposed, $this->present )
			);

		$path = [];
		$dots = '';
		foreach ( $points as $point ) {
			$at = [ 'cx' => self::x( $point['threshold'] ), 'cy' => $y( $point[$figure] ) ];
			$path[] = implode( ',', $at );
			$tip = $this->widgets->msg( "dejawiki-chart-$figure-point" )
				->plaintextParams( $this->widgets->score( $point['threshold'] ), $format( $point[$figure] ) )
				->numParams( $point['verdicts'] );
			$dots .= Html::rawElement( 'circle', $at + [ 'r' => 3 ], Html::element( 'title', [], $tip->text() ) );
		}
		$svg .= $path
			? Html::element( 'polyline', [ 'points' => implode( ' ', $path ) ] ) . $dots
			: self::text( self::x( 0.3 ), $y( 0.7 ), $this->widgets->label( 'chart', 'empty' ) );
		$caption = $this->widgets->label( 'chart', $figure );
		return Html::rawElement( 'div', [], Html::element( 'strong', [], $caption )
			. Html::rawElement(
				'svg',
				[ 'viewBox' => '0 0 360 210', 'role' => 'img', 'aria-label' => $caption ],
				$svg
			) );
	}

	/** Its label leans away from the other marker. */
	private function marker( string $name, float $threshold, float $other ): string {
		$anchor = [ 'end', 'middle', 'start' ][1 + ( $threshold <=> $other )];
		$x = self::x( $threshold );
		return self::line( $name, $x, self::TOP - 10, $x, self::BOTTOM )
			. self::text( $x, self::TOP - 14, $this->widgets->label( 'chart', $name ), $anchor );
	}

	private static function x( float $threshold ): float {
		return round( self::LEFT + $threshold * ( self::RIGHT - self::LEFT ), 1 );
	}

	private static function line( string $name, float $x1, float $y1, float $x2, float $y2 ): string {
		return Html::element(
			'line',
			[ 'class' => "ext-dejawiki-line-$name", 'x1' => $x1, 'y1' => $y1, 'x2' => $x2, 'y2' => $y2 ]
		);
	}

	private static function text( float $x, float $y, string $text, string $anchor = 'middle' ): string {
		return Html::element( 'text', [ 'x' => $x, 'y' => $y, 'text-anchor' => $anchor ], $text );
	}
}
