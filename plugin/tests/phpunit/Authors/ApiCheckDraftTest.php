<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Authors;

use MediaWiki\Api\ApiUsageException;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWiki\MainConfigNames;
use MediaWiki\Tests\Api\ApiTestCase;
use MediaWiki\Title\Title;

/**
 * The service is played by a list of suggestions. The browser tests use the real one.
 *
 * @group Database
 * @covers \MediaWiki\Extension\DejaWiki\Api\ApiCheckDraft
 */
class ApiCheckDraftTest extends ApiTestCase {

	private array $suggestions = [];
	private array $requests = [];
	private ?ServiceException $failure = null;

	protected function setUp(): void {
		parent::setUp();
		$this->overrideConfigValue( 'DejaWikiMode', 'everyone' );
		$client = $this->createMock( ServiceClient::class );
		$client->method( 'check' )->willReturnCallback( $this->answer( ... ) );
		$this->setService( 'DejaWiki.ServiceClient', static fn (): ServiceClient => $client );
	}

	public function testTheListIsCutToThreeOnlyAfterHiddenAndDismissedPagesAreLeftOut(): void {
		array_map( $this->suggest( ... ), [ 'Hidden', 'Dismissed', 'A', 'B', 'C', 'D' ] );
		$this->hide( static fn ( Title $title ): bool => $title->getText() === 'Hidden' );
		$dismissal = $this->check()['hints'][0]['dismissal'];

		$hints = $this->check( [ 'dismissed' => "nonsense|$dismissal" ] )['hints'];

		$this->assertSame( [ 'A', 'B', 'C' ], array_column( $hints, 'title' ) );
	}

	public function testANamespaceThatIsClosedToTheAuthorIsNeverSearched(): void {
		$this->hide( static fn ( Title $title ): bool => $title->inNamespace( NS_HELP ) );
		$this->check();
		$this->assertContains( NS_HELP, $this->requests[0]['policy']['excluded_namespaces'] );
		$this->assertNotContains( NS_MAIN, $this->requests[0]['policy']['excluded_namespaces'] );
	}

	/** @dataProvider provideGrowth */
	public function testADismissalEndsWhenMuchIsAdded( int $then, int $now, bool $isSaved, string $state ): void {
		$this->suggest( 'Source', $then );
		$dismissal = $this->check()['hints'][0]['dismissal'];
		if ( $isSaved ) {
			$this->editPage( 'Draft', 'The dismissed words' );
		}
		$this->suggestions[0]['words'] = $now;
		$this->assertSame( $state, $this->check( [ 'dismissed' => $dismissal ] )['state'] );
	}

	public static function provideGrowth(): array {
		return [
			'a few more words' => [ 20, 40, false, 'dismissed' ],
			'half as much again' => [ 60, 90, false, 'hints' ],
			'a paragraph more than a long text' => [ 1000, 1100, false, 'hints' ],
			'a little in a later edit' => [ 60, 20, true, 'dismissed' ],
			'as much again in a later edit' => [ 60, 60, true, 'hints' ],
		];
	}

	public function testNeitherThePageNorTheRevisionBeingRestoredCountsAsAdded(): void {
		$old = $this->editPage( 'Draft', 'Earlier text' )->getNewRevision();
		$this->editPage( 'Draft', 'Present text' );

		$this->assertSame( 'short', $this->check( [ 'text' => 'Earlier text', 'oldid' => $old->getId() ] )['state'] );
		$this->assertSame( [], $this->requests );

		$this->check( [ 'text' => "Cafe\u{301}" ] );
		$this->assertSame( 'Present text', $this->requests[0]['base'] );
		$this->assertSame( "Cafe\u{301}", $this->requests[0]['text'] );
	}

	public function testALinkToACategoryDoesNotJoinIt(): void {
		$this->suggest( 'Category:Mills' );
		[ $hint ] = $this->check()['hints'];
		$this->assertSame( '[[:Category:Mills#History|Category:Mills]]', $hint['passages'][0]['link']['wikitext'] );
		$this->assertStringContainsString( '[[:Category:Mills]]', $hint['credit'] );
	}

	/** @dataProvider provideRefusals */
	public function testARefusedDraftNeverReachesTheService( array $config, array $params, string $code ): void {
		$this->overrideConfigValues( $config );
		$this->expectApiErrorCode( $code );
		try {
			$this->check( $params );
		} finally {
			$this->assertSame( [], $this->requests );
		}
	}

