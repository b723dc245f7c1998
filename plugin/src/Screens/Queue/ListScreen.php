<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Queue;

use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Cases\CaseFilter;
use MediaWiki\Extension\DejaWiki\Cases\Kind;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Queue\Operation;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Html\Html;
use MediaWiki\Message\Message;

/** The queue, or the backlog: one row for a pair of pages. */
class ListScreen extends ModerationScreen {
	private const AGES = [ 1, 7, 30 ];

	/** @param object ...$shared What ModerationScreen takes */
	public function __construct(
		private readonly bool $backlog,
		private readonly Health $health,
		private readonly SettingsStore $settings,
		object ...$shared
	) {
		parent::__construct( ...$shared );
	}

	protected function render(): void {
		$here = $this->getTitle()->getLocalURL(
			$this->filterQuery() + array_filter( [ 'limit' => $this->getRequest()->getInt( 'limit' ) ] )
		);
		if ( $this->operate( static fn (): string => $here ) ) {
			return;
		}
		$this->offerUndo();
		$filter = $this->filter( $this->backlog );
		$state = State::from( $filter->states[0] );
		$this->add(
			$this->backlog ? $this->paragraph( 'dejawiki-backlog-intro' ) : $this->lag( $state ),
			$this->states( $state )
		);
		$isNarrowed = (bool)array_diff_key( $this->filterQuery(), [ 'state' => true ] );
		$this->showFilters( $state, $isNarrowed );

		$pager = new CasePager( $this->getContext(), $this->finder, $filter, $this->names, $this->filterQuery() );
		if ( !$pager->getNumRows() ) {
			$key = $isNarrowed || $state !== State::Open ? 'dejawiki-queue-nomatch' : 'dejawiki-queue-empty';
			$this->add( Html::element( 'p', [ 'class' => 'ext-dejawiki-empty' ], $this->msg( $key )->text() ) );
			return;
		}
		$this->getOutput()->addModules( [ 'ext.dejaWiki.queue' ] );
		$this->getOutput()->addModuleStyles( $pager->getModuleStyles() );
		$table = $pager->getBodyOutput()->getRawText();
		$this->add(
			$this->widgets->postForm( $here, [], $table . $this->bulk( $state ), 'ext-dejawiki-list' ),
			(string)$pager->getNavigationBar()
		);
	}

	/** An empty queue must not be mistaken for a dead worker, nor the other way round. */
	private function lag( State $state ): string {
		$lag = $this->health->lag();
		$age = Message::plaintextParam( $this->widgets->duration( $lag ) );
		$html = match ( true ) {
			!$this->settings->get()->isOn() => Html::warningBox( $this->msg( 'dejawiki-lag-off' )->parse() ),
			$lag >= Health::WORRYING_LAG => Html::warningBox( $this->msg( 'dejawiki-lag-long', $age )->parse() ),
			$lag > 0 => $this->paragraph( 'dejawiki-lag-short', $age ),
			default => $this->paragraph( 'dejawiki-lag-none' ),
		};
		if ( $this->health->failures( $this->getAuthority(), 1 ) ) {
			$html .= Html::warningBox( $this->msg( 'dejawiki-lag-failures' )->parse() );
		}
		if ( $state !== State::Held && $this->find( new CaseFilter( [ State::Held->value ], false ), 1 ) ) {
			$html .= Html::warningBox( $this->msg( 'dejawiki-lag-held' )->rawParams( Widgets::link(
				$this->getTitle(), $this->msg( 'dejawiki-lag-held-link' )->text(), [ 'state' => State::Held->value ]
			) )->escaped() );
		}
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-lag' ], $html );
	}

	private function states( State $chosen ): string {
		$links = array_map( fn ( State $state ): string => Html::element( 'a', [
			'href' => $this->getTitle()->getLocalURL( [ 'state' => $state->value ] + $this->filterQuery() ),
			'aria-current' => $state === $chosen ? 'page' : null,
			'title' => $this->widgets->label( 'statehelp', $state->value ),
		], $this->widgets->label( 'state', $state->value ) ), State::cases() );
		return Html::rawElement(
			'nav',
			[ 'class' => 'ext-dejawiki-states', 'aria-label' => $this->msg( 'dejawiki-column-state' )->text() ],
			implode( $links )
		) . ( $chosen === State::Open ? '' : $this->paragraph( "dejawiki-statehelp-$chosen->value" ) );
	}

	private function showFilters( State $state, bool $isNarrowed ): void {
		$any = [ $this->msg( 'dejawiki-filter-any' )->text() => '' ];
		$ages = array_map(
			fn ( int $days ): string => $this->msg( 'dejawiki-filter-lastdays' )->numParams( $days )->text(),
			self::AGES
		);
		$fields = [
			'kind' => [
				'type' => 'select',
				'options' => $any + $this->widgets->options( 'kind', array_column( Kind::cases(), 'value' ) ),
			],
			'namespace' => [ 'type' => 'namespaceselect', 'all' => '' ],
			'category' => [ 'type' => 'title', 'namespace' => NS_CATEGORY, 'relative' => true, 'required' => false ],
			'editor' => [ 'type' => 'user', 'ipallowed' => true, 'required' => false ],
			'days' => [ 'type' => 'select', 'options' => $any + array_combine( $ages, self::AGES ) ],
			'order' => [
				'type' => 'select',
				'options' => array_combine(
					array_keys( $this->widgets->options( 'order', [ 'worst', 'newest' ] ) ),
					[ '', 'newest' ]
				),
			],
		];
		foreach ( $fields as $name => $field ) {
			$fields[$name] = $field + [ 'label-message' => "dejawiki-filter-$name" ];
		}
		$this->add(
			Html::openElement( 'details', [ 'class' => 'ext-dejawiki-filters', 'open' => $isNarrowed ] ),
			$this->widgets->heading( 'dejawiki-filter', 'summary' )
		);
		$this->showQueryForm(
			$this->form( $fields )->addHiddenField( 'state', $state->value ),
			'dejawiki-filter-submit'
		);
		$this->add( Html::closeElement( 'details' ) );
	}

	private function bulk( State $state ): string {
		if ( in_array( $state->value, State::JUDGED, true ) ) {
			$controls = $this->widgets->button( 'dejawiki-do-undo-many', 'do', Operation::Undo->value );
		} else {
			$controls = ( new VerdictFields( $this->widgets ) )->selects()
				. $this->widgets->button( 'dejawiki-do-verdict-many', 'do', Operation::Verdict->value, true )
				. (
					$state === State::Held
						? $this->widgets->button( 'dejawiki-do-release', 'do', Operation::Release->value )
						: ''
				);
		}
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-bulk' ],
			Html::element( 'strong', [ 'aria-live' => 'polite' ], $this->msg( 'dejawiki-bulk' )->text() ) . $controls );
	}
}
