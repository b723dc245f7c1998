<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens;

use MediaWiki\Context\ContextSource;
use MediaWiki\Context\IContextSource;
use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Html\Html;
use MediaWiki\SpecialPage\SpecialPage;
use MediaWiki\Title\Title;

/** The small pieces of HTML from which the moderators' and the admins' screens are made. */
class Widgets extends ContextSource {
	public function __construct( IContextSource $context ) {
		$this->setContext( $context );
	}

	/** @param string $group The middle of the message's key, such as "state" */
	public function label( string $group, string $value ): string {
		return $this->msg( "dejawiki-$group-" . strtr( $value, '_', '-' ) )->text();
	}

	/**
	 * @param string[] $values
	 * @return array<string,string> As HTMLForm takes them
	 */
	public function options( string $group, array $values ): array {
		return array_combine(
			array_map( fn ( string $value ): string => $this->label( $group, $value ), $values ),
			$values
		);
	}

	public function percent( float $share ): string {
		return $this->msg( 'percent' )->numParams( round( 100 * $share ) )->text();
	}

	public function score( float $score ): string {
		return $this->getLanguage()->formatNum( number_format( $score, 2 ) );
	}

	public function duration( int $seconds ): string {
		$unit = match ( true ) {
			$seconds >= 86400 => 'days',
			$seconds >= 3600 => 'hours',
			$seconds >= 60 => 'minutes',
			default => 'seconds',
		};
		return $this->getLanguage()->formatDuration( $seconds, [ $unit ] );
	}

	public function time( string $timestamp ): string {
		return $this->getLanguage()->userTimeAndDate( $timestamp, $this->getUser() );
	}

	public function namespaceName( int $namespace ): string {
		return $this->getLanguage()->getFormattedNsText( $namespace )
			?: ( $namespace === NS_MAIN ? $this->msg( 'blanknamespace' )->text() : (string)$namespace );
	}

	/** @param array|null $model The setting */
	public function judgement( ?array $model ): string {
		$time = wfTimestamp( TS_MW, $model['version'] ?? 0 );
		return $model
			? $this->msg( 'dejawiki-judgement-refitted' )->plaintextParams(
				$time ? $this->time( $time ) : $model['version']
			)->text()
			: $this->msg( 'dejawiki-judgement-shipped' )->text();
	}

	/** The case's state, with its reason or what was done. */
	public function standing( DuplicateCase $case ): string {
		$detail = match ( true ) {
			(bool)$case->verdict => $this->label( 'done', $case->verdict->action->value ),
			$case->reason !== null => $this->label( 'reason', $case->reason ),
			default => null,
		};
		$state = $this->label( 'state', $case->state->value );
		return $detail ? $this->msg( 'dejawiki-standing' )->plaintextParams( $state, $detail )->text() : $state;
	}

	public function situation( DuplicateCase $case ): string {
		$tone = $case->situation->isGrave() ? 'warning' : 'neutral';
		return self::chip( $this->label( 'situation', $case->situation->value ), $tone );
	}

	/** As plain text. */
	public function kindAndScore( DuplicateCase $case ): string {
		return $this->msg( 'dejawiki-kind-and-score' )
			->plaintextParams( $this->label( 'kind', $case->kind->value ), $this->score( $case->figures['score'] ) )
			->text();
	}

	/** @param string $tone neutral, warning or success */
	public static function chip( string $text, string $tone = 'neutral' ): string {
		return Html::element( 'span', [ 'class' => "ext-dejawiki-chip ext-dejawiki-chip-$tone" ], $text );
	}

	/** A bar that repeats a figure which stands beside it in words. */
	public static function bar( float $share ): string {
		$width = round( 100 * min( 1, max( 0, $share ) ) );
		return Html::rawElement( 'span', [ 'class' => 'ext-dejawiki-bar', 'aria-hidden' => 'true' ],
			Html::element( 'span', [ 'style' => "width: $width%" ] ) );
	}

	public static function subtle( string $html ): string {
		return Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-subtle' ], $html );
	}

	public function heading( string $key, string $tag = 'h2' ): string {
		return Html::element( $tag, [], $this->msg( $key )->text() );
	}

	public static function link( Title $page, ?string $text = null, array $query = [] ): string {
		return Html::rawElement( 'a', [ 'href' => $page->getLocalURL( $query ) ],
			Html::element( 'bdi', [], $text ?? $page->getPrefixedText() ) );
	}

	public static function casePage( int $id ): Title {
		return SpecialPage::getTitleFor( 'DuplicateQueue', (string)$id );
	}

	/** Both titles, the copy first, as one link to their case. */
	public function caseLink( VisibleCase $visible, array $query = [] ): string {
		return Html::rawElement(
			'a',
			[ 'href' => self::casePage( $visible->case->id )->getLocalURL( $query ), 'class' => 'ext-dejawiki-pair' ],
			$this->msg( 'dejawiki-pair-' . ( $visible->isOrderKnown() ? 'ordered' : 'unordered' ) )->rawParams(
				Html::element( 'bdi', [], $visible->copy()->title->getPrefixedText() ),
				Html::element( 'bdi', [], $visible->original()->title->getPrefixedText() )
			)->escaped()
		);
	}

	/** @param string|null $name Null if it is hidden */
	public function user( ?string $name ): string {
		$page = $name === null ? null : SpecialPage::getSafeTitleFor( 'Contributions', $name );
		return $page
			? self::link( $page, $name )
			: Html::element( 'bdi', [], $name ?? $this->msg( 'rev-deleted-user' )->text() );
	}

	/** A button that sends its form with $name set to $value. */
	public function button( string $key, string $name, string $value, bool $primary = false ): string {
		return Html::element( 'button', [
			'name' => $name,
			'value' => $value,
			'class' => [ 'cdx-button', 'cdx-button--action-progressive cdx-button--weight-primary' => $primary ],
		], $this->msg( $key )->text() );
	}

	/** @param array<string,string|int> $hidden */
	public function postForm(
		string $url,
		array $hidden,
		string $html,
		string $class = 'ext-dejawiki-inline'
	): string {
		foreach ( $hidden + [ 'wpEditToken' => $this->getCsrfTokenSet()->getToken()->toString() ] as $name => $value ) {
			$html .= Html::hidden( $name, (string)$value );
		}
		return Html::rawElement( 'form', [ 'method' => 'post', 'action' => $url, 'class' => $class ], $html );
	}

	/**
	 * @param string[] $headings Message keys
	 * @param string[][] $rows HTML
	 */
	public function table( array $headings, array $rows ): string {
		$head = array_map(
			fn ( string $key ): string => Html::element( 'th', [], $this->msg( $key )->text() ),
			$headings
		);
		$body = array_map( static fn ( array $cells ): string => Html::rawElement( 'tr', [],
			implode( array_map( static fn ( string $cell ): string => Html::rawElement( 'td', [], $cell ), $cells ) )
		), $rows );
		return Html::rawElement( 'table', [ 'class' => 'ext-dejawiki-table' ],
			Html::rawElement( 'thead', [], Html::rawElement( 'tr', [], implode( $head ) ) )
			. Html::rawElement( 'tbody', [], implode( $body ) ) );
	}

	/** @param string[] $items HTML */
	public static function bullets( array $items ): string {
		return Html::rawElement( 'ul', [],
			implode( array_map( static fn ( string $item ): string => Html::rawElement( 'li', [], $item ), $items ) ) );
	}
}
