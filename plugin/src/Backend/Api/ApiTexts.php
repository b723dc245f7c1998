<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Backend\PageReader;
use Wikimedia\ParamValidator\ParamValidator;

/** The wikitext of revisions. */
class ApiTexts extends BackendModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly PageReader $pages
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		return $this->pages->texts( $params['revids'] );
	}

	protected function getAllowedParams(): array {
		return [ 'revids' => self::IDS + [ ParamValidator::PARAM_REQUIRED => true ] ];
	}
}
