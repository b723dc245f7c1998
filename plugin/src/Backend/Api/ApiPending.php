<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Events\PendingStore;
use Wikimedia\ParamValidator\ParamValidator;

/** The pages that wait for a worker, for the sweep. */
class ApiPending extends BackendModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly PendingStore $pending
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		$answer = [
			'count' => $this->pending->count(),
			'lag' => $this->pending->lag(),
			'set_aside' => count( $this->pending->setAside() ),
			'due' => [],
		];
		foreach ( [ false, true ] as $bulk ) {
			foreach ( $this->pending->due( $bulk, $params['age'] ) as $pageId => $isRetry ) {
				$answer['due'][] = [ 'page_id' => $pageId, 'bulk' => $bulk, 'retry' => $isRetry ];
			}
		}
		return $answer;
	}

	protected function getAllowedParams(): array {
		return [ 'age' => [ ParamValidator::PARAM_TYPE => 'integer', ParamValidator::PARAM_DEFAULT => 0 ] ];
	}
}
