<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiBase;
use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Hints\Dismissal;
use MediaWiki\Extension\DejaWiki\Hints\DraftChecker;
use MediaWiki\Extension\DejaWiki\Hints\Hint;
use MediaWiki\Extension\DejaWiki\Hints\HintRenderer;
use MediaWiki\Extension\DejaWiki\Hints\Remedies;
use MediaWiki\Title\Title;
use Wikimedia\ParamValidator\ParamValidator;

/**
 * action=dejawikicheck: hints on a draft.
 */
class ApiCheckDraft extends ApiBase {

	public function __construct( ApiMain $main, string $name, private readonly DraftChecker $checker ) {
		parent::__construct( $main, $name );
	}

	public function execute(): void {
		$params = $this->extractRequestParams();
		$status = $this->checker->check(
			$this->getUser(),
			Title::newFromLinkTarget( $params['title'] ),
			$params['text'] ?? '',
			$params['oldid'],
			array_filter( array_map( Dismissal::parse( ... ), $params['dismissed'] ?? [] ) )
		);
		if ( !$status->isOK() ) {
			$this->dieStatus( $status );
		}
		$advice = $status->getValue();
		$renderer = new HintRenderer( $this );
		$this->getResult()->addValue( null, $this->getModuleName(), [
			'state' => $advice->state,
			'message' => $renderer->state( $advice ),
			'hints' => array_map( $this->describe( ... ), $advice->hints ),
			'related' => array_map( static fn ( Title $page ): string => $page->getPrefixedText(), $advice->related ),
			'relatedhtml' => $renderer->related( $advice->related ),
		] );
	}

	private function describe( Hint $hint ): array {
		return [
			'pageid' => $hint->suggestion['page_id'],
			'revid' => $hint->suggestion['revision_id'],
			'title' => $hint->source->getPrefixedText(),
			'kind' => $hint->suggestion['kind'],
			'passages' => array_map( static fn ( array $passage ): array => [
				'draft' => $passage['draft'],
				'source' => $passage['source'],
				'section' => $passage['section'],
				'link' => $hint->mayName && !$passage['quotation']
					? Remedies::link( $hint->source, $passage['section'] )
					: null,
			], $hint->suggestion['passages'] ),
			'credit' => $hint->credit(),
			'dismissal' => (string)$hint->dismissal,
			'html' => ( new HintRenderer( $this ) )->hint( $hint ),
		];
	}

	public function mustBePosted(): bool {
		return true;
	}

	protected function getAllowedParams(): array {
		return [
			'title' => ApiPanel::TITLE,
			'text' => [
				// Unicode normalisation would shift the spans against the text in the editor.
				ParamValidator::PARAM_TYPE => 'raw',
				// This keeps the draft out of the API's logs, and refuses it in a URL.
				ParamValidator::PARAM_SENSITIVE => true,
			],
			'oldid' => [ ParamValidator::PARAM_TYPE => 'integer', ParamValidator::PARAM_DEFAULT => 0 ],
			'dismissed' => [ ParamValidator::PARAM_TYPE => 'string', ParamValidator::PARAM_ISMULTI => true ],
		];
	}
}
