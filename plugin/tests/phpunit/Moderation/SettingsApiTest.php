<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Moderation;

use MediaWiki\Api\ApiUsageException;
use MediaWiki\Utils\MWTimestamp;

/**
 * @group Database
 * @covers \MediaWiki\Extension\DejaWiki\Api\ApiConfigure
 * @covers \MediaWiki\Extension\DejaWiki\Api\ApiPreview
 */
class SettingsApiTest extends ModerationTestCase {
	public function testANamespacesThresholdsOverrideTheWikisInEachPolicy(): void {
		$this->configure( [
			'hintThreshold' => 0.6,
			'namespaceHintThresholds' => [ NS_MAIN => 0.8 ],
			'namespaceQueueThresholds' => [ NS_HELP => 0.1 ],
			'minWords' => 20,
		] );
		$settings = $this->service( 'SettingsStore' )->get();
		$policies = [
			$settings->hintPolicy( NS_MAIN ),
			$settings->hintPolicy( NS_HELP ),
			$settings->queuePolicy( NS_MAIN ),
			$settings->queuePolicy( NS_HELP ),
		];
		$this->assertSame( [ 0.8, 0.6, 0.2, 0.1 ], array_column( $policies, 'threshold' ) );
		$this->assertSame( [ 20, 20, 30, 30 ], array_column( $policies, 'min_words' ) );
	}

	public function testTheConfiguredModeHoldsUntilAnAdminChoosesAnother(): void {
		$this->configure( [ 'minWords' => 30 ] );
		$this->overrideConfigValue( 'DejaWikiMode', 'silent' );
		$sees = fn (): array => array_map(
			$this->service( 'SettingsStore' )->get()->showsHintsTo( ... ),
			[ $this->getTestUser()->getUser(), $this->getTestSysop()->getUser() ]
		);
		$this->assertSame( [ false, false ], $sees() );
		$this->configure( [ 'mode' => 'moderators' ] );
		$this->assertSame( [ false, true ], $sees() );
	}

	public function testWrongSettingsAreRefusedAndLeaveNoVersion(): void {
		$wrong = [
			[ 'mode' => 'loud' ], [ 'queueThreshold' => 70 ], [ 'hintThreshold' => '0.5' ], [ 'minWords' => 0 ],
			[ 'namespaceQueueThresholds' => [ 999 => 0.5 ] ], [ 'excludedPages' => 'Main Page' ], [ 'code' => 1 ],
			[ 'families' => [ 'Notes *' ] ], [ 'boilerplate' => [ ' ' ] ], [ 'model' => [ 'version' => 'x' ] ],
			[ 'boilerplate' => [ str_repeat( 'long ', 50000 ) ] ], [ 'colour' => 'blue' ], [ 1, 2 ],
		];
		foreach ( $wrong as $settings ) {
			try {
				$this->configure( $settings );
				$this->fail( 'Taken: ' . json_encode( $settings ) );
			} catch ( ApiUsageException $error ) {
				$this->assertStringStartsWith(
					'dejawiki-settings-',
					$error->getStatusValue()->getMessages()[0]->getKey()
				);
			}
		}
		$this->assertSame( 0, $this->ask( 'dejawikisettings' )['version'] );
	}

	public function testARollbackIsANewVersionAndTheHistorySaysWhatEachChanged(): void {
		$first = $this->configure( [ 'minWords' => 30 ], [ 'reason' => 'Too many' ] );
		$this->assertNull( $this->configure( [ 'minWords' => 30 ] ) );
		$this->configure( [ 'minWords' => 40, 'code' => true ] );
		$this->write( 'dejawikiconfigure', [ 'rollback' => $first ] );
		$history = $this->ask( 'dejawikisettings', [ 'history' => 10 ] )['history'];
		$this->assertEquals(
			[ [ 'minWords' => 30, 'code' => false ], [ 'minWords' => 40, 'code' => true ], [ 'minWords' => 30 ] ],
			array_column( $history, 'after' )
		);
		$this->assertSame( [ 'Too many', [ 'minWords' => 15 ] ], [ $history[2]['reason'], $history[2]['before'] ] );
		$log = $this->ask( 'query', [ 'list' => 'logevents', 'letype' => 'dejawiki' ] )['logevents'];
		$this->assertSame( [ 'rollback', 'settings', 'settings' ], array_column( $log, 'action' ) );
	}

