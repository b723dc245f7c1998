<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use Wikimedia\ParamValidator\ParamValidator;

/** action=dejawikiconfigure: changes the settings, or rolls them back. */
class ApiConfigure extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly SettingsEditor $editor ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return SettingsEditor::RIGHT;
	}

	public function isWriteMode(): bool {
		return true;
	}

	protected function answer( array $params ): array {
		$this->requireOnlyOneParameter( $params, 'settings', 'rollback' );
		$changes = json_decode( $params['settings'] ?? '{}', true );
		if ( !is_array( $changes ) ) {
			$this->dieWithError( 'dejawiki-settings-notjson' );
		}
		$status = $params['rollback'] === null
			? $this->editor->save( $this->getAuthority(), $changes, $params['reason'], $params['basedon'] )
			: $this->editor->rollBack(
				$this->getAuthority(),
				$params['rollback'],
				$params['reason'],
				$params['basedon']
			);
		return [ 'version' => $this->valueOf( $status ) ];
	}

	protected function getAllowedParams(): array {
		return [
			'settings' => [ ParamValidator::PARAM_TYPE => 'text' ],
			'rollback' => [ ParamValidator::PARAM_TYPE => 'integer' ],
			'reason' => '',
			'basedon' => [ ParamValidator::PARAM_TYPE => 'integer' ],
		];
	}
}
