<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Events;

use MediaWiki\Installer\Hook\LoadExtensionSchemaUpdatesHook;

/** Has update.php make the table of pending rows. */
class SchemaHandler implements LoadExtensionSchemaUpdatesHook {
	/** @inheritDoc */
	public function onLoadExtensionSchemaUpdates( $updater ): void {
		$type = $updater->getDB()->getType();
		$updater->addExtensionTable( PendingStore::TABLE, dirname( __DIR__, 2 ) . "/sql/$type/dejawiki_pending.sql" );
	}
}
