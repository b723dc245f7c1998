<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Maintenance;

use MediaWiki\Maintenance\Maintenance;
use MediaWiki\User\BotPassword;
use MediaWiki\User\UserRigorOptions;
use Wikimedia\Rdbms\IDBAccessObject;

/** Creates the account that the backend signs in with. It has no password of its own and cannot edit. */
class CreateBackendAccount extends Maintenance {
	private const GROUP = 'dejawiki-backend';
	private const APP_ID = 'backend';

	public function __construct() {
		parent::__construct();
		$this->requireExtension( 'DejaWiki' );
		$this->addDescription( 'Print the settings that the backend signs in with. Each run replaces the password.' );
		$this->addOption( 'name', 'The account\'s name (default: "DejaWiki backend")', false, true );
	}

	public function execute(): void {
		$services = $this->getServiceContainer();
		$name = $this->getOption( 'name', 'DejaWiki backend' );
		$user = $services->getUserFactory()->newFromName( $name, UserRigorOptions::RIGOR_CREATABLE );
		if ( !$user ) {
			$this->fatalError( "\"$name\" is not a valid user name." );
		}
		$groups = $services->getUserGroupManager();
		if ( !$user->isRegistered() ) {
			$user->addToDatabase();
			$groups->addUserToGroup( $user, self::GROUP );
		} elseif ( !in_array( self::GROUP, $groups->getUserGroups( $user ), true ) ) {
			// Whoever registered the name would be able to read every page.
			$this->fatalError( "The account \"$name\" belongs to someone else. Choose another with --name." );
		}

		BotPassword::newFromUser( $user, self::APP_ID, IDBAccessObject::READ_LATEST )?->delete();
		$botPassword = BotPassword::newUnsaved( [
			'user' => $user,
			'appId' => self::APP_ID,
			'grants' => [ 'basic', self::GROUP ],
		] );
		$password = BotPassword::generatePassword( $this->getConfig() );
		$hash = $services->getPasswordFactory()->newFromPlaintext( $password );
		if ( !$this->getConfig()->get( 'EnableBotPasswords' ) || !$botPassword?->save( 'insert', $hash )->isGood() ) {
			$this->fatalError( 'The bot password could not be saved. $wgEnableBotPasswords must be true.' );
		}
		$login = strtr( $user->getName(), ' ', '_' ) . BotPassword::getSeparator() . self::APP_ID;
		$this->output( "DEJAWIKI_WIKI_USER=$login\nDEJAWIKI_WIKI_PASSWORD=$password\n" );
	}
}

return CreateBackendAccount::class;
