<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Authors;

use MediaWiki\Tests\Api\ApiTestCase;

/**
 * @group Database
 * @covers \MediaWiki\Extension\DejaWiki\Api\ApiPanel
 */
class ApiPanelTest extends ApiTestCase {

	protected function setUp(): void {
		parent::setUp();
		$this->overrideConfigValue( 'DejaWikiMode', 'everyone' );
	}

	/** @dataProvider provideOrders */
	public function testEachSideOfACaseIsToldItsOwnRole( string $first, array $checked, array $found ): void {
		$this->openCase( $first );
		$told = fn ( string $title ): array => array_values(
			array_intersect_key( $this->panel( $title )['cases'][0], [ 'title' => 1, 'role' => 1, 'creditable' => 1 ] )
		);
		$this->assertSame( [ 'Found', ...$checked ], $told( 'Checked' ) );
		$this->assertSame( [ 'Checked', ...$found ], $told( 'Found' ) );
	}

	public static function provideOrders(): array {
		return [
			[ 'source', [ 'copy', true ], [ 'original', false ] ],
			[ 'page', [ 'original', false ], [ 'copy', true ] ],
			[ 'unknown', [ 'unknown', true ], [ 'unknown', false ] ],
		];
	}

	public function testASilentTrialShowsNeitherPanelNorCase(): void {
		$this->openCase( 'source' );
		$this->overrideConfigValue( 'DejaWikiMode', 'silent' );
		$this->assertSame( [ 'enabled' => false, 'cases' => [], 'html' => '' ], $this->panel( 'Checked' ) );
	}

	public function testACaseWhoseSourceWasDeletedIsNotListed(): void {
		$this->openCase( 'source' );
		$this->deletePage( $this->getExistingTestPage( 'Found' ) );
		$this->assertSame( [ 'enabled' => true, 'cases' => [], 'html' => '' ], $this->panel( 'Checked' ) );
	}

	private function panel( string $title ): array {
		return $this->doApiRequest( [ 'action' => 'dejawikipanel', 'title' => $title ] )[0]['dejawikipanel'];
	}

	private function openCase( string $first ): void {
		$found = $this->editPage( 'Found', 'Some words' )->getNewRevision();
		$checked = $this->editPage( 'Checked', 'Some words' )->getNewRevision();
		$finding = [
			'revision_id' => $checked->getId(),
			'first' => $first,
			'situation' => 'uncredited_copy',
			'suggestion' => [
				'page_id' => $found->getPageId(),
				'revision_id' => $found->getId(),
				'kind' => 'copy',
				'score' => 1,
				'words' => 40,
				'dimensions' => [ 'content' => 1, 'structure' => 1, 'style' => 1 ],
				'coverage' => [ 'draft' => 1, 'source' => 1 ],
				'passages' => [ [ 'draft' => [ 0, 10 ], 'source' => [ 0, 10 ] ] ],
			],
		];
		$this->getServiceContainer()->get( 'DejaWiki.CaseRecorder' )
			->record( $checked->getPageId(), [ 'findings' => [ $finding ] ] );
	}
}
