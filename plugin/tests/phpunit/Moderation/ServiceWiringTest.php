<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Moderation;

use MediaWiki\Api\ApiMain;
use MediaWiki\Context\RequestContext;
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

	public function testEveryApiModuleCanBeBuiltAndHasItsHelp(): void {
		$manifest = json_decode( file_get_contents( dirname( __DIR__, 3 ) . '/extension.json' ), true );
		$main = new ApiMain( RequestContext::getMain() );
		foreach ( [ ...array_keys( $manifest['APIModules'] ), 'query+dejawikicases' ] as $path ) {
			$module = $main->getModuleFromPath( $path );
			$messages = [ $module->getFinalSummary(), ...array_column( $module->getFinalParamDescription(), 0 ) ];
			foreach ( $messages as $message ) {
				$this->assertTrue( $message->exists(), $message->getKey() );
			}
		}
	}
}
