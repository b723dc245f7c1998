<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Moderation;

use InvalidArgumentException;
use MediaWiki\Deferred\DeferredUpdates;
use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Extension\DejaWiki\Cases\Situation;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Utils\MWTimestamp;

/**
 * @group Database
 * @covers \MediaWiki\Extension\DejaWiki\Cases\CaseRecorder
 * @covers \MediaWiki\Extension\DejaWiki\Cases\Succession
 */
class CaseRecorderTest extends ModerationTestCase {
	private array $announced = [];

	protected function setUp(): void {
		parent::setUp();
		$this->setTemporaryHook( 'DejaWikiCaseOpened', function ( DuplicateCase $case ): void {
			$this->announced[] = $case->id;
		} );
	}

	private function settle( DuplicateCase $case, string $reason ): void {
		$this->service( 'CaseRecorder' )
			->record( $case->pageId, [ 'settled' => [ [ 'case_id' => $case->id, 'reason' => $reason ] ] ] );
	}

	public function testAPairHasOneCaseAndOneNoticeHoweverOftenItIsReported(): void {
		[ $source, $copy ] = [ $this->save( 'Source' ), $this->save( 'Copy' ) ];
		$case = $this->report( $copy, $source );
		$this->assertEquals( $case, $this->report( $copy, $source ) );
		$worse = $this->report( $this->save( 'Copy' ), $source, [ 'words' => 200 ] );
		$this->assertSame( [ $case->id, 200 ], [ $worse->id, $worse->figures['words'] ] );
		$this->assertSame( 200, $this->report( $this->save( 'Copy' ), $source )->figures['words'] );
		DeferredUpdates::doUpdates();
		$this->assertSame( [ $case->id ], $this->announced );
	}

	public function testTheCopysOwnFindingStandsInWhicheverOrderTwinsAreChecked(): void {
		foreach ( [ 'A' => [ 0, 1 ], 'B' => [ 1, 0 ] ] as $name => $order ) {
			[ $source, $copy ] = [ $this->save( "Source $name" ), $this->save( "Copy $name" ) ];
			$reports = [ [ $copy, $source, [ 'quiet' => 'credited' ] ], [ $source, $copy, [ 'first' => 'page' ] ] ];
			$this->report( ...$reports[$order[0]] );
			$case = $this->report( ...$reports[$order[1]] );
			$this->assertSame(
				[ $copy->getPageId(), 'quiet credited' ],
				[ $case->pageId, $this->standing( $case->id ) ]
			);
		}
	}

	public function testAMatchBelowItsNamespacesThresholdIsKeptForAMonth(): void {
		$this->configure( [ 'namespaceQueueThresholds' => [ NS_HELP => 0.95 ] ] );
		$below = $this->open( 'Help:Copy' );
		$this->assertSame(
			[ 'below', 'open' ],
			[ $this->standing( $below ), $this->standing( $this->open( 'Copy' ) ) ]
		);
		MWTimestamp::setFakeTime( time() + 31 * 86400 );
		$this->open( 'Later' );
		$this->assertNull( $this->service( 'CaseStore' )->get( $below ) );
		$this->assertSame( [], $this->service( 'CaseStore' )->evidence( $below )['passages'] );
	}

	public function testTheFloodBrakeHoldsCasesUntilTheyAreReleasedOrTheHourIsOver(): void {
		$this->configure( [ 'floodLimit' => 2 ] );
		$ids = array_map( $this->open( ... ), [ 'A', 'B', 'C' ] );
		$this->assertSame( [ 'open', 'open', 'held' ], array_map( $this->standing( ... ), $ids ) );
		DeferredUpdates::doUpdates();
		$this->assertSame( array_slice( $ids, 0, 2 ), $this->announced );
		$this->assertSame( [ $ids[2] ], $this->moderate( $ids, 'release' )['done'] );
		MWTimestamp::setFakeTime( time() + 3700 );
		$this->assertSame( [ 'open', 'open' ], array_map( $this->standing( ... ), [ $ids[2], $this->open( 'D' ) ] ) );
	}

	/** @dataProvider provideVerdicts */
	public function testAJudgedPairReturnsOnlyIfItsTextHadBeenTakenAway( string $done, string $after ): void {
		[ $source, $copy ] = [ $this->save( 'Source' ), $this->save( 'Copy' ) ];
		$id = $this->report( $copy, $source )->id;
		$this->judge( $id, 'yes', $done );
		$this->assertNotNull( $this->report( $copy, $source )->verdict );
		$this->report( $this->save( 'Copy' ), $source, [ 'words' => 500 ] );
		$this->assertSame( $after, $this->standing( $id ) );
	}

	public static function provideVerdicts(): array {
		return [ [ 'nothing', 'dismissed' ], [ 'credited', 'resolved' ], [ 'removed', 'open' ] ];
	}

