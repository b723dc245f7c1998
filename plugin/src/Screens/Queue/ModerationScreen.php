<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Queue;

use MediaWiki\Extension\DejaWiki\Cases\CaseFilter;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Cases\Kind;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Cases\Verdict;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Extension\DejaWiki\Queue\Operation;
use MediaWiki\Extension\DejaWiki\Screens\Screen;
use MediaWiki\Html\Html;

/** What the list and the case share: the filter in the URL, the forms' operations, and the offer to undo. */
abstract class ModerationScreen extends Screen {
	/** As many as one page of the list can show, and the URL that offers their undo can hold. */
	public const MOST_AT_ONCE = 500;

	private const FILTERS = [ 'state', 'kind', 'namespace', 'category', 'editor', 'days', 'order' ];

	public function __construct(
		private readonly Moderation $moderation,
		protected readonly CaseFinder $finder,
		protected readonly UserNames $names
	) {
	}

	/** @return array<string,string> The filter's part of the URL, which follows the moderator from case to case */
	protected function filterQuery(): array {
		$query = array_combine( self::FILTERS, array_map( $this->getRequest()->getText( ... ), self::FILTERS ) );
		return array_filter( $query, static fn ( string $value ): bool => $value !== '' );
	}

	protected function filter( bool $backlog ): CaseFilter {
		$query = $this->filterQuery() + array_fill_keys( self::FILTERS, '' );
		return new CaseFilter(
			states: [ ( State::tryFrom( $query['state'] ) ?? State::Open )->value ],
			backlog: $backlog,
			kind: Kind::tryFrom( $query['kind'] ),
			namespace: ctype_digit( $query['namespace'] ) ? (int)$query['namespace'] : null,
			category: trim( $query['category'] ),
			editor: trim( $query['editor'] ),
			days: ctype_digit( $query['days'] ) ? (int)$query['days'] : null,
			newestFirst: $query['order'] === 'newest'
		);
	}

	/**
	 * Carries out the operation that was posted, if any, and shows what was refused.
	 *
	 * @param callable(Operation):string $destination The URL to go on to
	 * @return bool Whether the moderator is being sent on
	 */
	protected function operate( callable $destination ): bool {
		$request = $this->getRequest();
		$operation = Operation::tryFrom( $request->getText( 'do' ) );
		if ( !$operation || !$this->wasSent( 'do' ) ) {
			return false;
		}
		$status = $this->moderation->run(
			$this->getAuthority(),
			$operation,
			$this->ids( 'ids' ),
			Verdict::fromAnswers( $request->getText( 'right' ), $request->getText( 'done' ) ),
			$request->getText( 'pattern' )
		);
		$done = [];
		foreach ( $status->getValue() ?? [] as $id => $result ) {
			$status->merge( $result );
			$done += $result->isOK() ? [ $id => $id ] : [];
		}
		$judged = $operation === Operation::Verdict ? $done : [];
		if ( !$status->isOK() ) {
			$this->showErrors( $status );
			$this->offerUndo( $judged );
			return false;
		}
		$query = $judged ? [ 'judged' => implode( '-', $judged ) ] : [];
		$this->getOutput()->redirect( wfAppendQuery( $destination( $operation ), $query ), '303' );
		return true;
	}

	/** @param int[]|null $ids Those in the URL, if none are given */
	protected function offerUndo( ?array $ids = null ): void {
		$ids = array_values( $ids ?? $this->ids( 'judged' ) );
		$judged = $ids ? $this->find( new CaseFilter( states: State::JUDGED, ids: $ids ) ) : [];
		if ( !$judged ) {
			return;
		}
		$text = $this->msg( 'dejawiki-judged' )->numParams( count( $judged ) )
			->rawParams( $this->widgets->caseLink( $judged[0] ) )->escaped();
		$this->add( Html::successBox( $this->widgets->postForm(
			$this->getTitle()->getLocalURL( $this->filterQuery() ),
			[ 'ids' => implode( '-', array_column( array_column( $judged, 'case' ), 'id' ) ) ],
			Html::rawElement( 'span', [], "$text " . $this->silenced( $judged[0] ) )
				. $this->widgets->button( 'dejawiki-do-undo', 'do', Operation::Undo->value )
		), 'ext-dejawiki-judged' ) );
	}

	/** A sentence on the other cases that this one's rule has quieted, if there are any. */
	protected function silenced( VisibleCase $visible ): string {
		$count = $visible->case->verdict?->action->makesRule()
			? count( $this->find( new CaseFilter( silencerId: $visible->case->id ) ) )
			: 0;
		$key = $count < self::MOST_AT_ONCE ? 'dejawiki-silenced' : 'dejawiki-silenced-many';
		return $count ? $this->msg( $key )->numParams( $count )->escaped() : '';
	}

	/** @return VisibleCase[] */
	protected function find( CaseFilter $filter, int $limit = self::MOST_AT_ONCE, string $after = '' ): array {
		return $this->finder->find( $this->getAuthority(), $filter, $limit, $after );
	}

	/** @return int[] From checkboxes, or from one value with hyphens */
	private function ids( string $name ): array {
		$given = array_filter( $this->getRequest()->getArray( $name, [] ), is_string( ... ) );
		$ids = array_filter( array_map( intval( ... ), explode( '-', implode( '-', $given ) ) ) );
		return array_slice( array_unique( $ids ), 0, self::MOST_AT_ONCE );
	}
}
