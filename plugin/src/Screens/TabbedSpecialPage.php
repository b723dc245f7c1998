<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens;

use MediaWiki\Context\DerivativeContext;
use MediaWiki\Extension\DejaWiki\Comparison\ComparisonRenderer;
use MediaWiki\SpecialPage\SpecialPage;

/** A restricted special page whose subpages are screens. */
abstract class TabbedSpecialPage extends SpecialPage {
	/** @return string[] The subpages that are tabs; the first is empty */
	abstract protected function tabs(): array;

	abstract protected function screen( string $subPage ): Screen;

	/** @param string|null $subPage */
	public function execute( $subPage ): void {
		$this->setHeaders();
		$this->checkPermissions();
		if ( $this->getRequest()->wasPosted() ) {
			$this->checkReadOnly();
		}
		$output = $this->getOutput();
		$output->addModuleStyles(
			[ 'ext.dejaWiki.screens', ComparisonRenderer::STYLES, 'mediawiki.codex.messagebox.styles' ]
		);
		if ( !$this->getSkin()->supportsMenu( 'associated-pages' ) ) {
			$output->addSubtitle( $this->getLanguage()->pipeList( array_map(
				fn ( string $tab ): string =>
					Widgets::link( $this->getPageTitle( $tab ?: false ), $this->label( $tab ) ),
				$this->tabs()
			) ) );
		}
		$context = new DerivativeContext( $this->getContext() );
		$context->setTitle( $this->getPageTitle( $subPage ?: false ) );
		$this->screen( $subPage ?? '' )->show( $context );
	}

	public function doesWrites(): bool {
		return true;
	}

	public function getAssociatedNavigationLinks(): array {
		return $this->userCanExecute( $this->getUser() ) ? array_map(
			fn ( string $tab ): string => $this->getPageTitle( $tab ?: false )->getPrefixedText(),
			$this->tabs()
		) : [];
	}

	public function getShortDescription( string $path = '' ): string {
		return $this->label( explode( '/', $path )[1] ?? '' );
	}

	protected function getSubpagesForPrefixSearch(): array {
		return array_slice( $this->tabs(), 1 );
	}

	private function label( string $tab ): string {
		return $this->msg( 'dejawiki-tab-' . ( $tab ?: strtolower( $this->getName() ) ) )->text();
	}
}
