<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

/** Titles with `*` for the part in which they differ. */
class FamilyPattern {
	/** With less, a slip would make one family of the whole wiki. */
	private const FEWEST_LETTERS = 2;

	public readonly string $pattern;

	public function __construct( string $pattern ) {
		$this->pattern = preg_replace( '/\*+/', '*', trim( strtr( $pattern, '_', ' ' ) ) );
	}

	/** The words with which both titles begin and end, around a wildcard. Empty if they share none. */
	public static function suggest( string $title, string $other ): string {
		[ $a, $b ] = array_map(
			static fn ( string $text ): array => preg_match_all( '/\pN+|\p{Han}|[\pL\pM]+|./u', $text, $found )
				? $found[0]
				: [],
			[ $title, $other ]
		);
		$start = $end = '';
		while ( $a && $b && $a[0] === $b[0] ) {
			$start .= array_shift( $a );
			array_shift( $b );
		}
		while ( $a && $b && end( $a ) === end( $b ) ) {
			$end = array_pop( $a ) . $end;
			array_pop( $b );
		}
		return ( new self( "$start*$end" ) )->describes( $title, $other ) ? "$start*$end" : '';
	}

	public function describes( string $title, string $other ): bool {
		$parts = array_map(
			static fn ( string $part ): string => preg_quote( $part, '/' ),
			explode( '*', $this->pattern )
		);
		// A pattern that is longer than the title cannot fit it, and may be too long for a regular expression.
		return strlen( strtr( $this->pattern, [ '*' => '' ] ) ) <= strlen( $title )
			&& preg_match_all( '/[\pL\pN]/u', $this->pattern ) >= self::FEWEST_LETTERS
			&& count( preg_grep( '/^' . implode( '.*', $parts ) . '$/D', [ $title, $other ] ) ) === 2;
	}
}
