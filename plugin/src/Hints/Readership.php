<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Linker\LinkTarget;
use MediaWiki\Permissions\PermissionManager;
use MediaWiki\User\UserFactory;
use Wikimedia\ScopedCallback;

/**
 * Whether one page's title may be written onto another, in its text or its history.
 */
class Readership {

	public function __construct(
		private readonly PermissionManager $permissions,
		private readonly UserFactory $users
	) {
	}

	/**
	 * Whether everyone who can read $page can read $source.
	 *
	 * A permission hook cannot be asked whom it admits. So this holds only for a source that is public,
	 * or that asks no more than the `read` right while the page is not public either.
	 */
	public function mayName( LinkTarget $source, LinkTarget $page ): bool {
		$visitor = $this->users->newAnonymous();
		if ( $this->permissions->userCan( 'read', $visitor, $source ) ) {
			return true;
		}
		if ( $this->permissions->userCan( 'read', $visitor, $page ) ) {
			return false;
		}
		$admission = $this->permissions->addTemporaryUserRights( $visitor, 'read' );
		$isOpenToMembers = $this->permissions->userCan( 'read', $visitor, $source );
		ScopedCallback::consume( $admission );
		return $isOpenToMembers;
	}
}
