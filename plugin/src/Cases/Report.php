<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use InvalidArgumentException;

/** What the backend has to say after a change to one page. */
class Report {
	private const SETTLED = [ 'reverted', 'removed', 'credited', 'redirected', 'deleted' ];

	/** @var Finding[] */
	public readonly array $findings;
	/** @var array<int,string> The reason, by the case's number */
	public readonly array $settled;
	/** @var array<int,array{Situation,array[]}> The situation and the disagreements as they now are */
	public readonly array $revised;
	public readonly bool $backlog;

	/** @throws InvalidArgumentException If $report is not as the backend writes it */
	public function __construct( int $pageId, array $report ) {
		$this->findings = array_map(
			static fn ( mixed $finding ): Finding => Finding::fromReport( $pageId, $finding ),
			(array)( $report['findings'] ?? [] )
		);
		$this->settled = array_map(
			static fn ( array $entry ): string => $entry['reason'],
			self::byCase( $report['settled'] ?? [], 'reason', self::SETTLED )
		);
		$this->revised = array_map(
			static fn ( array $entry ): array =>
				[ Situation::from( $entry['situation'] ), array_values( (array)( $entry['disagreements'] ?? [] ) ) ],
			self::byCase( $report['revised'] ?? [], 'situation', array_column( Situation::cases(), 'value' ) )
		);
		$this->backlog = (bool)( $report['backlog'] ?? false );
	}

	/** @param string[] $allowed */
	private static function byCase( mixed $entries, string $field, array $allowed ): array {
		foreach ( (array)$entries as $entry ) {
			if ( !is_int( $entry['case_id'] ?? null ) || !in_array( $entry[$field] ?? null, $allowed, true ) ) {
				throw new InvalidArgumentException( "A report on a case needs its case_id and a known $field" );
			}
		}
		return array_column( (array)$entries, null, 'case_id' );
	}
}