	public static function provideRefusals(): array {
		return [
			'off' => [ [ 'DejaWikiMode' => 'off' ], [], 'dejawiki-off' ],
			'silent trial' => [ [ 'DejaWikiMode' => 'silent' ], [], 'dejawiki-off' ],
			'moderators only' => [ [ 'DejaWikiMode' => 'moderators' ], [], 'dejawiki-off' ],
			'talk page' => [ [], [ 'title' => 'Talk:Draft' ], 'dejawiki-off' ],
			'special page' => [ [], [ 'title' => 'Special:Version' ], 'dejawiki-off' ],
			'not wikitext' => [ [], [ 'title' => 'User:Ann/data.json' ], 'dejawiki-off' ],
			'no right to edit' => [
				[ MainConfigNames::RevokePermissions => [ '*' => [ 'edit' => true ] ] ], [], 'dejawiki-off',
			],
			'bad title' => [ [], [ 'title' => '<' ], 'badtitle' ],
			'too long' => [
				[ MainConfigNames::MaxArticleSize => 1 ], [ 'text' => str_repeat( 'a', 1025 ) ], 'dejawiki-toolong',
			],
		];
	}

	public function testModeratorsGetHintsWhileOthersDoNot(): void {
		$this->overrideConfigValue( 'DejaWikiMode', 'moderators' );
		$this->setGroupPermissions( 'user', 'dejawiki-moderate', true );
		$this->assertSame( 'clean', $this->check()['state'] );
	}

	public function testChecksPastTheRateLimitAreRefused(): void {
		$this->overrideConfigValue( MainConfigNames::RateLimits, [ 'dejawiki-check' => [ 'user' => [ 1, 86400 ] ] ] );
		$this->check();
		$this->expectApiErrorCode( 'ratelimited' );
		$this->check();
	}

	/**
	 * @testWith [false, 2]
	 *           [true, 1]
	 */
	public function testAFailureIsAnErrorAndAHungServiceIsLeftAlone( bool $timedOut, int $asked ): void {
		$this->failure = new ServiceException( 'No answer', $timedOut );
		for ( $attempt = 0; $attempt < 2; $attempt++ ) {
			try {
				$this->check();
				$this->fail( 'A failure must not look like a clean answer' );
			} catch ( ApiUsageException $error ) {
				$this->assertApiErrorCode( 'dejawiki-unavailable', $error );
			}
		}
		$this->assertCount( $asked, $this->requests );
	}

	private function check( array $params = [] ): array {
		$params += [ 'action' => 'dejawikicheck', 'title' => 'Draft', 'text' => 'Some words' ];
		$author = $this->getServiceContainer()->getUserFactory()->newFromId( $this->getTestUser()->getUser()->getId() );
		return $this->doApiRequest( $params, null, false, $author )[0]['dejawikicheck'];
	}

	private function hide( callable $isHidden ): void {
		$this->setTemporaryHook(
			'getUserPermissionsErrors',
			static function ( $title, $user, $action, &$result ) use ( $isHidden ): bool {
				$result = $isHidden( $title ) ? 'badaccess-group0' : $result;
				return !$isHidden( $title );
			}
		);
	}

	private function suggest( string $title, int $words = 40 ): void {
		$revision = $this->editPage( $title, 'Some words' )->getNewRevision();
		$this->suggestions[] = [
			'page_id' => $revision->getPageId(),
			'revision_id' => $revision->getId(),
			'title' => $title,
			'kind' => 'copy',
			'words' => $words,
			'dimensions' => [ 'content' => 1, 'structure' => 1, 'style' => 1 ],
			'passages' => [ [ 'section' => 'History', 'quotation' => false ]
				+ array_fill_keys( [ 'draft', 'source' ], [ 0, 10 ] )
				+ array_fill_keys( [ 'draft_text', 'source_text' ], 'Some words' )
				+ array_fill_keys( [ 'draft_shared', 'source_shared' ], [ [ 0, 10 ] ] ) ],
		];
	}

	private function answer( array $request ): array {
		$this->requests[] = $request;
		if ( $this->failure ) {
			throw $this->failure;
		}
		$suggestions = array_values( array_filter(
			$this->suggestions,
			static fn ( array $one ): bool => !in_array( $one['page_id'], $request['policy']['excluded_pages'] )
		) );
		return [
			'status' => 'checked',
			'suggestions' => $suggestions,
			'candidates' => array_column( $suggestions, 'page_id' ),
			'related' => [],
			'explanation' => [],
		];
	}
}
