<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Specials;

use ErrorPageError;
use MediaWiki\CommentFormatter\CommentFormatter;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Comparison\ComparisonRenderer;
use MediaWiki\Extension\DejaWiki\Hints\HintRenderer;
use MediaWiki\Extension\DejaWiki\Hints\LateCredit;
use MediaWiki\Extension\DejaWiki\Hints\OpenCases;
use MediaWiki\Html\Html;
use MediaWiki\HTMLForm\HTMLForm;
use MediaWiki\SpecialPage\UnlistedSpecialPage;
use MediaWiki\Status\Status;
use MediaWiki\Title\Title;

/**
 * Shows a case's passages to an author, with a button that gives the credit.
 */
class SpecialCreditSource extends UnlistedSpecialPage {

	private const NAME = 'CreditSource';

	public function __construct(
		private readonly LateCredit $credit,
		private readonly CaseStore $cases,
		private readonly OpenCases $openCases,
		private readonly CommentFormatter $comments
	) {
		parent::__construct( self::NAME );
	}

	public static function titleFor( int $caseId ): Title {
		return self::getTitleFor( self::NAME, (string)$caseId );
	}

	public function doesWrites(): bool {
		return true;
	}

	/** @param string|null $subPage */
	public function execute( $subPage ): void {
		$case = $this->credit->waitingCase( $this->getAuthority(), (int)$subPage );
		if ( !$case ) {
			throw new ErrorPageError( 'creditsource', 'dejawiki-credit-closed' );
		}
		if ( $this->credit->needsAccount() ) {
			$this->requireLogin();
		}
		$this->setHeaders();
		$output = $this->getOutput();
		$output->addModuleStyles( [ ...HintRenderer::STYLES, 'mediawiki.codex.messagebox.styles' ] );

		$summary = $this->credit->summary( $case );
		if ( $summary === null ) {
			$output->addHTML( Html::noticeBox( $this->naming( 'dejawiki-credit-restricted', $case ), '' ) );
		} elseif ( $this->form( $case, $summary )->show() ) {
			$output->addHTML( Html::successBox( $this->naming( 'dejawiki-credit-done', $case ) ) );
			$this->showOtherCases( $case );
			$output->addReturnTo( $case->copy()->title );
			return;
		}
		$output->addHTML( ( new ComparisonRenderer( $this ) )->passages(
			$this->cases->evidence( $case->case->id )['passages'],
			$this->getLinkRenderer()->makeKnownLink( $case->page->title ),
			$this->getLinkRenderer()->makeKnownLink( $case->source->title )
		) );
		$this->showOtherCases( $case );
	}

	private function form( VisibleCase $case, string $summary ): HTMLForm {
		$shown = $this->comments->format( $summary );
		$field = [ 'type' => 'info', 'label-message' => 'summary', 'default' => $shown, 'raw' => true ];
		return HTMLForm::factory( 'ooui', [ 'summary' => $field ], $this->getContext() )
			->setPreHtml( Html::rawElement( 'p', [], $this->naming( 'dejawiki-credit-intro', $case ) ) )
			->setSubmitTextMsg( 'dejawiki-credit-submit' )
			->setSubmitCallback( function () use ( $case ): Status {
				$this->checkReadOnly();
				return Status::wrap( $this->credit->give( $this->getAuthority(), $case ) );
			} );
	}

	/** One save may open several cases, and its one notice leads here. */
	private function showOtherCases( VisibleCase $case ): void {
		$others = array_filter(
			$this->openCases->of( $case->copy()->title, $this->getAuthority() ),
			static fn ( array $other ): bool => $other['id'] !== $case->case->id
		);
		$this->getOutput()->addHTML( ( new HintRenderer( $this ) )->cases( $others ) );
	}

	private function naming( string $key, VisibleCase $case ): string {
		return $this->msg( $key )->rawParams(
			$this->getLinkRenderer()->makeKnownLink( $case->copy()->title ),
			$this->getLinkRenderer()->makeKnownLink( $case->original()->title )
		)->escaped();
	}
}
