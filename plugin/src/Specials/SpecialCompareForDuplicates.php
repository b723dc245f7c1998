<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Specials;

use ErrorPageError;
use MediaWiki\Content\WikitextContent;
use MediaWiki\Extension\DejaWiki\Comparison\ComparisonRenderer;
use MediaWiki\Extension\DejaWiki\Hints\DraftChecker;
use MediaWiki\Extension\DejaWiki\Hints\HintAccess;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Html\Html;
use MediaWiki\HTMLForm\HTMLForm;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\SpecialPage\SpecialPage;
use MediaWiki\Status\Status;
use MediaWiki\Title\Title;

/**
 * The passages that any two pages or revisions share. Its parameters are those of Special:ComparePages.
 */
class SpecialCompareForDuplicates extends SpecialPage {

	public function __construct(
		private readonly HintAccess $access,
		private readonly ServiceClient $client,
		private readonly SettingsStore $settings,
		private readonly RevisionLookup $revisions
	) {
		parent::__construct( 'CompareForDuplicates' );
	}

	/** @param string|null $subPage */
	public function execute( $subPage ): void {
		if ( !$this->isListed() ) {
			throw new ErrorPageError( 'compareforduplicates', 'dejawiki-compare-off' );
		}
		$this->setHeaders();
		$this->outputHeader();
		$this->getOutput()->addModuleStyles( [ ComparisonRenderer::STYLES, 'mediawiki.codex.messagebox.styles' ] );

		$form = HTMLForm::factory( 'ooui', $this->fields( 1, $subPage ) + $this->fields( 2 ), $this->getContext() )
			->setTitle( $this->getPageTitle() )
			->setMethod( 'get' )
			->setMessagePrefix( 'compare' )
			->setSubmitTextMsg( 'compare-submit' )
			->setSubmitCallback( $this->compare( ... ) )
			->prepareForm();
		$given = array_filter( $this->getRequest()->getValues( 'page1', 'rev1', 'page2', 'rev2' ) );
		$status = $given ? $form->trySubmit() : false;
		$form->displayForm( $status );
		if ( $status instanceof Status && $status->isOK() ) {
			$this->getOutput()->addHTML( $status->getValue() );
		}
	}

	public function isListed(): bool {
		return $this->access->mayAsk( $this->getAuthority() );
	}

	protected function getGroupName(): string {
		return 'pagetools';
	}

	private function fields( int $side, ?string $page = null ): array {
		$shared = [ 'section' => "page$side", 'required' => false ];
		return [
			"page$side" => $shared + [
				'type' => 'title',
				'name' => "page$side",
				'label-message' => 'dejawiki-compare-title',
				'default' => $page ?? '',
			],
			"rev$side" => $shared + [
				'type' => 'int',
				'name' => "rev$side",
				'label-message' => 'dejawiki-compare-revision',
				'min' => 1,
				'max' => 2 ** 32,
			],
		];
	}

	/** @return Status With the result's HTML */
	private function compare( array $data ): Status {
		$sides = [];
		foreach ( [ 1, 2 ] as $side ) {
			$revision = $this->readableRevision( (string)$data["page$side"], (int)$data["rev$side"] );
			$content = $revision?->getContent( SlotRecord::MAIN, RevisionRecord::FOR_THIS_USER, $this->getAuthority() );
			if ( !$content instanceof WikitextContent ) {
				// One message for what is missing and what is hidden, so that neither can be told from the other.
				return Status::newFatal( 'dejawiki-compare-unreadable', $this->msg( "compare-page$side" ) );
			}
			$sides[] = [ $revision, $content->getText() ];
		}
		if ( $this->getUser()->pingLimiter( DraftChecker::RATE_LIMIT ) ) {
			return Status::newFatal( 'actionthrottledtext' );
		}
		[ [ $first, $draft ], [ $second, $source ] ] = $sides;
		try {
			$policy = $this->settings->get()->hintPolicy( $first->getPage()->getNamespace() );
			$comparison = $this->client->compare( $draft, $source, $policy );
		} catch ( ServiceException ) {
			return Status::newFatal( 'dejawiki-compare-failed' );
		}
		return $comparison['status'] === 'failed'
			? Status::newFatal( 'dejawiki-compare-failed' )
			: Status::newGood( $this->render( $comparison, $this->link( $first ), $this->link( $second ) ) );
	}

	private function readableRevision( string $title, int $id ): ?RevisionRecord {
		$page = Title::newFromText( $title );
		$revision = match ( true ) {
			$id > 0 => $this->revisions->getRevisionById( $id ),
			(bool)$page?->canExist() => $this->revisions->getRevisionByTitle( $page ),
			default => null,
		};
		return $revision && $this->getAuthority()->definitelyCan( 'read', $revision->getPage() ) ? $revision : null;
	}

	private function render( array $comparison, string $firstLink, string $secondLink ): string {
		$html = Html::element( 'h2', [], $this->msg( 'dejawiki-compare-result' )->text() );
		if ( $comparison['status'] === 'partial' ) {
			$html .= Html::warningBox( $this->msg( 'dejawiki-compare-partial' )->escaped() );
		}
		$passages = $comparison['passages'];
		if ( !$passages ) {
			$outcome = $comparison['status'] === 'too_short' ? 'short' : 'none';
			return $html . Html::element( 'p', [], $this->msg( "dejawiki-compare-$outcome" )->text() );
		}
		$renderer = new ComparisonRenderer( $this );
		$kind = $this->msg( 'dejawiki-compare-' . strtr( $comparison['kind'] ?? 'chance', '_', '-' ) );
		$extent = $this->msg( 'dejawiki-compare-extent' )->numParams(
			count( $passages ),
			round( 100 * $comparison['coverage']['draft'] ),
			round( 100 * $comparison['coverage']['source'] )
		)->rawParams( $firstLink, $secondLink );
		return $html
			. Html::rawElement( 'p', [], Html::element( 'strong', [], $kind->text() ) . ' ' . $extent->escaped() )
			. $renderer->likeness( $comparison['dimensions'] )
			. $renderer->passages( $passages, $firstLink, $secondLink );
	}

	private function link( RevisionRecord $revision ): string {
		$page = Title::newFromPageIdentity( $revision->getPage() );
		$link = $this->getLinkRenderer()->makeKnownLink( $page, null, [], [ 'oldid' => $revision->getId() ] );
		$label = Html::rawElement( 'bdi', [], $link );
		return $revision->isCurrent() ? $label : $this->msg( 'dejawiki-compare-old' )
			->rawParams( $label )->dateTimeParams( $revision->getTimestamp() )->escaped();
	}
}
