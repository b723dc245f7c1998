<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens;

use MediaWiki\Context\ContextSource;
use MediaWiki\Context\IContextSource;
use MediaWiki\Html\Html;
use MediaWiki\HTMLForm\HTMLForm;
use StatusValue;

/** One tab or view of a special page. */
abstract class Screen extends ContextSource {
	protected Widgets $widgets;

	/** @param IContextSource $context Its title is the tab's own */
	final public function show( IContextSource $context ): void {
		$this->setContext( $context );
		$this->widgets = new Widgets( $context );
		$this->render();
	}

	abstract protected function render(): void;

	protected function add( string ...$html ): void {
		$this->getOutput()->addHTML( implode( $html ) );
	}

	protected function paragraph( string $key, mixed ...$parameters ): string {
		return Html::rawElement( 'p', [], $this->msg( $key, ...$parameters )->parse() );
	}

	protected function showErrors( StatusValue $status ): void {
		foreach ( $status->getMessages() as $message ) {
			$this->add( Html::errorBox( $this->msg( $message )->parse() ) );
		}
	}

	/** Whether one of Widgets' forms was sent with $button. A stale token gets its error here. */
	protected function wasSent( string $button ): bool {
		if ( !$this->getRequest()->wasPosted() || !$this->getRequest()->getCheck( $button ) ) {
			return false;
		}
		$isGenuine = $this->getCsrfTokenSet()->matchTokenField();
		if ( !$isGenuine ) {
			$this->showErrors( StatusValue::newFatal( 'sessionfailure' ) );
		}
		return $isGenuine;
	}

	/** @param array[] $fields Each is named in the request by its key */
	protected function form( array $fields ): HTMLForm {
		foreach ( $fields as $name => $field ) {
			$fields[$name] = $field + [ 'name' => $name ];
		}
		return HTMLForm::factory( 'ooui', $fields, $this->getContext(), 'dejawiki-section' );
	}

	/** Shows a form whose fields are read from the URL, side by side. */
	protected function showQueryForm( HTMLForm $form, string $submitKey ): void {
		$this->add( Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-fields' ],
			$form->setMethod( 'get' )->setSubmitTextMsg( $submitKey )->prepareForm()->getHTML( false ) ) );
	}
}
