<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Tests\Moderation;

use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Permissions\Authority;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Tests\Api\ApiTestCase;

/** Opens cases as the backend would, and works on them through the API. */
abstract class ModerationTestCase extends ApiTestCase {
	protected const TEXT = 'The oldest mill was built beside a shallow ford, where the river drops three metres.';

	private int $edits = 0;

	protected function service( string $name ): object {
		return $this->getServiceContainer()->get( "DejaWiki.$name" );
	}

	protected function save( string $title, ?Authority $editor = null, string $more = '' ): RevisionRecord {
		return $this->editPage(
			$title,
			self::TEXT . ' ' . ++$this->edits . $more,
			'',
			NS_MAIN,
			$editor
		)->getNewRevision();
	}

	/** @param array $details Fields of the finding or of its suggestion, and the passage's `text` */
	protected static function finding( RevisionRecord $page, RevisionRecord $source, array $details = [] ): array {
		$passage = [ 'section' => '' ];
		foreach ( [ 'draft', 'source' ] as $side ) {
			$passage += [
				$side => [ 0, 20 ],
				"{$side}_text" => $details['text'] ?? self::TEXT,
				"{$side}_shared" => [],
			];
		}
		return $details + [
			'revision_id' => $page->getId(),
			'first' => 'source',
			'situation' => 'uncredited_copy',
			'suggestion' => $details + [
				'page_id' => $source->getPageId(),
				'revision_id' => $source->getId(),
				'score' => 0.9,
				'kind' => 'copy',
				'words' => 50,
				'dimensions' => [ 'content' => 1, 'structure' => 1, 'style' => 1 ],
				'coverage' => [ 'draft' => 1, 'source' => 0.5 ],
				'passages' => [ $passage ],
			],
		];
	}

	protected function report(
		RevisionRecord $page,
		RevisionRecord $source,
		array $details = [],
		array $report = []
	): ?DuplicateCase {
		$this->service( 'CaseRecorder' )
			->record( $page->getPageId(), $report + [ 'findings' => [ self::finding( $page, $source, $details ) ] ] );
		$pair = DuplicateCase::pair( $page->getPageId(), $source->getPageId() );
		return $this->service( 'CaseStore' )->lock( [ 'dwc_pair' => $pair ] )[0] ?? null;
	}

	/** @return int The number of a case between two new pages */
	protected function open( string $title, array $details = [], ?string $source = null ): int {
		$original = $this->save( $source ?? "$title, the source" );
		return $this->report( $this->save( $title ), $original, $details )->id;
	}

	protected function standing( int $id ): string {
		$case = $this->service( 'CaseStore' )->get( $id );
		return trim( "{$case->state->value} $case->reason" );
	}

	protected function ask( string $action, array $params = [], ?Authority $user = null ): array {
		return $this->doApiRequest( [ 'action' => $action ] + $params, null, false, $user )[0][$action];
	}

	protected function write( string $action, array $params, ?Authority $user = null ): array {
		return $this->doApiRequestWithToken( [ 'action' => $action ] + $params, null, $user )[0][$action];
	}

	protected function moderate( int|array $ids, string $do, array $params = [], ?Authority $user = null ): array {
		return $this->write(
			'dejawikimoderate',
			[ 'ids' => implode( '|', (array)$ids ), 'do' => $do ] + $params,
			$user
		);
	}

	protected function judge( int|array $ids, string $right, string $done, array $params = [] ): array {
		return $this->moderate( $ids, 'verdict', [ 'right' => $right, 'done' => $done ] + $params );
	}

	protected function configure( array $settings, array $params = [] ): ?int {
		return $this->write( 'dejawikiconfigure', [ 'settings' => json_encode( $settings ) ] + $params )['version'];
	}
}
