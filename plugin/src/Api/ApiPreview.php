<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Admin\Previewer;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Settings\SettingsSchema;
use Wikimedia\ParamValidator\ParamValidator;
use Wikimedia\ParamValidator\TypeDef\IntegerDef;

/** action=dejawikipreview: what a threshold would have done. */
class ApiPreview extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly Previewer $previewer ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return SettingsEditor::RIGHT;
	}

	protected function answer( array $params ): array {
		$preview = $this->previewer->preview( $this->getAuthority(), $params['namespace'] );
		$threshold = $params['threshold'] ?? $preview->present;
		if ( !is_numeric( $threshold ) || !SettingsSchema::isThreshold( (float)$threshold ) ) {
			$this->dieWithError( 'dejawiki-thresholds-invalid' );
		}
		return [
			'days' => round( $preview->days, 2 ),
			'present' => $preview->at( $preview->present ),
			'proposed' => $preview->at( (float)$threshold ),
			'gained' => array_map( CaseDescription::of( ... ), $preview->gained( (float)$threshold ) ),
			'lost' => array_map( CaseDescription::of( ... ), $preview->lost( (float)$threshold ) ),
			'suggested' => $params['wanted'] ? $preview->suggest( $params['wanted'] / 100 ) : null,
			'curve' => $preview->curve(),
		];
	}

	protected function getAllowedParams(): array {
		return [
			'threshold' => [ ParamValidator::PARAM_TYPE => 'string' ],
			'namespace' => [ ParamValidator::PARAM_TYPE => 'namespace' ],
			'wanted' => [
				ParamValidator::PARAM_TYPE => 'integer',
				IntegerDef::PARAM_MIN => 1,
				IntegerDef::PARAM_MAX => 100,
			],
		];
	}
}
