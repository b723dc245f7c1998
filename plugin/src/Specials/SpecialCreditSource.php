<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Specials;

use ErrorPageError;
use MediaWiki\CommentFormatter\CommentFormatter;
use MediaWiki\CommentStore\CommentStoreComment;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Comparison\ComparisonRenderer;
use MediaWiki\Extension\DejaWiki\Hints\HintAccess;
use MediaWiki\Extension\DejaWiki\Hints\HintRenderer;
use MediaWiki\Extension\DejaWiki\Hints\OpenCases;
use MediaWiki\Extension\DejaWiki\Hints\Readership;
use MediaWiki\Extension\DejaWiki\Hints\Remedies;
use MediaWiki\Html\Html;
use MediaWiki\HTMLForm\HTMLForm;
use MediaWiki\Permissions\PermissionStatus;
use MediaWiki\SpecialPage\UnlistedSpecialPage;
use MediaWiki\Status\Status;
use MediaWiki\Storage\PageUpdaterFactory;
use MediaWiki\Title\Title;
use MediaWiki\User\TempUser\TempUserConfig;

/**
 * Gives a case's credit late, with a revision that changes no text. The workers then settle the case.
 */
class SpecialCreditSource extends UnlistedSpecialPage {

	private const NAME = 'CreditSource';

	public function __construct(
		private readonly HintAccess $access,
		private readonly CaseStore $cases,
		private readonly CaseViewer $viewer,
		private readonly OpenCases $openCases,
		private readonly Readership $readership,
		private readonly CommentFormatter $comments,
		private readonly PageUpdaterFactory $updaters,
		private readonly TempUserConfig $temporaryAccounts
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
		$case = $this->access->mayAsk( $this->getAuthority() )
			? $this->viewer->one( $this->getAuthority(), $this->cases->get( (int)$subPage ) )
			: null;
		if ( !$case?->case->state->isWaiting() ) {
			throw new ErrorPageError( 'creditsource', 'dejawiki-credit-closed' );
		}
		if ( $this->temporaryAccounts->isEnabled() ) {
			// Such a wiki stores no edit under an IP address.
			$this->requireLogin();
		}
		$this->setHeaders();
		$output = $this->getOutput();
		$output->addModuleStyles( [ ...HintRenderer::STYLES, 'mediawiki.codex.messagebox.styles' ] );

		if ( !$this->readership->mayName( $case->original()->title, $case->copy()->title ) ) {
			$output->addHTML( Html::noticeBox( $this->naming( 'dejawiki-credit-restricted', $case ), '' ) );
		} elseif ( $this->form( $case )->show() ) {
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

	private function form( VisibleCase $case ): HTMLForm {
		$summary = Remedies::credit( $case->original()->title, $case->original()->id );
		$shown = $this->comments->format( $summary );
		$field = [ 'type' => 'info', 'label-message' => 'summary', 'default' => $shown, 'raw' => true ];
		return HTMLForm::factory( 'ooui', [ 'summary' => $field ], $this->getContext() )
			->setPreHtml( Html::rawElement( 'p', [], $this->naming( 'dejawiki-credit-intro', $case ) ) )
			->setSubmitTextMsg( 'dejawiki-credit-submit' )
			->setSubmitCallback( fn (): Status => $this->save( $case->copy()->title, $summary ) );
	}

	private function save( Title $page, string $summary ): Status {
		$this->checkReadOnly();
		$permission = PermissionStatus::newEmpty();
		if ( !$this->getAuthority()->authorizeWrite( 'edit', $page, $permission ) ) {
			return Status::wrap( $permission );
		}
		$updater = $this->updaters->newPageUpdater( $page, $this->getUser() );
		if ( $updater->grabParentRevision()?->getComment()?->text === $summary ) {
			// The form was sent twice.
			return Status::newGood();
		}
		$updater->setForceEmptyRevision( true )
			->saveRevision( CommentStoreComment::newUnsavedComment( $summary ), EDIT_UPDATE );
		return $updater->getStatus();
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
