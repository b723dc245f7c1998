<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

use MediaWiki\Installer\Hook\LoadExtensionSchemaUpdatesHook;

/** Has update.php make the tables of cases, rules and settings. */
class SchemaHandler implements LoadExtensionSchemaUpdatesHook {
	/** @inheritDoc */
	public function onLoadExtensionSchemaUpdates( $updater ): void {
		$type = $updater->getDB()->getType();
		$updater->addExtensionTable( CaseStore::TABLE, dirname( __DIR__, 2 ) . "/sql/$type/moderation.sql" );
	}
}
