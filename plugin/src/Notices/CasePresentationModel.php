<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Notices;

use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Specials\SpecialCreditSource;
use MediaWiki\Extension\Notifications\Formatters\EchoEventPresentationModel;
use MediaWiki\MediaWikiServices;
use MediaWiki\Message\Message;

/**
 * The notice in Echo. It stores only the case's number, so a page that is hidden later leaves it too.
 */
class CasePresentationModel extends EchoEventPresentationModel {

	private ?VisibleCase $case = null;

	public function canRender(): bool {
		return $this->visibleCase() !== null;
	}

	public function getIconType(): string {
		return 'dejawiki';
	}

	public function getHeaderMessage(): Message {
		return $this->msg( 'dejawiki-notice' )->plaintextParams(
			$this->getTruncatedTitleText( $this->visibleCase()->page->title, true ),
			$this->getTruncatedTitleText( $this->visibleCase()->source->title, true )
		);
	}

	public function getBodyMessage(): Message {
		return $this->msg( 'dejawiki-notice-body' );
	}

	public function getPrimaryLink(): array {
		return [
			'url' => SpecialCreditSource::titleFor( $this->visibleCase()->case->id )->getLocalURL(),
			'label' => $this->msg( 'dejawiki-notice-link' )->text(),
		];
	}

	public function getSecondaryLinks(): array {
		return [ $this->getPrimaryLink() + [ 'description' => '', 'icon' => 'edit', 'prioritized' => true ] ];
	}

	private function visibleCase(): ?VisibleCase {
		// Echo builds its presentation models itself, and hands them no services.
		$services = MediaWikiServices::getInstance();
		return $this->case ??= $services->get( 'DejaWiki.CaseViewer' )->one(
			$this->getUser(),
			$services->get( 'DejaWiki.CaseStore' )->get( $this->event->getExtraParam( 'case' ) )
		);
	}
}
