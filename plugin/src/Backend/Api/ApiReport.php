<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use InvalidArgumentException;
use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Backend\Receiver;
use Wikimedia\ParamValidator\ParamValidator;

/** Takes a lease's outcomes or, without a lease, an audit's reports. */
class ApiReport extends BackendModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly Receiver $receiver
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		$items = json_decode( $params['items'], true );
		$again = [];
		try {
			if ( !is_array( $items ) || array_filter( $items, 'is_array' ) !== $items ) {
				throw new InvalidArgumentException( 'The items are not a JSON list of objects' );
			}
			foreach ( $items as $item ) {
				if ( $params['lease'] === null ) {
					$this->receiver->record( [ 'backlog' => true ] + $item );
				} elseif ( $this->receiver->finish( $params['lease'], $item ) ) {
					$again[] = $item['page_id'];
				}
			}
		} catch ( InvalidArgumentException $error ) {
			$this->dieWithError( [ 'apierror-dejawiki-badreport', wfEscapeWikiText( $error->getMessage() ) ] );
		}
		return [ 'again' => $again ];
	}

	public function isWriteMode(): bool {
		return true;
	}

	protected function getAllowedParams(): array {
		return [
			'lease' => [ ParamValidator::PARAM_TYPE => 'string' ],
			// Sensitive, so that the passages stay out of the API's log.
			'items' => [
				ParamValidator::PARAM_TYPE => 'text',
				ParamValidator::PARAM_REQUIRED => true,
				ParamValidator::PARAM_SENSITIVE => true,
			],
		];
	}
}
