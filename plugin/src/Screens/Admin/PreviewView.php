<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\Preview;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Html\Html;

/** The present and the proposed thresholds, side by side. */
class PreviewView {
	private const MOST_LISTED = 50;

	/**
	 * @param array{queue:float,hint:float} $present
	 * @param array{queue:float,hint:float} $proposed
	 */
	public function __construct(
		private readonly Widgets $widgets,
		private readonly Preview $preview,
		private readonly array $present,
		private readonly array $proposed
	) {
	}

	public function figures(): string {
		$rows = [];
		foreach ( $this->present as $name => $threshold ) {
			$rows[] = $this->row( "$name-present", $threshold );
			if ( $this->proposed[$name] !== $threshold ) {
				$rows[] = array_map(
					static fn ( string $cell ): string => Html::rawElement( 'strong', [], $cell ),
					$this->row( "$name-proposed", $this->proposed[$name] )
				);
			}
		}
		$chart = new ThresholdChart(
			$this->widgets,
			$this->preview,
			$this->present['queue'],
			$this->proposed['queue']
		);
		$basis = $this->widgets->msg( 'dejawiki-preview-basis' )->numParams( $this->preview->at( 0 )['cases'] )
			->plaintextParams( $this->widgets->duration( (int)round( 86400 * $this->preview->days ) ) );
		$lowest = $this->preview->lowestJudged();
		$caveat = $lowest
			? $this->widgets->msg( 'dejawiki-preview-lowest' )
				->plaintextParams( $this->widgets->score( $lowest ) )->escaped()
			: '';
		return $chart->html()
			. $this->widgets->table(
				[
					'dejawiki-column-use',
					'dejawiki-column-threshold',
					'dejawiki-column-perday',
					'dejawiki-column-precision',
				],
				$rows
			)
			. Widgets::subtle( $basis->escaped() . ' ' . $caveat );
	}

	public function changes(): string {
		$queue = $this->proposed['queue'];
		$html = '';
		if ( min( $this->proposed ) < $this->preview->lowest ) {
			$html .= Html::warningBox( $this->widgets->msg( 'dejawiki-preview-unkept' )
				->plaintextParams( $this->widgets->score( $this->preview->lowest ) )->escaped() );
		}
		if ( $this->preview->isUntried( $queue ) ) {
			$html .= Html::warningBox( $this->widgets->msg( 'dejawiki-preview-untried' )->escaped() );
		}
		return $html . match ( $queue <=> $this->present['queue'] ) {
			-1 => $this->listed( 'gained', $this->preview->gained( $queue ) ),
			1 => $this->listed( 'lost', $this->preview->lost( $queue ) ),
			0 => '',
		};
	}

	/** @return string[] */
	private function row( string $use, float $threshold ): array {
		$point = $this->preview->at( $threshold );
		return array_map( htmlspecialchars( ... ), [
			$this->widgets->label( 'use', $use ),
			$this->widgets->score( $threshold ),
			$this->widgets->getLanguage()->formatNum( $point['perday'] ),
			$this->widgets->msg( 'dejawiki-precision' )->numParams( $point['verdicts'], $point['right'] )
				->plaintextParams( $this->widgets->percent( $point['precision'] ?? 0 ) )->text(),
		] );
	}

	/** @param VisibleCase[] $cases */
	private function listed( string $change, array $cases ): string {
		$rows = array_map( fn ( VisibleCase $one ): array => [
			$this->widgets->caseLink( $one ),
			$this->widgets->score( $one->case->figures['score'] ),
			htmlspecialchars( $this->widgets->label( 'right', match ( $one->case->verdict?->right ) {
				true => 'yes',
				false => 'no',
				null => 'unjudged',
			} ) ),
		], array_slice( $cases, 0, self::MOST_LISTED ) );
		$more = count( $cases ) - count( $rows );
		return Html::rawElement( 'div', [ 'class' => "ext-dejawiki-$change" ],
			Html::element(
				'h3',
				[],
				$this->widgets->msg( "dejawiki-preview-$change" )->numParams( count( $cases ) )->text()
			)
			. (
				$rows
					? $this->widgets->table(
						[ 'dejawiki-column-pages', 'dejawiki-figure-score', 'dejawiki-question-right' ],
						$rows
					)
					: ''
			)
			. (
				$more
					? Widgets::subtle( $this->widgets->msg( 'dejawiki-preview-more' )->numParams( $more )->escaped() )
					: ''
			)
		);
	}
}