	public function testASettledCaseReopensForNewsButNotForARepeatedReport(): void {
		[ $source, $copy ] = [ $this->save( 'Source' ), $this->save( 'Copy' ) ];
		$case = $this->report( $copy, $source );
		$this->settle( $case, 'removed' );
		$this->report( $copy, $source );
		$this->assertSame( 'settled removed', $this->standing( $case->id ) );
		$this->report( $this->save( 'Copy' ), $source, [ 'quiet' => 'revert' ] );
		$this->assertSame( 'open', $this->standing( $case->id ) );
		$this->settle( $case, 'credited' );
		$this->report( $this->save( 'Copy' ), $source );
		$this->assertSame( 'settled credited', $this->standing( $case->id ) );
	}

	public function testOtherSharedTextTakesThePlaceOfTextThatWasRemoved(): void {
		$source = $this->save( 'Source' );
		$id = $this->report( $this->save( 'Copy' ), $source )->id;
		$settled = [ 'settled' => [ [ 'case_id' => $id, 'reason' => 'removed' ] ] ];
		$case = $this->report( $this->save( 'Copy' ), $source, [ 'words' => 20 ], $settled );
		$this->assertSame( [ State::Open, 20 ], [ $case->state, $case->figures['words'] ] );
	}

	public function testALaterDisagreementMakesACaseWorse(): void {
		$case = $this->report( $this->save( 'Copy' ), $this->save( 'Source' ) );
		$disagreements = [ [ 'draft' => 'in 1604', 'source' => 'in 1640' ] ];
		$this->service( 'CaseRecorder' )->record( $case->sourceId, [
			'revised' => [ [ 'case_id' => $case->id, 'situation' => 'split', 'disagreements' => $disagreements ] ],
		] );
		$revised = $this->service( 'CaseStore' )->get( $case->id );
		$this->assertSame( [ Situation::Split, 2 * $case->priority ], [ $revised->situation, $revised->priority ] );
		$this->assertSame( $disagreements, $this->service( 'CaseStore' )->evidence( $case->id )['disagreements'] );
	}

	public function testDeletionClosesACaseAndTakesItsTextAndRestorationReopensIt(): void {
		[ $source, $copy ] = [ $this->save( 'Source' ), $this->save( 'Copy' ) ];
		$id = $this->report( $copy, $source )->id;
		$this->write( 'delete', [ 'title' => 'Source' ] );
		$this->report( $copy, $source );
		$this->assertSame( 'settled deleted', $this->standing( $id ) );
		$this->assertSame( [], $this->service( 'CaseStore' )->evidence( $id )['passages'] );
		$this->write( 'undelete', [ 'title' => 'Source' ] );
		$this->report( $source, $copy, [ 'quiet' => 'revert', 'first' => 'page' ] );
		$this->assertSame( 'open', $this->standing( $id ) );
	}

	public function testAnAuditFillsTheBacklogSilentlyAndLeavesLiveCasesAlone(): void {
		[ $source, $old, $live ] = array_map( $this->save( ... ), [ 'Source', 'Old', 'Live' ] );
		$liveId = $this->report( $live, $source )->id;
		$this->assertTrue( $this->report( $old, $source, [], [ 'backlog' => true ] )->backlog );
		$this->assertFalse( $this->report( $live, $source, [ 'words' => 99 ], [ 'backlog' => true ] )->backlog );
		DeferredUpdates::doUpdates();
		$this->assertSame( [ $liveId ], $this->announced );
	}

	public function testNothingIsRecordedOfAnExcludedPageOrWhileSwitchedOff(): void {
		[ $source, $copy ] = [ $this->save( 'Source' ), $this->save( 'Copy' ) ];
		$this->assertNull( $this->report( $this->save( 'Talk:Copy' ), $source ) );
		$this->configure( [ 'excludedPages' => [ $source->getPageId() ] ] );
		$this->assertNull( $this->report( $copy, $source ) );
		$this->configure( [ 'excludedPages' => [], 'mode' => 'off' ] );
		$this->assertNull( $this->report( $copy, $source ) );
	}

	public function testAMalformedReportWritesNothing(): void {
		[ $source, $copy ] = [ $this->save( 'Source' ), $this->save( 'Copy' ) ];
		$faults = [ [ 'score' => 'high' ], [ 'kind' => 'theft' ], [ 'quiet' => 'shy' ], [ 'coverage' => 1 ] ];
		foreach ( $faults as $fault ) {
			$findings = [ self::finding( $copy, $source ), self::finding( $copy, $source, $fault ) ];
			try {
				$this->report( $copy, $source, [], [ 'findings' => $findings ] );
				$this->fail( 'The report was taken' );
			} catch ( InvalidArgumentException ) {
				$this->assertSame( [], $this->service( 'CaseStore' )->allFor( $copy->getPageId() ) );
			}
		}
	}
}
