<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Queue;

use MediaWiki\Extension\DejaWiki\Cases\CaseFilter;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Queue\FamilyPattern;
use MediaWiki\Extension\DejaWiki\Queue\Operation;
use MediaWiki\Extension\DejaWiki\Queue\PreparedActions;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Html\Html;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\SpecialPage\SpecialPage;
use MediaWiki\Title\Title;

/** One case: its evidence, and beside it what a moderator can do. */
class CaseScreen extends ModerationScreen {
	/** @param object ...$shared What ModerationScreen takes */
	public function __construct(
		private readonly int $id,
		private readonly CaseStore $cases,
		private readonly PreparedActions $actions,
		private readonly RevisionLookup $revisions,
		object ...$shared
	) {
		parent::__construct( ...$shared );
	}

	protected function render(): void {
		$output = $this->getOutput();
		$output->setPageTitleMsg( $this->msg( 'dejawiki-case', $this->id ) );
		$visible = $this->find( new CaseFilter( ids: [ $this->id ] ), 1 )[0] ?? null;
		if ( !$visible ) {
			$output->setStatusCode( 404 );
			$this->add( Html::errorBox( $this->msg( 'dejawiki-case-missing', $this->id )->parse() ) );
			return;
		}
		if ( $this->operate( fn ( Operation $operation ): string => $this->destination( $visible, $operation ) ) ) {
			return;
		}
		$this->offerUndo();
		$output->addSubtitle( $this->getLanguage()->pipeList( [
			Widgets::link(
				$this->queue( $visible ),
				$this->msg( 'dejawiki-link-queue' )->text(),
				$this->filterQuery()
			),
			Html::element( 'a', [ 'href' => $this->next( $visible ) ], $this->msg( 'dejawiki-link-next' )->text() ),
			Widgets::link(
				SpecialPage::getTitleFor( 'Log', 'dejawiki' ),
				$this->msg( 'dejawiki-link-caselog' )->text(),
				[ 'page' => Widgets::casePage( $this->id )->getPrefixedText() ]
			),
		] ) );
		$evidence = new EvidenceView( $this->widgets, $this->revisions, $visible, $this->cases->evidence( $this->id ) );
		$panel = $visible->case->verdict
			? $this->verdict( $visible )
			: $this->claim( $visible ) . $this->preparedActions( $visible ) . $this->verdictForm( $visible );
		$this->add( Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-case' ],
			Html::rawElement( 'div', [], $evidence->html() )
			. Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-desk' ], $panel )
		) );
	}

	/** A verdict leads on to the next case, and its undo back to the case that it was given on. */
	private function destination( VisibleCase $visible, Operation $operation ): string {
		return $operation === Operation::Verdict
			? $this->next( $visible )
			: Widgets::casePage( $this->getRequest()->getInt( 'ids' ) )->getLocalURL( $this->filterQuery() );
	}

	private function queue( VisibleCase $visible ): Title {
		return SpecialPage::getTitleFor( 'DuplicateQueue', $visible->case->backlog ? 'backlog' : false );
	}

	/** The URL of the next case in the list that nobody else has claimed or, at its end, of the list. */
	private function next( VisibleCase $visible ): string {
		$filter = $this->filter( $visible->case->backlog );
		foreach ( $this->find( $filter, 10, $filter->position( $visible->case ) ) as $next ) {
			$isFree = !$next->case->isClaimed() || $next->case->moderatorId === $this->getUser()->getId();
			// The verdict's own rule may have quieted a case that the replica still lists.
			if ( $isFree && !( $this->getRequest()->wasPosted() && $this->hasMoved( $next ) ) ) {
				return Widgets::casePage( $next->case->id )->getLocalURL( $this->filterQuery() );
			}
		}
		return $this->queue( $visible )->getLocalURL( $this->filterQuery() );
	}

	private function hasMoved( VisibleCase $visible ): bool {
		return !$this->cases->lock( [ 'dwc_id' => $visible->case->id, 'dwc_state' => $visible->case->state->value ] );
	}

	private function operation( string $html, Operation ...$operations ): string {
		foreach ( $operations as $operation ) {
			$html .= $this->widgets->button( "dejawiki-do-$operation->value", 'do', $operation->value );
		}
		return $this->widgets->postForm( $this->here(), [ 'ids' => $this->id ], $html );
	}

	private function here(): string {
		return $this->getTitle()->getLocalURL( $this->filterQuery() );
	}

	private function moderator( VisibleCase $visible ): string {
		return $this->widgets->user( $this->names->name( $this->getAuthority(), $visible->case->moderatorId ) );
	}

	private function claim( VisibleCase $visible ): string {
		$case = $visible->case;
		if ( !$case->state->isWaiting() ) {
			return '';
		}
		[ $text, $operation ] = match ( $case->moderatorId ) {
			null => [ $this->msg( 'dejawiki-claim-none' ), Operation::Claim ],
			$this->getUser()->getId() => [ $this->msg( 'dejawiki-claim-yours' ), Operation::Unclaim ],
			default => [
				$this->msg( 'dejawiki-claimed-by' )->rawParams( $this->moderator( $visible ) ),
				Operation::TakeOver,
			],
		};
		$form = $this->operation(
			Html::rawElement( 'span', [], $text->escaped() ),
			$operation,
			...$case->state === State::Held ? [ Operation::Release ] : []
		);
		return $operation === Operation::TakeOver ? Html::warningBox( $form ) : $form;
	}

	private function preparedActions( VisibleCase $visible ): string {
		$urls = $this->actions->urls( $visible );
		$html = isset( $urls['credit'], $urls['merge'] ) ? '' : $this->paragraph( 'dejawiki-prepared-restricted' );
		if ( !$visible->case->state->isWaiting() ) {
			unset( $urls['credit'] );
		}
		$items = [];
		foreach ( $urls as $name => $url ) {
			$items[] = Html::element(
				'a',
				[ 'href' => $url, 'target' => '_blank' ],
				$this->widgets->label( 'prepared', $name )
			);
		}
		return $this->widgets->heading( 'dejawiki-prepared' )
			. (
				$items
					? Widgets::bullets( $items ) . Widgets::subtle( $this->msg( 'dejawiki-prepared-help' )->escaped() )
					: ''
			)
			. $html;
	}

	private function verdictForm( VisibleCase $visible ): string {
		$fields = new VerdictFields( $this->widgets );
		return $this->widgets->heading( 'dejawiki-verdict' ) . $this->widgets->postForm(
			$this->here(),
			[ 'ids' => $this->id ],
			$fields->radios( FamilyPattern::suggest( ...$visible->titles() ) )
				. $this->widgets->button( 'dejawiki-do-verdict', 'do', Operation::Verdict->value, true ),
			'ext-dejawiki-verdict'
		);
	}

	private function verdict( VisibleCase $visible ): string {
		$verdict = $visible->case->verdict;
		$answers = '';
		foreach ( $verdict->answers() as $name => $value ) {
			$answers .= $this->widgets->heading( "dejawiki-question-$name", 'dt' )
				. Html::element( 'dd', [], $this->widgets->label( $name, $value ) );
		}
		$signature = $this->msg( 'dejawiki-signed' )->rawParams( $this->moderator( $visible ) )
			->plaintextParams( $this->widgets->time( $visible->case->moderated ) )->escaped();
		return $this->widgets->heading( 'dejawiki-verdict' )
			. Html::rawElement( 'dl', [], $answers )
			. Html::rawElement( 'p', [], $this->silenced( $visible ) )
			. $this->operation( Widgets::subtle( $signature ), Operation::Undo );
	}
}
