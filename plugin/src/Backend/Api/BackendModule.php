<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiBase;
use MediaWiki\Api\ApiResult;
use Wikimedia\ParamValidator\ParamValidator;

/** An API module for the backend's account alone. */
abstract class BackendModule extends ApiBase {
	protected const IDS = [
		ParamValidator::PARAM_TYPE => 'integer',
		ParamValidator::PARAM_ISMULTI => true,
		ParamValidator::PARAM_ISMULTI_LIMIT1 => 200,
		ParamValidator::PARAM_ISMULTI_LIMIT2 => 200,
	];

	abstract protected function answer( array $parameters ): array;

	public function execute(): void {
		$this->checkUserRightsAny( 'dejawiki-backend' );
		// Each module bounds its own answer: the API's limit would drop part of it with a mere warning.
		$answer = $this->answer( $this->extractRequestParams() );
		$this->getResult()->addValue( null, $this->getModuleName(), $answer, ApiResult::NO_SIZE_CHECK );
	}

	public function needsToken(): string|false {
		return $this->isWriteMode() ? 'csrf' : false;
	}

	public function isInternal(): bool {
		return true;
	}
}
