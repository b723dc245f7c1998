<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiBase;
use MediaWiki\Api\ApiResult;
use StatusValue;

/** An API module that needs a right. One that writes also needs a POST and a CSRF token. */
abstract class RestrictedModule extends ApiBase {
	abstract protected function right(): string;

	/**
	 * @param array<string,mixed> $params
	 * @return array<string,mixed>
	 */
	abstract protected function answer( array $params ): array;

	public function execute(): void {
		$this->checkUserRightsAny( $this->right() );
		// Each module bounds its own answer: the API's limit would drop part of it with a mere warning.
		$answer = $this->answer( $this->extractRequestParams() );
		$this->getResult()->addValue( null, $this->getModuleName(), $answer, ApiResult::NO_SIZE_CHECK );
	}

	/** Ends the request unless the status is good. */
	protected function valueOf( StatusValue $status ): mixed {
		if ( !$status->isOK() ) {
			$this->dieStatus( $status );
		}
		return $status->getValue();
	}

	public function needsToken(): string|false {
		return $this->isWriteMode() ? 'csrf' : false;
	}
}
