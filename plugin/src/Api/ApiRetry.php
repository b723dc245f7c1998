<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use Wikimedia\ParamValidator\ParamValidator;

/** action=dejawikiretry: hands pages that were set aside back to the backend. */
class ApiRetry extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly Health $health ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return SettingsEditor::RIGHT;
	}

	public function isWriteMode(): bool {
		return true;
	}

	protected function answer( array $params ): array {
		$this->valueOf( $this->health->retry( $this->getAuthority(), $params['pageid'] ) );
		return [ 'result' => 'Success' ];
	}

	protected function getAllowedParams(): array {
		return [ 'pageid' => [ ParamValidator::PARAM_TYPE => 'integer' ] ];
	}
}
