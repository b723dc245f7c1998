<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Admin\Explainer;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Title\Title;
use Wikimedia\ParamValidator\ParamValidator;

/** action=dejawikiexplain: why a revision was flagged, or not. */
class ApiExplain extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly Explainer $explainer ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return SettingsEditor::RIGHT;
	}

	protected function answer( array $params ): array {
		$this->requireOnlyOneParameter( $params, 'revid', 'title' );
		$explanation = $this->valueOf(
			$this->explainer->explain( $this->getAuthority(), $params['revid'], Title::newFromText( $params['title'] ) )
		);
		return [
			'title' => $explanation['title']->getPrefixedText(),
			'revid' => $explanation['revision'],
			'decisions' => array_map(
				static fn ( array $decision ): array => [ 'figures' => (object)$decision['figures'] ] + $decision,
				$explanation['decisions']
			),
			'cases' => array_map( CaseDescription::of( ... ), $explanation['cases'] ),
		];
	}

	protected function getAllowedParams(): array {
		return [
			'revid' => [ ParamValidator::PARAM_TYPE => 'integer' ],
			'title' => [ ParamValidator::PARAM_TYPE => 'title' ],
		];
	}
}
