<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Queue;

use MediaWiki\Context\IContextSource;
use MediaWiki\Extension\DejaWiki\Cases\CaseFilter;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Html\Html;
use MediaWiki\Pager\TablePager;
use MediaWiki\Utils\MWTimestamp;
use Wikimedia\Rdbms\FakeResultWrapper;

/** The table of cases. Its rows come from CaseFinder, which has sifted them for the viewer. */
class CasePager extends TablePager {
	private const COLUMNS = [ 'select', 'pages', 'situation', 'shared', 'edit' ];

	private readonly Widgets $widgets;

	/** @param array<string,string> $filterQuery What the links to cases carry along */
	public function __construct(
		IContextSource $context,
		private readonly CaseFinder $finder,
		private readonly CaseFilter $filter,
		private readonly UserNames $names,
		private readonly array $filterQuery
	) {
		$this->widgets = new Widgets( $context );
		$this->mDefaultDirection = self::DIR_DESCENDING;
		parent::__construct( $context );
		$this->setLimit( min( $this->getLimit(), ModerationScreen::MOST_AT_ONCE ) );
	}

	/** @inheritDoc */
	public function reallyDoQuery( $offset, $limit, $order ): FakeResultWrapper {
		return new FakeResultWrapper( array_map(
			fn ( VisibleCase $one ): array => [
				'position' => $this->filter->position( $one->case ),
				'visible' => $one,
			],
			$this->finder->find(
				$this->getAuthority(),
				$this->filter,
				$limit,
				$offset,
				$order === self::QUERY_ASCENDING
			)
		) );
	}

	public function getQueryInfo(): array {
		return [];
	}

	public function getDefaultSort(): string {
		return 'position';
	}

	public function getDefaultQuery(): array {
		return $this->filterQuery;
	}

	/** @inheritDoc */
	protected function isFieldSortable( $field ): bool {
		return false;
	}

	protected function getFieldNames(): array {
		return array_flip( $this->widgets->options( 'column', self::COLUMNS ) );
	}

	protected function getTableClass(): string {
		return 'ext-dejawiki-table ext-dejawiki-queue';
	}

	/** @inheritDoc */
	public function formatValue( $name, $value ): string {
		$visible = $this->getCurrentRow()->visible;
		$case = $visible->case;
		return match ( $name ) {
			'select' => Html::check( 'ids[]', false, [
				'value' => $case->id,
				'aria-label' => $this->msg( 'dejawiki-select-case', $case->id )->text(),
			] ),
			'pages' => $this->widgets->caseLink( $visible, $this->filterQuery ) . $this->standing( $visible ),
			'situation' => $this->widgets->situation( $case )
				. Widgets::subtle( htmlspecialchars( $this->widgets->kindAndScore( $case ) ) ),
			'shared' => $this->msg( 'dejawiki-words' )->numParams( $case->figures['words'] )->escaped()
				. Widgets::bar( $case->figures['coverage']['source'] )
				. Widgets::subtle( $this->msg( 'dejawiki-share-of-source' )
					->plaintextParams( $this->widgets->percent( $case->figures['coverage']['source'] ) )->escaped() ),
			'edit' => $this->widgets->user( $visible->page->editor ) . Widgets::subtle( htmlspecialchars(
				$this->getLanguage()->getHumanTimestamp( new MWTimestamp( $case->timestamp ), null, $this->getUser() )
			) ),
		};
	}

	private function standing( VisibleCase $visible ): string {
		$case = $visible->case;
		$parts = [ $this->msg( 'dejawiki-case', $case->id )->escaped() ];
		if ( $case->verdict || $case->reason ) {
			$parts[] = htmlspecialchars( $this->widgets->standing( $case ) );
		}
		if ( $case->isClaimed() ) {
			$name = $this->names->name( $this->getAuthority(), $case->moderatorId );
			$parts[] = Html::rawElement( 'strong', [],
				$this->msg( 'dejawiki-claimed-by' )->rawParams( $this->widgets->user( $name ) )->escaped() );
		}
		return Widgets::subtle( implode( ' · ', $parts ) );
	}
}
