<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki;

use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Events\PendingStore;
use MediaWiki\Installer\Hook\LoadExtensionSchemaUpdatesHook;

/** Has update.php make the tables. */
class SchemaHandler implements LoadExtensionSchemaUpdatesHook {
	/** @inheritDoc */
	public function onLoadExtensionSchemaUpdates( $updater ): void {
		$folder = dirname( __DIR__ ) . '/sql/' . $updater->getDB()->getType();
		$updater->addExtensionTable( PendingStore::TABLE, "$folder/dejawiki_pending.sql" );
		$updater->addExtensionTable( CaseStore::TABLE, "$folder/moderation.sql" );
	}
}
