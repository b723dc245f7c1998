<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Log\ModerationLog;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use Wikimedia\ParamValidator\ParamValidator;

/** action=dejawikimodel: stores a refitted judgement as a new version of the settings, and nothing else of them. */
class ApiAdoptModel extends BackendModule {
	public function __construct( ApiMain $main, string $name, private readonly SettingsStore $settings ) {
		parent::__construct( $main, $name );
	}

	public function isWriteMode(): bool {
		return true;
	}

	protected function answer( array $params ): array {
		$model = json_decode( $params['model'], true ) ?? false;
		$version = $this->valueOf( $this->settings->save( [ 'model' => $model ], $this->getUser(), '' ) );
		if ( $version ) {
			ModerationLog::logSettings( $this->getUser(), 'model', $version );
		}
		return [ 'version' => $this->settings->get()->version ];
	}

	protected function getAllowedParams(): array {
		return [ 'model' => [ ParamValidator::PARAM_TYPE => 'text', ParamValidator::PARAM_REQUIRED => true ] ];
	}
}
