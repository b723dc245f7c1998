<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend;

use InvalidArgumentException;
use MediaWiki\Extension\DejaWiki\Cases\CaseRecorder;
use MediaWiki\Extension\DejaWiki\Events\Leases;
use MediaWiki\Extension\DejaWiki\Events\PendingStore;

/** Takes in what a worker found. The cases are written and the rows cleared in the request's one transaction. */
class Receiver {
	public function __construct(
		private readonly PendingStore $pending,
		private readonly Leases $leases,
		private readonly CaseRecorder $recorder
	) {
	}

	/**
	 * An outcome is ignored if it comes twice, or after another worker has taken the page over.
	 *
	 * @param array{page_id:int,reports?:array[],error?:?string,outage?:bool} $outcome
	 * @return bool Whether the page has changed again in the meantime
	 * @throws InvalidArgumentException
	 */
	public function finish( string $token, array $outcome ): bool {
		$pageId = (int)( $outcome['page_id'] ?? 0 );
		$rows = $pageId ? $this->leases->held( $pageId, $token ) : [];
		if ( !$rows ) {
			return false;
		}
		if ( isset( $outcome['error'] ) ) {
			$this->leases->release( $rows, (string)$outcome['error'], (bool)( $outcome['outage'] ?? false ) );
			return false;
		}
		foreach ( (array)( $outcome['reports'] ?? [] ) as $report ) {
			$this->record( (array)$report, $pageId );
		}
		$this->leases->clear( $rows );
		return (bool)$this->leases->available( $pageId );
	}

	/** @throws InvalidArgumentException */
	public function record( array $report, ?int $leasedId = null ): void {
		$pageId = (int)( $report['page_id'] ?? 0 );
		$this->recorder->record( $pageId, $report );

		// The other page may have lost the text, and had its turn, before the case was there to settle.
		$pinned = [];
		foreach ( $report['findings'] ?? [] as $finding ) {
			$pinned[$pageId] = $finding['revision_id'];
			$pinned[$finding['suggestion']['page_id']] = $finding['suggestion']['revision_id'];
		}
		unset( $pinned[$leasedId] );
		$this->pending->touchChanged( $pinned );
	}
}
