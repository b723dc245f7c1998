<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Queue;

use MediaWiki\Content\TextContent;
use MediaWiki\Extension\DejaWiki\Cases\PinnedRevision;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Comparison\ComparisonRenderer;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Extension\DejaWiki\Service\CodePoints;
use MediaWiki\Html\Html;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\SpecialPage\SpecialPage;

/** What a moderator reads before giving a verdict. The checked page is always the first column. */
class EvidenceView {
	/** How much of one page's own text is shown, in characters; the rest is a link away. */
	private const MOST_OWN_TEXT = 20000;

	/** @param array{passages:array[],disagreements:array[]} $evidence */
	public function __construct(
		private readonly Widgets $widgets,
		private readonly RevisionLookup $revisions,
		private readonly VisibleCase $visible,
		private readonly array $evidence
	) {
	}

	public function html(): string {
		$html = $this->summary() . self::columns( $this->card( 'draft' ), $this->card( 'source' ) );
		if ( !$this->evidence['passages'] ) {
			return $html . Html::noticeBox( $this->widgets->msg( 'dejawiki-evidence-gone' )->escaped(), '' );
		}
		$renderer = new ComparisonRenderer( $this->widgets );
		return $html . $this->disagreements()
			. $this->widgets->heading( 'dejawiki-evidence-shared' )
			. $renderer->likeness( $this->visible->case->figures['dimensions'] )
			. $renderer->passages( $this->evidence['passages'], $this->name( 'draft' ), $this->name( 'source' ) )
			. $this->widgets->heading( 'dejawiki-evidence-own' )
			. self::columns( $this->ownText( 'draft' ), $this->ownText( 'source' ) );
	}

	/** @param string $side draft or source, as the service calls them */
	private function pinned( string $side ): PinnedRevision {
		return $side === 'draft' ? $this->visible->page : $this->visible->source;
	}

	private function name( string $side ): string {
		return Html::element( 'bdi', [], $this->pinned( $side )->title->getPrefixedText() );
	}

	private static function columns( string ...$sides ): string {
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-passage' ], implode( $sides ) );
	}

	private function summary(): string {
		$case = $this->visible->case;
		$widgets = $this->widgets;
		$chips = $widgets->situation( $case ) . Widgets::chip( $widgets->kindAndScore( $case ) )
			. Widgets::chip( $widgets->standing( $case ), $case->state->isWaiting() ? 'neutral' : 'success' );
		$key = $this->visible->isOrderKnown() ? strtr( $case->situation->value, '_', '-' ) : 'unknown';
		$story = $widgets->msg( "dejawiki-story-$key" )->rawParams(
			Widgets::link( $this->visible->copy()->title ),
			Widgets::link( $this->visible->original()->title )
		)->escaped();
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-chips' ], $chips )
			. Html::rawElement( 'p', [ 'class' => 'ext-dejawiki-story' ], $story );
	}

	private function card( string $side ): string {
		$widgets = $this->widgets;
		$pinned = $this->pinned( $side );
		$role = match ( true ) {
			!$this->visible->isOrderKnown() => $side,
			$pinned === $this->visible->original() => 'first',
			default => 'later',
		};
		$link = static fn ( string $name, array $query ): string =>
			Widgets::link( $pinned->title, $widgets->label( 'link', $name ), $query );
		$links = array_filter( [
			$link( 'history', [ 'action' => 'history' ] ),
			$link( 'diff', [ 'diff' => $pinned->id ] ),
			$pinned->title->getLatestRevID() === $pinned->id
				? null
				: $link( 'since', [ 'diff' => 'cur', 'oldid' => $pinned->id ] ),
			Widgets::link(
				SpecialPage::getTitleFor( 'DuplicateQueue', 'style' ),
				$widgets->label( 'link', 'style' ),
				[ 'page' => $pinned->title->getPrefixedText() ]
			),
		] );
		$coverage = $this->visible->case->figures['coverage'][$side];
		return Html::rawElement( 'div', [ 'class' => "ext-dejawiki-card ext-dejawiki-card-$role" ],
			Widgets::subtle( htmlspecialchars( $widgets->label( 'role', $role ) ) )
			. Html::rawElement( 'strong', [], Widgets::link( $pinned->title ) )
			. Html::rawElement( 'div', [], $widgets->msg( 'dejawiki-pinned' )->rawParams(
				Widgets::link( $pinned->title, $widgets->time( $pinned->timestamp ), [ 'oldid' => $pinned->id ] ),
				$widgets->user( $pinned->editor )
			)->escaped() )
			. Widgets::bar( $coverage )
			. Html::element( 'div', [],
				$widgets->msg( "dejawiki-coverage-$side" )->plaintextParams( $widgets->percent( $coverage ) )->text() )
			. Widgets::subtle( implode( ' · ', $links ) )
		);
	}

	private function disagreements(): string {
		$items = array_map(
			fn ( array $pair ): string => $this->widgets->msg( 'dejawiki-disagreement' )->rawParams(
				$this->name( 'draft' ),
				Html::element( 'strong', [ 'dir' => 'auto' ], $pair['draft'] ),
				$this->name( 'source' ),
				Html::element( 'strong', [ 'dir' => 'auto' ], $pair['source'] )
			)->escaped(),
			$this->evidence['disagreements']
		);
		return $items
			? Html::warningBox(
				$this->widgets->heading( 'dejawiki-disagreements', 'strong' ) . Widgets::bullets( $items )
			)
			: '';
	}

	/** The pinned revision's wikitext, with a marker in place of each shared passage. */
	private function ownText( string $side ): string {
		$content = $this->revisions->getRevisionById( $this->pinned( $side )->id )?->getContent( SlotRecord::MAIN );
		$spans = array_column( $this->evidence['passages'], $side );
		sort( $spans );
		$room = self::MOST_OWN_TEXT;
		$blocks = [];
		$marker = Widgets::subtle( $this->widgets->msg( 'dejawiki-own-marker' )->escaped() );
		$pieces = CodePoints::cut(
			$content instanceof TextContent ? $content->getText() : '',
			array_merge( ...$spans )
		);
		foreach ( $pieces as $at => $piece ) {
			if ( $at % 2 && end( $blocks ) !== $marker ) {
				$blocks[] = $marker;
			} elseif ( $at % 2 === 0 && $room > 0 && preg_match( '/[\pL\pN]/u', $piece ) ) {
				$blocks[] = Html::element( 'div', [ 'dir' => 'auto' ],
					$this->widgets->getLanguage()->truncateForVisual( trim( $piece ), $room ) );
				$room -= mb_strlen( $piece );
			}
		}
		$text = $blocks === [ $marker ]
			? Widgets::subtle( $this->widgets->msg( 'dejawiki-own-none' )->escaped() )
			: implode( $blocks );
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-side' ],
			Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-side-label' ], $this->name( $side ) )
			. Html::rawElement(
				'div',
				[ 'class' => 'ext-dejawiki-side-text ext-dejawiki-own', 'tabindex' => 0 ],
				$text
			)
		);
	}
}
