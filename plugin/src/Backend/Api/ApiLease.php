<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Backend\Dispatcher;
use Wikimedia\ParamValidator\ParamValidator;

/** Leases pages, and gives their pending rows, present state, policy and waiting cases. */
class ApiLease extends BackendModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly Dispatcher $dispatcher
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		return $this->dispatcher->lease( array_filter( $params['pageids'] ) );
	}

	public function isWriteMode(): bool {
		return true;
	}

	protected function getAllowedParams(): array {
		return [ 'pageids' => self::IDS + [ ParamValidator::PARAM_REQUIRED => true ] ];
	}
}
