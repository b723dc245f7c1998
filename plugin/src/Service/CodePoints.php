<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Service;

/**
 * The service counts code points where PHP counts bytes.
 */
class CodePoints {

	/**
	 * @param string $text
	 * @param int[] $offsets In rising order
	 * @return string[] The text in pieces, one more than there are offsets
	 */
	public static function cut( string $text, array $offsets ): array {
		$wide = mb_convert_encoding( $text, 'UTF-32', 'UTF-8' );
		$pieces = [];
		$start = 0;
		foreach ( [ ...$offsets, strlen( $wide ) ] as $end ) {
			$piece = substr( $wide, 4 * $start, 4 * max( 0, $end - $start ) );
			$pieces[] = mb_convert_encoding( $piece, 'UTF-8', 'UTF-32' );
			$start = max( $start, $end );
		}
		return $pieces;
	}
}
