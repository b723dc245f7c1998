<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

use MediaWiki\User\UserIdentity;
use StatusValue;
use stdClass;
use Wikimedia\Rdbms\IDatabase;
use Wikimedia\Rdbms\ILoadBalancer;
use Wikimedia\Rdbms\SelectQueryBuilder;

/** Keeps every version of the settings. Each request reads the newest, so a change needs no restart. */
class SettingsStore {
	private const TABLE = 'dejawiki_settings';

	private ?Settings $current = null;

	public function __construct(
		private readonly ILoadBalancer $databases,
		private readonly SettingsSchema $schema,
		private readonly RuleStore $rules
	) {
	}

	/** Whether update.php has made the tables. */
	public function isInstalled(): bool {
		return $this->databases->getMaintenanceConnectionRef( DB_REPLICA )->tableExists( self::TABLE, __METHOD__ );
	}

	public function get(): Settings {
		if ( !$this->current ) {
			// Editing must go on between loading the extension and running update.php.
			$installed = $this->isInstalled();
			$newest = $installed ? $this->history( 1 )[0] ?? null : null;
			$values = $newest->values ?? $this->schema->defaults();
			$this->current = new Settings(
				$newest->id ?? 0,
				$installed ? $values : [ 'mode' => Mode::Off->value ] + $values,
				$this->rules
			);
		}
		return $this->current;
	}

	/** @return SettingsVersion[] Newest first, from version $upTo downward */
	public function history( int $limit, ?int $upTo = null ): array {
		$db = $this->databases->getConnection( DB_REPLICA );
		$rows = $this->newestFirst( $db )
			->where( $upTo === null ? [] : $db->expr( 'dws_id', '<=', $upTo ) )
			->limit( $limit )
			->caller( __METHOD__ )->fetchResultSet();
		return array_map(
			fn ( stdClass $row ): SettingsVersion => new SettingsVersion(
				(int)$row->dws_id,
				wfTimestamp( TS_MW, $row->dws_timestamp ),
				(int)$row->dws_user,
				$row->dws_reason,
				json_decode( $row->dws_values, true ) + $this->schema->defaults()
			),
			iterator_to_array( $rows, false )
		);
	}

	/**
	 * @param array<string,mixed> $changes The settings to set; the others stay as they are
	 * @param int|null $basedOn The version that the admin saw. If another was saved since, nothing is saved.
	 * @return StatusValue Its value is the new version's number, or null if nothing differed
	 */
	public function save( array $changes, UserIdentity $admin, string $reason, ?int $basedOn = null ): StatusValue {
		$db = $this->databases->getConnection( DB_PRIMARY );
		$newest = $this->newestFirst( $db )->forUpdate()->caller( __METHOD__ )->fetchRow();
		if ( $basedOn !== null && $basedOn !== (int)( $newest->dws_id ?? 0 ) ) {
			return StatusValue::newFatal( 'dejawiki-settings-conflict' );
		}
		$stored = $newest ? json_decode( $newest->dws_values, true ) : [];
		$before = $stored + $this->schema->defaults();
		$changes = array_filter(
			$changes,
			static fn ( mixed $value, string|int $name ): bool => !array_key_exists( $name, $before )
				|| json_encode( $value ) !== json_encode( $before[$name] ),
			ARRAY_FILTER_USE_BOTH
		);
		$status = $this->schema->validate( $changes );
		if ( !$status->isOK() || !$changes ) {
			return $status;
		}
		$db->newInsertQueryBuilder()->insertInto( self::TABLE )->row( [
			'dws_timestamp' => $db->timestamp(),
			'dws_user' => $admin->getId(),
			'dws_reason' => mb_substr( $reason, 0, 500 ),
			'dws_values' => json_encode( $changes + $stored, JSON_UNESCAPED_UNICODE | JSON_THROW_ON_ERROR ),
		] )->caller( __METHOD__ )->execute();
		$this->current = new Settings( $db->insertId(), $changes + $before, $this->rules );
		return StatusValue::newGood( $this->current->version );
	}

	private function newestFirst( IDatabase $db ): SelectQueryBuilder {
		return $db->newSelectQueryBuilder()->select( '*' )->from( self::TABLE )->orderBy( 'dws_id', 'DESC' );
	}
}
