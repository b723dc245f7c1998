<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Extension\DejaWiki\Api\RestrictedModule;
use Wikimedia\ParamValidator\ParamValidator;

/** An API module for the backend's account alone. */
abstract class BackendModule extends RestrictedModule {
	protected const IDS = [
		ParamValidator::PARAM_TYPE => 'integer',
		ParamValidator::PARAM_ISMULTI => true,
		ParamValidator::PARAM_ISMULTI_LIMIT1 => 200,
		ParamValidator::PARAM_ISMULTI_LIMIT2 => 200,
	];

	protected function right(): string {
		return 'dejawiki-backend';
	}

	public function isInternal(): bool {
		return true;
	}
}
