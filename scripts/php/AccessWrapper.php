<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Development;

use ReflectionClass;
use ReflectionMethod;
use ReflectionProperty;

/**
 * Reaches private members, for MediaWiki's own test base classes.
 */
class AccessWrapper {
	private function __construct( public object|string $object ) {
	}

	public static function newFromObject( object $object ): self {
		return new self( $object );
	}

	public static function newFromClass( string $class ): self {
		return new self( $class );
	}

	public function __call( string $name, array $arguments ): mixed {
		return ( new ReflectionMethod( $this->object, $name ) )->invokeArgs( $this->instance(), $arguments );
	}

	public function __get( string $name ): mixed {
		return $this->property( $name )->getValue( $this->instance() );
	}

	public function __set( string $name, mixed $value ): void {
		$this->property( $name )->setValue( $this->instance(), $value );
	}

	private function instance(): ?object {
		return is_object( $this->object ) ? $this->object : null;
	}

	private function property( string $name ): ReflectionProperty {
		$class = new ReflectionClass( $this->object );
		while ( !$class->hasProperty( $name ) && $class->getParentClass() ) {
			$class = $class->getParentClass();
		}
		return $class->getProperty( $name );
	}
}
