<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

/** Tells whether the passages of a stored case are, near enough, a text that was declared boilerplate. */
class Boilerplate {
	/** In bytes rather than words, which not every script sets apart. */
	private const PIECE = 12;
	private const ENOUGH = 0.8;

	/** @var array<string,true> */
	private array $pieces = [];

	/** @param string[] $texts */
	public function __construct( array $texts ) {
		foreach ( array_map( self::letters( ... ), $texts ) as $text ) {
			for ( $at = strlen( $text ) - self::PIECE; $at >= 0; $at-- ) {
				$this->pieces[substr( $text, $at, self::PIECE )] = true;
			}
		}
	}

	/** @param string[] $passages */
	public function covers( array $passages ): bool {
		foreach ( $passages as $passage ) {
			$pieces = array_flip( str_split( self::letters( $passage ), self::PIECE ) );
			$known = count( array_intersect_key( $pieces, $this->pieces ) );
			// The last piece is mostly too short to be known.
			if ( $known < self::ENOUGH * max( 1, count( $pieces ) - 1 ) ) {
				return false;
			}
		}
		return true;
	}

	private static function letters( string $text ): string {
		return mb_strtolower( preg_replace( '/[^\pL\pN]+/u', '', $text ) );
	}
}
