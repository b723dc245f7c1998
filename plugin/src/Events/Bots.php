<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Events;

use MediaWiki\Permissions\GroupPermissionsLookup;
use MediaWiki\User\UserGroupManager;
use MediaWiki\User\UserIdentity;

/** Tells bots by their groups. PermissionManager would cut anyone's rights down to the present session's grants. */
class Bots {
	public function __construct(
		private readonly GroupPermissionsLookup $permissions,
		private readonly UserGroupManager $groups
	) {
	}

	public function has( ?UserIdentity $user ): bool {
		return $user?->isRegistered() && array_intersect(
			$this->permissions->getGroupsWithPermission( 'bot' ),
			$this->groups->getUserGroups( $user )
		);
	}
}
