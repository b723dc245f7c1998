<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Admin;

use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;

/** What any threshold would have done to the recent matches, and how past verdicts rate it. */
class Preview {
	/** Fewer verdicts than this say too little to suggest a threshold. */
	public const FEWEST_VERDICTS = 10;
	/** Into how many the curve divides the scores. */
	public const STEPS = 20;

	/**
	 * @param float $present The queue's threshold in force
	 * @param float $lowest Matches under this score were not kept
	 * @param VisibleCase[] $matches All that were found in the last $days days
	 * @param VisibleCase[] $judged
	 */
	public function __construct(
		public readonly float $present,
		public readonly float $lowest,
		public readonly float $days,
		private readonly array $matches,
		private readonly array $judged
	) {
	}

	/** @return array{threshold:float,cases:int,perday:float,verdicts:int,right:int,precision:?float} */
	public function at( float $threshold ): array {
		$cases = count( self::between( $this->matches, $threshold ) );
		$judged = self::between( $this->judged, $threshold );
		$right = count( array_filter( $judged, static fn ( VisibleCase $one ): bool => $one->case->verdict->right ) );
		return [
			'threshold' => $threshold,
			'cases' => $cases,
			'perday' => round( $cases / $this->days, 2 ),
			'verdicts' => count( $judged ),
			'right' => $right,
			'precision' => $judged ? round( $right / count( $judged ), 4 ) : null,
		];
	}

	/** @return array[] As from at(), for every step of the scores that were kept */
	public function curve(): array {
		return array_map(
			fn ( int $step ): array => $this->at( $step / self::STEPS ),
			range( (int)ceil( round( self::STEPS * $this->lowest, 6 ) ), self::STEPS )
		);
	}

	/** @return VisibleCase[] */
	public function gained( float $threshold ): array {
		return self::between( $this->matches, $threshold, $this->present );
	}

	/** @return VisibleCase[] */
	public function lost( float $threshold ): array {
		return self::between( $this->matches, $this->present, $threshold );
	}

	/** The lowest score that has a verdict, or 0. */
	public function lowestJudged(): float {
		$scores = array_map( static fn ( VisibleCase $one ): float => $one->case->figures['score'], $this->judged );
		return min( $scores ?: [ 0 ] );
	}

	/** Whether a lower threshold would let in matches of a kind that no moderator has judged. */
	public function isUntried( float $threshold ): bool {
		return $this->gained( $threshold ) && !self::between( $this->judged, $threshold, $this->present );
	}

	/** The lowest threshold that reaches the precision. It is a judged match's score, so never under the evidence. */
	public function suggest( float $precision ): ?float {
		$scores = array_unique( array_map(
			static fn ( VisibleCase $one ): float => floor( round( 100 * $one->case->figures['score'], 6 ) ) / 100,
			array_filter( $this->judged, static fn ( VisibleCase $one ): bool => $one->case->verdict->right )
		) );
		sort( $scores );
		foreach ( $scores as $score ) {
			$point = $this->at( $score );
			if ( $point['verdicts'] >= self::FEWEST_VERDICTS && $point['precision'] >= $precision ) {
				return $score;
			}
		}
		return null;
	}

	/**
	 * @param VisibleCase[] $cases
	 * @return VisibleCase[]
	 */
	private static function between( array $cases, float $from, float $below = INF ): array {
		return array_values( array_filter(
			$cases,
			static fn ( VisibleCase $one ): bool =>
				$one->case->figures['score'] >= $from && $one->case->figures['score'] < $below
		) );
	}
}
