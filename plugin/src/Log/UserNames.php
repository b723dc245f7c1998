<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Log;

use MediaWiki\Permissions\Authority;
use MediaWiki\User\UserFactory;

/** The names of those who claimed, judged or changed something, as far as a viewer may know them. */
class UserNames {
	/** @var array<int,array{string,bool}> */
	private array $known = [];

	public function __construct( private readonly UserFactory $users ) {
	}

	/** @return string|null Null if the account is hidden from the viewer */
	public function name( Authority $viewer, int $userId ): ?string {
		if ( !isset( $this->known[$userId] ) ) {
			$user = $this->users->newFromId( $userId );
			$this->known[$userId] = [ $user->getName(), !$userId || $user->isHidden() ];
		}
		[ $name, $isHidden ] = $this->known[$userId];
		return $userId && ( !$isHidden || $viewer->isAllowed( 'hideuser' ) ) ? $name : null;
	}
}
