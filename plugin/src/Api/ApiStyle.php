<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Extension\DejaWiki\Queue\StyleCheck;
use MediaWiki\Title\Title;
use Wikimedia\ParamValidator\ParamValidator;

/** action=dejawikistyle: stretches of a page that are written unlike the rest. */
class ApiStyle extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly StyleCheck $check ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return Moderation::RIGHT;
	}

	protected function answer( array $params ): array {
		return $this->valueOf( $this->check->run( $this->getAuthority(), Title::newFromText( $params['title'] ) ) );
	}

	protected function getAllowedParams(): array {
		return [ 'title' => [ ParamValidator::PARAM_TYPE => 'title', ParamValidator::PARAM_REQUIRED => true ] ];
	}
}
