<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Admin;

use MediaWiki\Extension\DejaWiki\Log\ModerationLog;
use MediaWiki\Extension\DejaWiki\Settings\SettingsSchema;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Permissions\Authority;
use MediaWiki\Permissions\PermissionStatus;
use MediaWiki\Title\TitleFactory;
use StatusValue;

/** The settings as one admin may see and change them. Entries that name a page hidden from them stay as they are. */
class SettingsEditor {
	public const RIGHT = 'dejawiki-admin';

	private const NAMING_PAGES = [ 'excludedPages', 'families' ];

	public function __construct(
		private readonly SettingsStore $store,
		private readonly SettingsSchema $schema,
		private readonly TitleFactory $titles
	) {
	}

	/**
	 * @param array<string,mixed>|null $values Those of an earlier version, in place of the present ones
	 * @return array<string,mixed>
	 */
	public function values( Authority $viewer, ?array $values = null ): array {
		$values ??= $this->store->get()->values;
		foreach ( self::NAMING_PAGES as $name ) {
			$values[$name] = $this->entries( $viewer, $values[$name], true );
		}
		return $values;
	}

	/**
	 * @return array[] Newest first: each `version`, and its `changes` as [ before, after ] by the setting's name
	 */
	public function history( Authority $viewer, int $limit, ?int $upTo ): array {
		$versions = $this->store->history( $limit + 1, $upTo );
		$history = [];
		foreach ( array_slice( $versions, 0, $limit ) as $at => $version ) {
			$before = $this->values( $viewer, $versions[$at + 1]->values ?? $this->schema->defaults() );
			$changes = [];
			foreach ( $this->values( $viewer, $version->values ) as $name => $value ) {
				if ( json_encode( $value ) !== json_encode( $before[$name] ) ) {
					$changes[$name] = [ $before[$name], $value ];
				}
			}
			$history[] = [ 'version' => $version, 'changes' => $changes ];
		}
		return $history;
	}

	/**
	 * @param array<string,mixed> $changes
	 * @return StatusValue As from SettingsStore::save()
	 */
	public function save( Authority $admin, array $changes, string $reason, ?int $basedOn ): StatusValue {
		$status = $this->schema->validate( $changes );
		if ( !$status->isOK() ) {
			return $status;
		}
		$present = $this->store->get()->values;
		foreach ( array_intersect( self::NAMING_PAGES, array_keys( $changes ) ) as $name ) {
			$given = $this->entries( $admin, $changes[$name], true );
			$changes[$name] = $given === $this->entries( $admin, $present[$name], true )
				? $present[$name]
				: [ ...$given, ...$this->entries( $admin, $present[$name], false ) ];
		}
		return $this->write( $admin, 'settings', $changes, $reason, $basedOn );
	}

	/** Saves an earlier version again, as a new one. Version 0 is the defaults. */
	public function rollBack( Authority $admin, int $version, string $reason, ?int $basedOn ): StatusValue {
		$earlier = $this->store->history( 1, $version )[0] ?? null;
		if ( ( $earlier->id ?? 0 ) !== $version ) {
			return StatusValue::newFatal( 'dejawiki-settings-noversion', $version );
		}
		return $this->write( $admin, 'rollback', $earlier->values ?? $this->schema->defaults(), $reason, $basedOn );
	}

	private function write(
		Authority $admin,
		string $action,
		array $changes,
		string $reason,
		?int $basedOn
	): StatusValue {
		$permission = PermissionStatus::newEmpty();
		if ( !$admin->authorizeAction( self::RIGHT, $permission ) ) {
			return $permission;
		}
		$status = $this->store->save( $changes, $admin->getUser(), $reason, $basedOn );
		if ( $status->getValue() ) {
			ModerationLog::logSettings( $admin->getUser(), $action, $status->getValue() );
		}
		return $status;
	}

	/**
	 * @param array<int|string[]> $entries Page ids, or families
	 * @return array<int|string[]> Those that the viewer may read, or those that they may not
	 */
	private function entries( Authority $viewer, array $entries, bool $readable ): array {
		return array_values( array_filter( $entries, function ( int|array $entry ) use ( $viewer, $readable ): bool {
			$titles = is_int( $entry )
				? [ $this->titles->newFromID( $entry ) ]
				: array_filter( array_map( $this->titles->newFromText( ... ), $entry ) );
			foreach ( $titles as $title ) {
				if ( !$title || !$viewer->definitelyCan( 'read', $title ) ) {
					return !$readable;
				}
			}
			return $readable;
		} ) );
	}
}
