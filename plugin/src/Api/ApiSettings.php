<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use Wikimedia\ParamValidator\ParamValidator;
use Wikimedia\ParamValidator\TypeDef\IntegerDef;

/** action=dejawikisettings: the settings in force, and their history. */
class ApiSettings extends RestrictedModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly SettingsStore $store,
		private readonly SettingsEditor $editor,
		private readonly UserNames $names
	) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return SettingsEditor::RIGHT;
	}

	protected function answer( array $params ): array {
		$history = $this->editor->history( $this->getAuthority(), $params['history'], $params['upto'] );
		return [
			'version' => $this->store->get()->version,
			'settings' => $this->written( $this->editor->values( $this->getAuthority() ) ),
			'history' => array_map( fn ( array $entry ): array => [
				'version' => $entry['version']->id,
				'timestamp' => wfTimestamp( TS_ISO_8601, $entry['version']->timestamp ),
				'user' => $this->names->name( $this->getAuthority(), $entry['version']->userId ),
				'reason' => $entry['version']->reason,
				'before' => $this->written( array_map( current( ... ), $entry['changes'] ) ),
				'after' =>
					$this->written( array_map( static fn ( array $pair ): mixed => $pair[1], $entry['changes'] ) ),
			], $history ),
		];
	}

	/** Thresholds by namespace would come out as a list if the main namespace, 0, were the only one. */
	private function written( array $values ): object {
		foreach ( preg_grep( '/^namespace/', array_keys( $values ) ) as $name ) {
			$values[$name] = (object)$values[$name];
		}
		return (object)$values;
	}

	protected function getAllowedParams(): array {
		return [
			'history' => [
				ParamValidator::PARAM_TYPE => 'integer',
				ParamValidator::PARAM_DEFAULT => 0,
				IntegerDef::PARAM_MIN => 0,
				IntegerDef::PARAM_MAX => self::LIMIT_SML1,
			],
			'upto' => [ ParamValidator::PARAM_TYPE => 'integer' ],
		];
	}
}
