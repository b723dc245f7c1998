<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Moderation;

use MediaWikiIntegrationTestCase;

/**
 * @group Database
 * @coversNothing
 */
class ServiceWiringTest extends MediaWikiIntegrationTestCase {
	public function testEveryServiceAndSpecialPageCanBeBuilt(): void {
		$services = $this->getServiceContainer();
		$root = dirname( __DIR__, 3 );
		foreach ( array_keys( require "$root/src/ServiceWiring.php" ) as $name ) {
			$this->assertStringEndsWith( '\\' . explode( '.', $name )[1], $services->get( $name )::class );
		}
		$manifest = json_decode( file_get_contents( "$root/extension.json" ), true );
		foreach ( $manifest['SpecialPages'] as $name => $spec ) {
			$this->assertInstanceOf( $spec['class'], $services->getSpecialPageFactory()->getPage( $name ) );
		}
	}
}
