<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Moderation;

use MediaWiki\Deferred\DeferredUpdates;
use MediaWiki\Extension\DejaWiki\Queue\FamilyPattern;
use MediaWiki\Utils\MWTimestamp;

/**
 * @group Database
 * @covers \MediaWiki\Extension\DejaWiki\Api\ApiQueryCases
 * @covers \MediaWiki\Extension\DejaWiki\Api\ApiModerate
 */
class QueueApiTest extends ModerationTestCase {
	private function listing( array $params = [] ): array {
		return $this->doApiRequest( [ 'action' => 'query', 'list' => 'dejawikicases' ] + $params )[0];
	}

	private function ids( array $params = [] ): array {
		return array_column( $this->listing( $params )['query']['dejawikicases'] ?? [], 'id' );
	}

	/** @return int[][] The ids in each answer, through every continuation */
	private function pages( array $params ): array {
		$pages = [];
		$continue = [];
		do {
			$answer = $this->listing( $params + $continue );
			$pages[] = array_column( $answer['query']['dejawikicases'], 'id' );
			$continue = $answer['continue'] ?? [];
		} while ( $continue );
		return $pages;
	}

	private static function refusals( array $answer ): array {
		return array_column( $answer['refused'], 'code' );
	}

	public function testTheWorstComeFirstAndPagingStepsOverHiddenCases(): void {
		$ids = [];
		$sizes = [ 'A' => 20, 'Secret 1' => 90, 'B' => 60, 'Secret 2' => 40, 'C' => 60, 'Secret 3' => 10 ];
		foreach ( $sizes as $title => $words ) {
			$ids[$title] = $this->open( $title, [ 'words' => $words ] );
		}
		$this->setTemporaryHook(
			'getUserPermissionsErrors',
			static function ( $title, $user, $action, &$result ): bool {
				$result = str_starts_with( $title->getText(), 'Secret' ) ? 'badaccess-group0' : $result;
				return $result !== 'badaccess-group0';
			}
		);
		$this->assertSame( [ [ $ids['C'] ], [ $ids['B'] ], [ $ids['A'] ] ], $this->pages( [ 'dwclimit' => 1 ] ) );
	}

	public function testSeveralStatesArePagedAsOneList(): void {
		$ids = [];
		foreach ( [ 0.9, 0.4, 0.8, 0.3, 0.95 ] as $at => $score ) {
			$words = (int)( ( 1000 - 200 * $at ) / $score );
			$ids[] = $this->open( "Page $at", [ 'score' => $score, 'words' => $words ] );
		}
		foreach ( [ 'worst' => $ids, 'newest' => array_reverse( $ids ) ] as $order => $expected ) {
			$params = [ 'dwcstate' => 'below|open', 'dwcorder' => $order, 'dwclimit' => 2 ];
			$this->assertSame( array_chunk( $expected, 2 ), $this->pages( $params ), $order );
		}
	}

	public function testEachFilterNarrowsTheList(): void {
		MWTimestamp::setFakeTime( time() - 3 * 86400 );
		$old = $this->open( 'Old', [ 'words' => 900 ] );
		MWTimestamp::setFakeTime( false );
		$editor = $this->getMutableTestUser()->getUser();
		$source = $this->save( 'Source', null, '[[Category:Water mills]]' );
		$wanted = $this->report( $this->save( 'Help:Copy', $editor ), $source, [ 'kind' => 'translation' ] )->id;
		DeferredUpdates::doUpdates();
		$this->assertSame( [ $old, $wanted ], $this->ids() );
		$this->assertSame( [ $wanted, $old ], $this->ids( [ 'dwcorder' => 'newest' ] ) );
		$filters = [
			'dwckind' => 'translation',
			'dwcnamespace' => NS_HELP,
			'dwccategory' => 'water_mills',
			'dwceditor' => $editor->getName(),
			'dwcdays' => 1,
			'dwcpage' => 'Source',
		];
		foreach ( $filters as $name => $value ) {
			$this->assertSame( [ $wanted ], $this->ids( [ $name => $value ] ), $name );
		}
		$misses = [ 'dwcstate' => 'dismissed', 'dwcbacklog' => 1, 'dwceditor' => 'Nobody', 'dwccategory' => '<' ];
		foreach ( $misses as $name => $value ) {
			$this->assertSame( [], $this->ids( [ $name => $value ] ), $name );
		}
	}

	public function testVerdictsAreLoggedAndUndoneToTheStateBefore(): void {
		$ids = [ $this->open( 'A' ), $this->open( 'B', [ 'score' => 0.4 ] ) ];
		$this->assertEqualsCanonicalizing( $ids, $this->judge( $ids, 'no', 'nothing' )['done'] );
		$this->assertSame( [ 'dejawiki-moderate-judged' ], self::refusals( $this->judge( $ids[0], 'yes', 'merged' ) ) );
		$this->assertSame( [ 'dismissed', 'dismissed' ], array_map( $this->standing( ... ), $ids ) );
		$this->moderate( $ids, 'undo' );
		$this->assertSame( [ 'open', 'below' ], array_map( $this->standing( ... ), $ids ) );
		$this->assertSame( [ 'dejawiki-moderate-noverdict' ], self::refusals( $this->moderate( $ids[0], 'undo' ) ) );
		$log = $this->ask(
			'query',
			[ 'list' => 'logevents', 'letitle' => "Special:DuplicateQueue/$ids[0]" ]
		)['logevents'];
		$this->assertSame( [ 'undo', 'verdict' ], array_column( $log, 'action' ) );
		$this->assertSame( [ 'case' => $ids[0], 'right' => 'no', 'done' => 'nothing' ], $log[1]['params'] );
	}

