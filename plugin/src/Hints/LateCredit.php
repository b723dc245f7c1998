<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\CommentStore\CommentStoreComment;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Permissions\Authority;
use MediaWiki\Permissions\PermissionStatus;
use MediaWiki\Storage\PageUpdaterFactory;
use MediaWiki\User\TempUser\TempUserConfig;
use StatusValue;

/** Gives a case's credit late, with a revision that changes no text. The workers then settle the case. */
class LateCredit {
	public function __construct(
		private readonly HintAccess $access,
		private readonly CaseStore $cases,
		private readonly CaseViewer $viewer,
		private readonly Readership $readership,
		private readonly PageUpdaterFactory $updaters,
		private readonly TempUserConfig $temporaryAccounts
	) {
	}

	/** Null alike for a case that is closed, hidden or not there. */
	public function waitingCase( Authority $viewer, int $id ): ?VisibleCase {
		$visible = $this->access->mayAsk( $viewer ) ? $this->viewer->one( $viewer, $this->cases->get( $id ) ) : null;
		return $visible?->case->state->isWaiting() ? $visible : null;
	}

	/** A wiki with temporary accounts stores no edit under an IP address. */
	public function needsAccount(): bool {
		return $this->temporaryAccounts->isEnabled();
	}

	/** @return string|null Null if the copy's history may not name the original */
	public function summary( VisibleCase $case ): ?string {
		$original = $case->original();
		return $this->readership->mayName( $original->title, $case->copy()->title )
			? Remedies::credit( $original->title, $original->id )
			: null;
	}

	public function give( Authority $author, VisibleCase $case ): StatusValue {
		$page = $case->copy()->title;
		$summary = $this->summary( $case );
		if ( $summary === null ) {
			return StatusValue::newFatal( 'apierror-dejawiki-unnameable' );
		}
		if ( $this->needsAccount() && !$author->isRegistered() ) {
			return StatusValue::newFatal( 'apierror-mustbeloggedin-generic' );
		}
		$permission = PermissionStatus::newEmpty();
		if ( !$author->authorizeWrite( 'edit', $page, $permission ) ) {
			return $permission;
		}
		$updater = $this->updaters->newPageUpdater( $page, $author->getUser() );
		if ( $updater->grabParentRevision()?->getComment()?->text === $summary ) {
			// The request was sent twice.
			return StatusValue::newGood();
		}
		$updater->setForceEmptyRevision( true )
			->saveRevision( CommentStoreComment::newUnsavedComment( $summary ), EDIT_UPDATE );
		return $updater->getStatus();
	}
}
