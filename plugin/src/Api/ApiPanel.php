<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiBase;
use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Hints\HintAccess;
use MediaWiki\Extension\DejaWiki\Hints\HintRenderer;
use MediaWiki\Extension\DejaWiki\Hints\OpenCases;
use MediaWiki\ParamValidator\TypeDef\TitleDef;
use MediaWiki\Title\Title;
use Wikimedia\ParamValidator\ParamValidator;

/**
 * action=dejawikipanel: whether an editor shows the panel, and the page's open cases. It needs no service.
 */
class ApiPanel extends ApiBase {

	public const TITLE = [
		ParamValidator::PARAM_TYPE => 'title',
		ParamValidator::PARAM_REQUIRED => true,
		TitleDef::PARAM_RETURN_OBJECT => true,
	];

	public function __construct(
		ApiMain $main,
		string $name,
		private readonly HintAccess $access,
		private readonly OpenCases $cases
	) {
		parent::__construct( $main, $name );
	}

	public function execute(): void {
		$page = Title::newFromLinkTarget( $this->extractRequestParams()['title'] );
		$isOffered = $this->access->isOffered( $this->getAuthority(), $page );
		$cases = $isOffered ? $this->cases->of( $page, $this->getAuthority() ) : [];
		$this->getResult()->addValue( null, $this->getModuleName(), [
			'enabled' => $isOffered,
			'cases' => $cases,
			'html' => ( new HintRenderer( $this ) )->cases( $cases ),
		] );
	}

	public function isInternal(): bool {
		return true;
	}

	protected function getAllowedParams(): array {
		return [ 'title' => self::TITLE ];
	}
}
