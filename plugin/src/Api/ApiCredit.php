<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Hints\LateCredit;
use Wikimedia\ParamValidator\ParamValidator;

/** action=dejawikicredit: what Special:CreditSource does. */
class ApiCredit extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly LateCredit $credit ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return 'edit';
	}

	public function isWriteMode(): bool {
		return true;
	}

	protected function answer( array $params ): array {
		$case = $this->credit->waitingCase( $this->getAuthority(), $params['id'] );
		if ( !$case ) {
			$this->dieWithError( 'dejawiki-credit-closed' );
		}
		$this->valueOf( $this->credit->give( $this->getAuthority(), $case ) );
		return [ 'title' => $case->copy()->title->getPrefixedText(), 'summary' => $this->credit->summary( $case ) ];
	}

	protected function getAllowedParams(): array {
		return [ 'id' => [ ParamValidator::PARAM_TYPE => 'integer', ParamValidator::PARAM_REQUIRED => true ] ];
	}
}