	public function testASaveThatIsBasedOnAnOlderVersionIsRefused(): void {
		$this->configure( [ 'minWords' => 30 ], [ 'basedon' => 0 ] );
		$this->expectApiErrorCode( 'dejawiki-settings-conflict' );
		$this->configure( [ 'code' => true ], [ 'basedon' => 0 ] );
	}

	public function testThePreviewGivesRatesPrecisionTheCasesThatChangeAndASuggestion(): void {
		$this->configure( [ 'queueThreshold' => 0.7 ] );
		$now = time();
		MWTimestamp::setFakeTime( $now - 2 * 86400 );
		$source = $this->save( 'Source' );
		$ids = [];
		foreach ( [ 0.4, 0.6, 0.72, 0.75, 0.8, ...array_fill( 0, 9, 0.9 ) ] as $at => $score ) {
			$ids[] = $this->report( $this->save( "Copy $at" ), $source, [ 'score' => $score ] )->id;
		}
		$this->report( $this->save( 'Credited' ), $source, [ 'quiet' => 'credited' ] );
		MWTimestamp::setFakeTime( $now );
		$this->judge( [ $ids[2], $ids[3] ], 'no', 'nothing' );
		$this->judge( array_slice( $ids, 4 ), 'yes', 'noted' );

		$raised = $this->ask( 'dejawikipreview', [ 'threshold' => '0.8', 'wanted' => 95 ] );
		$this->assertEquals(
			[
				'threshold' => 0.7,
				'cases' => 12,
				'perday' => 6,
				'verdicts' => 12,
				'right' => 10,
				'precision' => 0.8333,
			],
			$raised['present']
		);
		$this->assertEquals(
			[ 5, 1, 0.8 ],
			[ $raised['proposed']['perday'], $raised['proposed']['precision'], $raised['suggested'] ]
		);
		$this->assertSame( [ [ $ids[3], $ids[2] ], [] ], [ array_column( $raised['lost'], 'id' ), $raised['gained'] ] );
		$lowered = $this->ask( 'dejawikipreview', [ 'threshold' => '0.5' ] );
		$this->assertSame( [ $ids[1] ], array_column( $lowered['gained'], 'id' ) );
		$main = $this->ask( 'dejawikipreview', [ 'namespace' => NS_MAIN ] );
		$this->assertEquals( $raised['present'], $main['present'] );
		$elsewhere = $this->ask( 'dejawikipreview', [ 'namespace' => NS_HELP, 'wanted' => 50 ] );
		$this->assertSame( [ 0, null ], [ $elsewhere['present']['cases'], $elsewhere['suggested'] ] );
	}

	public function testAnExplanationNamesTheSettingThatKeptARevisionFromBeingChecked(): void {
		$outcomes = fn ( int $id ): array =>
			array_column( $this->ask( 'dejawikiexplain', [ 'revid' => $id ] )['decisions'], 'outcome', 'stage' );
		$style = $this->editPage( 'User:Ann/common.css', 'p {}', '', NS_MAIN, $this->getTestSysop()->getUser() );
		$this->assertSame( [ 'settings' => 'not_wikitext' ], $outcomes( $style->getNewRevision()->getId() ) );
		$this->assertSame( [ 'settings' => 'excluded' ], $outcomes( $this->save( 'Talk:Mill' )->getId() ) );
		$this->configure( [ 'mode' => 'off' ] );
		$this->assertSame( [ 'settings' => 'off' ], $outcomes( $this->save( 'Mill' )->getId() ) );
	}
}
