<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Backend\PageReader;
use MediaWiki\Extension\DejaWiki\Events\PendingStore;
use Wikimedia\ParamValidator\ParamValidator;

/** The present state of some pages, or of all in turn, for a sync. */
class ApiPages extends BackendModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly PageReader $pages
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		$db = $this->getDB();
		$version = PendingStore::version( $db );
		$which = $params['pageids'] ?
			[ 'page_id' => $params['pageids'] ] :
			[ $db->expr( 'page_id', '>', $params['after'] ) ];
		return [
			'version' => $version,
			'site' => $this->pages->site(),
			'pages' => array_values( $this->pages->pages( $db, $which, self::LIMIT_BIG2 ) ),
		];
	}

	protected function getAllowedParams(): array {
		return [
			'pageids' => self::IDS,
			'after' => [ ParamValidator::PARAM_TYPE => 'integer', ParamValidator::PARAM_DEFAULT => 0 ],
		];
	}
}
