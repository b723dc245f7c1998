<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Backend\HistoryReader;
use MediaWiki\Extension\DejaWiki\Backend\PageReader;
use Wikimedia\ParamValidator\ParamValidator;

/** A page's present state and its revisions, without their text. */
class ApiHistory extends BackendModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly PageReader $pages,
		private readonly HistoryReader $history
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		$db = $this->getDB();
		$pageId = $params['pageid'];
		return [
			'page' => $this->pages->pages( $db, [ 'page_id' => $pageId ], 1 )[$pageId] ?? null,
			'edits' => $this->history->edits( $db, $pageId ),
		];
	}

	protected function getAllowedParams(): array {
		return [ 'pageid' => [ ParamValidator::PARAM_TYPE => 'integer', ParamValidator::PARAM_REQUIRED => true ] ];
	}
}