	public function testAClaimKeepsOthersOffUntilTheyTakeOverOrAnHourPasses(): void {
		[ $first, $second ] = [ $this->open( 'A' ), $this->open( 'B' ) ];
		$other = $this->getMutableTestUser( [ 'sysop' ] )->getUser();
		$this->moderate( [ $first, $second ], 'claim', [], $other );
		$this->assertSame( [ 'dejawiki-moderate-claimed' ], self::refusals( $this->judge( $first, 'yes', 'noted' ) ) );
		$this->assertSame( [], $this->moderate( $first, 'claim' )['done'] );
		$this->moderate( $first, 'takeover' );
		$this->assertSame( [ $first ], $this->judge( [ $first, $second ], 'yes', 'noted' )['done'] );
		MWTimestamp::setFakeTime( time() + 3700 );
		$this->assertSame( [ $second ], $this->judge( $second, 'yes', 'noted' )['done'] );
	}

	public function testBoilerplateSilencesItsKindUntilItIsUndone(): void {
		$ids = [
			$this->open( 'A' ),
			$this->open( 'B', [ 'text' => strtoupper( substr( self::TEXT, 4 ) ) ] ),
			$this->open(
				'C',
				[ 'text' => self::TEXT . ' Its owners dug a channel through the meadow to feed a wheel.' ]
			),
		];
		$this->judge( $ids[0], 'yes', 'boilerplate' );
		$this->assertSame( [ 'dismissed', 'quiet boilerplate', 'open' ], array_map( $this->standing( ... ), $ids ) );
		$this->assertSame( [ self::TEXT ], $this->service( 'SettingsStore' )->get()->hintPolicy( 0 )['boilerplate'] );
		$this->moderate( $ids[0], 'undo' );
		$this->assertSame( [ 'open', 'open', 'open' ], array_map( $this->standing( ... ), $ids ) );
		$this->assertSame( [], $this->service( 'SettingsStore' )->get()->hintPolicy( 0 )['boilerplate'] );
	}

	public function testACaseThatIsUndoneTogetherWithTheRuleThatQuietedItOpens(): void {
		$ids = [ $this->open( 'A' ), $this->open( 'B' ) ];
		$this->judge( $ids[0], 'yes', 'boilerplate' );
		$this->judge( $ids[1], 'yes', 'nothing' );
		$this->moderate( $ids, 'undo' );
		$this->assertSame( [ 'open', 'open' ], array_map( $this->standing( ... ), $ids ) );
	}

	public function testACaseThatHasLostItsTextMakesNoBoilerplate(): void {
		$id = $this->open( 'A' );
		$this->write( 'delete', [ 'title' => 'A' ] );
		$this->write( 'undelete', [ 'title' => 'A' ] );
		$this->assertSame( [ 'dejawiki-evidence-gone' ], self::refusals( $this->judge( $id, 'yes', 'boilerplate' ) ) );
	}

	public function testAFamilyNeedsAPatternThatFitsBothTitlesAndSilencesOnlyPairsWithin(): void {
		$ids = [
			$this->open( 'Notes 2', [], 'Notes 1' ),
			$this->open( 'Notes 4', [], 'Notes 3' ),
			$this->open( 'Notes 5', [], 'Mill' ),
		];
		foreach ( [ '', '*', 'Notes 2', 'Mills *', str_repeat( 'No*', 20000 ) ] as $pattern ) {
			$answer = $this->judge( $ids[0], 'yes', 'family', [ 'pattern' => $pattern ] );
			$this->assertSame( [ 'dejawiki-moderate-badpattern' ], self::refusals( $answer ) );
		}
		$this->judge( $ids[0], 'yes', 'family', [ 'pattern' => 'Notes_**' ] );
		$this->assertSame( [ 'dismissed', 'quiet family', 'open' ], array_map( $this->standing( ... ), $ids ) );
		$this->assertSame( [ [ 'Notes *' ] ], $this->service( 'SettingsStore' )->get()->queuePolicy( 0 )['families'] );
		$listed = $this->listing( [ 'dwcids' => "$ids[0]|$ids[1]", 'dwcprop' => 'rules' ] )['query']['dejawikicases'];
		$this->assertSame( [ $ids[1] => [], $ids[0] => [ 'Notes *' ] ], array_column( $listed, 'rules', 'id' ) );
	}

	public function testAFamilysPatternIsSuggestedFromWholeWords(): void {
		$this->assertSame(
			'Census of * (towns)',
			FamilyPattern::suggest( 'Census of 1901 (towns)', 'Census of 1911 (towns)' )
		);
		$this->assertSame( '*年人口', FamilyPattern::suggest( '1901年人口', '1911年人口' ) );
		$this->assertSame( '', FamilyPattern::suggest( 'Millpond', 'Millstone' ) );
	}

	public function testABlockedModeratorIsRefused(): void {
		$id = $this->open( 'A' );
		$blocked = $this->getMutableTestUser( [ 'sysop' ] )->getUser();
		$this->write( 'block', [ 'user' => $blocked->getName() ] );
		$blocked->clearInstanceCache();
		$this->expectApiErrorCode( 'blocked' );
		$this->moderate( $id, 'claim', [], $blocked );
	}
}
