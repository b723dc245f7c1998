<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Admin;

use MediaWiki\Extension\DejaWiki\Events\PendingStore;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWiki\Permissions\Authority;
use MediaWiki\Permissions\PermissionStatus;
use MediaWiki\Title\TitleFactory;

/** How far behind the backend is, and what it has given up on. */
class Health {
	/** In seconds. A working backend takes a few. */
	public const WORRYING_LAG = 120;

	public function __construct(
		private readonly PendingStore $pending,
		private readonly ServiceClient $client,
		private readonly TitleFactory $titles
	) {
	}

	public function lag(): int {
		return $this->pending->lag();
	}

	/** @return array{lag:int,waiting:int,failures:array[],service:?array,error:?string} */
	public function report( Authority $viewer ): array {
		$service = $error = null;
		try {
			$service = $this->client->status();
		} catch ( ServiceException $failure ) {
			$error = $failure->getMessage();
		}
		return [
			'lag' => $this->lag(),
			'waiting' => $this->pending->count(),
			'failures' => $this->failures( $viewer ),
			'service' => $service,
			'error' => $error,
		];
	}

	/**
	 * The pages set aside. A deleted one is given by its id alone, since its error might quote it.
	 *
	 * @return array<array{pageid:int,title:?string,error:?string}>
	 */
	public function failures( Authority $viewer, int $limit = 100 ): array {
		$failures = [];
		foreach ( $this->pending->setAside() as $id => $error ) {
			$title = $this->titles->newFromID( $id );
			if ( !$title || $viewer->definitelyCan( 'read', $title ) ) {
				$failures[] = [
					'pageid' => $id,
					'title' => $title?->getPrefixedText(),
					'error' => $title ? $error : null,
				];
			}
			if ( count( $failures ) === $limit ) {
				break;
			}
		}
		return $failures;
	}

	/** @param int|null $pageId Null for every page that was set aside */
	public function retry( Authority $admin, ?int $pageId ): PermissionStatus {
		$status = PermissionStatus::newEmpty();
		if ( !$admin->authorizeAction( SettingsEditor::RIGHT, $status ) ) {
			return $status;
		}
		foreach ( $pageId === null ? array_keys( $this->pending->setAside() ) : [ $pageId ] as $id ) {
			$this->pending->retry( $id );
		}
		return $status;
	}
}
