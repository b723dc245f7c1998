<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use InvalidArgumentException;
use TypeError;
use ValueError;

/** What the backend found for one pair of pages. */
class Finding {
	private const QUIET = [ null, 'credited', 'own_sandbox', 'own_work', 'revert', 'import', 'bot' ];

	/**
	 * @param array<string,mixed> $figures As DuplicateCase holds them
	 * @param array{passages:array[],disagreements:array[]} $evidence
	 */
	private function __construct(
		public readonly int $pageId,
		public readonly int $revisionId,
		public readonly int $sourceId,
		public readonly int $sourceRevisionId,
		public readonly First $first,
		public readonly Kind $kind,
		public readonly Situation $situation,
		public readonly ?string $quiet,
		public readonly array $figures,
		public readonly array $evidence
	) {
	}

	/** @throws InvalidArgumentException If $finding is not as the backend writes it */
	public static function fromReport( int $pageId, mixed $finding ): self {
		$suggestion = $finding['suggestion'] ?? null;
		if ( !in_array( $finding['quiet'] ?? null, self::QUIET, true ) || empty( $suggestion['passages'] ) ) {
			throw new InvalidArgumentException( 'A finding needs passages, and a known reason if it is quiet' );
		}
		try {
			return new self(
				$pageId,
				$finding['revision_id'] ?? null,
				$suggestion['page_id'] ?? null,
				$suggestion['revision_id'] ?? null,
				First::from( $finding['first'] ?? '' ),
				Kind::from( $suggestion['kind'] ?? '' ),
				Situation::from( $finding['situation'] ?? '' ),
				$finding['quiet'] ?? null,
				self::figures( $suggestion ),
				[
					'passages' => array_values( $suggestion['passages'] ),
					'disagreements' => array_values( $finding['disagreements'] ?? [] ),
				]
			);
		} catch ( TypeError | ValueError $error ) {
			throw new InvalidArgumentException( 'A finding lacks a field, or has a wrong value in one', 0, $error );
		}
	}

	/** @return array<string,mixed> */
	private static function figures( array $suggestion ): array {
		return self::numbers( $suggestion, 'score' )
			+ self::numbers( $suggestion + [ 'shipped_score' => $suggestion['score'] ], 'shipped_score' )
			+ [
				'words' => (int)self::numbers( $suggestion, 'words' )['words'],
				'dimensions' => self::numbers( $suggestion['dimensions'] ?? null, 'content', 'structure', 'style' ),
				'coverage' => self::numbers( $suggestion['coverage'] ?? null, 'draft', 'source' ),
			];
	}

	/** @return array<string,float> */
	private static function numbers( array $given, string ...$names ): array {
		return array_combine(
			$names,
			array_map( static fn ( string $name ): float => round( $given[$name] ?? null, 6 ), $names )
		);
	}

	public function priority(): int {
		return $this->situation->priority( $this->figures, $this->evidence['disagreements'] );
	}
}
