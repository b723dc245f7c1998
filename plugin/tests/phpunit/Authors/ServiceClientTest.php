<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Authors;

use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWikiIntegrationTestCase;
use MockHttpTrait;

/** @covers \MediaWiki\Extension\DejaWiki\Service\ServiceClient */
class ServiceClientTest extends MediaWikiIntegrationTestCase {
	use MockHttpTrait;

	/** @dataProvider provideRefusals */
	public function testARefusalOfAnyShapeBecomesOneLine( string $body, string $message ): void {
		$this->overrideConfigValue( 'DejaWikiToken', 'token' );
		$this->installMockHttp( $this->makeFakeHttpRequest( $body, 400 ) );
		$this->expectExceptionObject( new ServiceException( $message ) );
		$this->getServiceContainer()->get( 'DejaWiki.ServiceClient' )->status();
	}

	public static function provideRefusals(): array {
		return [
			'the service' => [ '{"error": "The token is wrong"}', 'The token is wrong' ],
			'a search server' => [ '{"error": {"type": "parse_exception"}}', 'No DejaWiki service answers' ],
			'a proxy' => [ '<h1>Bad Gateway</h1>', 'No DejaWiki service answers' ],
		];
	}
}
