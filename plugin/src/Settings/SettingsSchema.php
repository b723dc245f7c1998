<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

use MediaWiki\Title\NamespaceInfo;
use StatusValue;

/** Which settings there are, what they start as, and which values they take. */
class SettingsSchema {
	/** The settings travel with every check. */
	public const MAX_BYTES = 200000;

	public function __construct( private readonly string $initialMode, private readonly NamespaceInfo $namespaces ) {
	}

	/** @return array<string,mixed> */
	public function defaults(): array {
		return [
			'mode' => ( Mode::tryFrom( $this->initialMode ) ?? Mode::Off )->value,
			'hintThreshold' => 0.5,
			'queueThreshold' => 0.9,
			'keepThreshold' => 0.2,
			'namespaceHintThresholds' => [],
			'namespaceQueueThresholds' => [],
			'minWords' => 15,
			// One stock sentence scores as high as a copy, and is not worth a moderator's time.
			'queueMinWords' => 30,
			'code' => false,
			'excludedNamespaces' => array_values( array_filter(
				$this->namespaces->getValidNamespaces(),
				fn ( int $namespace ): bool => $namespace === NS_MEDIAWIKI || $this->namespaces->isTalk( $namespace )
			) ),
			'excludedPages' => [],
			'boilerplate' => [],
			'families' => [],
			'floodLimit' => 100,
			'model' => null,
		];
	}

	/** @param array<string,mixed> $values Any of the settings */
	public function validate( array $values ): StatusValue {
		$status = StatusValue::newGood();
		$defaults = $this->defaults();
		foreach ( $values as $name => $value ) {
			if ( !array_key_exists( $name, $defaults ) ) {
				$status->fatal( 'dejawiki-settings-unknown', wfEscapeWikiText( (string)$name ) );
			} elseif ( !$this->accepts( $name, $value ) ) {
				$status->fatal( 'dejawiki-settings-invalid', $name );
			}
		}
		if ( strlen( (string)json_encode( $values, JSON_UNESCAPED_UNICODE ) ) > self::MAX_BYTES ) {
			$status->fatal( 'dejawiki-settings-too-large', self::MAX_BYTES / 1000 );
		}
		return $status;
	}

	private function accepts( string $name, mixed $value ): bool {
		$isCount = static fn ( mixed $count ): bool => is_int( $count ) && $count >= 1 && $count < 2 ** 31;
		$isText = static fn ( mixed $text ): bool => is_string( $text ) && trim( $text ) !== '';
		$isNamespace = fn ( mixed $id ): bool => is_int( $id ) && $id >= 0 && $this->namespaces->exists( $id );
		return match ( $name ) {
			'mode' => is_string( $value ) && Mode::tryFrom( $value ),
			'hintThreshold', 'queueThreshold', 'keepThreshold' => self::isThreshold( $value ),
			'namespaceHintThresholds', 'namespaceQueueThresholds' =>
				self::isMap( $value, $isNamespace, self::isThreshold( ... ) ),
			'minWords', 'queueMinWords', 'floodLimit' => $isCount( $value ),
			'code' => is_bool( $value ),
			'excludedNamespaces' => self::isList( $value, $isNamespace ),
			'excludedPages' => self::isList( $value, $isCount ),
			'boilerplate' => self::isList( $value, $isText ),
			'families' => self::isList(
				$value,
				static fn ( mixed $family ): bool => $family && self::isList( $family, $isText )
			),
			'model' => $value === null || self::isModel( $value ),
		};
	}

	public static function isThreshold( mixed $value ): bool {
		return self::isNumber( $value ) && $value >= 0.01 && $value <= 1;
	}

	private static function isModel( mixed $model ): bool {
		return is_array( $model ) && count( $model ) === 3
			&& self::isNumber( $model['floor'] ?? null )
			&& is_string( $model['version'] ?? null )
			&& !empty( $model['weights'] )
			&& self::isMap( $model['weights'], is_string( ... ), self::isNumber( ... ) );
	}

	private static function isNumber( mixed $value ): bool {
		return is_int( $value ) || ( is_float( $value ) && is_finite( $value ) );
	}

	private static function isList( mixed $value, callable $isItem ): bool {
		return self::isMap( $value, is_int( ... ), $isItem ) && array_is_list( $value );
	}

	private static function isMap( mixed $value, callable $isKey, callable $isItem ): bool {
		return is_array( $value )
			&& count( array_filter( array_keys( $value ), $isKey ) ) === count( $value )
			&& count( array_filter( $value, $isItem ) ) === count( $value );
	}
}
