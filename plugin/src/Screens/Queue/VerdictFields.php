<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Queue;

use MediaWiki\Extension\DejaWiki\Cases\Action;
use MediaWiki\Extension\DejaWiki\Cases\Verdict;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Html\Html;

/** A verdict's two questions. HTMLForm's radio buttons would preselect an answer, and so sway every verdict. */
class VerdictFields {
	public function __construct( private readonly Widgets $widgets ) {
	}

	/** For one case. After a refusal the moderator's answers stand. */
	public function radios( string $suggestedPattern ): string {
		$request = $this->widgets->getRequest();
		$html = '';
		foreach ( self::questions( Action::cases() ) as $name => $values ) {
			$radios = $this->widgets->heading( "dejawiki-question-$name", 'legend' );
			foreach ( $this->widgets->options( $name, $values ) as $label => $value ) {
				$id = "ext-dejawiki-$name-$value";
				$isChosen = $request->wasPosted() && $request->getText( $name ) === $value;
				$input = [ 'value' => $value, 'id' => $id, 'class' => 'cdx-radio__input', 'required' => true ];
				$radios .= Html::rawElement( 'div', [ 'class' => 'cdx-radio' ],
					Html::rawElement( 'div', [ 'class' => 'cdx-radio__wrapper' ],
						Html::radio( $name, $isChosen, $input )
						. Html::element( 'span', [ 'class' => 'cdx-radio__icon' ] )
						. Html::label( $label, $id, [ 'class' => 'cdx-radio__label' ] ) ) );
			}
			$html .= Html::rawElement( 'fieldset', [], $radios );
		}
		$pattern = $request->getText( 'pattern', $suggestedPattern );
		return $html . Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-pattern' ],
			Html::label( $this->widgets->msg( 'dejawiki-pattern' )->text(), 'ext-dejawiki-pattern' )
			. Html::rawElement( 'div', [ 'class' => 'cdx-text-input' ], Html::input(
				'pattern', $pattern, 'text', [ 'id' => 'ext-dejawiki-pattern', 'class' => 'cdx-text-input__input' ]
			) )
			. Widgets::subtle( $this->widgets->msg( 'dejawiki-pattern-help' )->parse() ) );
	}

	/** For many cases at once, which cannot make a rule. */
	public function selects(): string {
		$actions = array_filter( Action::cases(), static fn ( Action $action ): bool => !$action->makesRule() );
		$html = '';
		foreach ( self::questions( $actions ) as $name => $values ) {
			$question = $this->widgets->label( 'question', $name );
			$options = '';
			foreach ( [ $question => '' ] + $this->widgets->options( $name, $values ) as $label => $value ) {
				$options .= Html::element( 'option', [ 'value' => $value ], $label );
			}
			$attributes = [ 'name' => $name, 'class' => 'cdx-select', 'aria-label' => $question ];
			$html .= Html::rawElement( 'select', $attributes, $options );
		}
		return $html;
	}

	/**
	 * @param Action[] $actions
	 * @return array<string,string[]>
	 */
	private static function questions( array $actions ): array {
		return [ 'right' => Verdict::RIGHT, 'done' => array_column( $actions, 'value' ) ];
	}
}
