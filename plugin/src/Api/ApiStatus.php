<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;

/** action=dejawikistatus: lag, failures and the index's freshness. */
class ApiStatus extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly Health $health ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return SettingsEditor::RIGHT;
	}

	protected function answer( array $params ): array {
		return $this->health->report( $this->getAuthority() );
	}
}
