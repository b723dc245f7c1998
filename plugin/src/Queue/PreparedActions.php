<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

use MediaWiki\Extension\DejaWiki\Cases\First;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Hints\Readership;
use MediaWiki\Extension\DejaWiki\Specials\SpecialCreditSource;
use MediaWiki\Title\Title;

/** The addresses of filled-in forms. A person reads and saves each; the wording is in the wiki's messages. */
class PreparedActions {
	public function __construct( private readonly Readership $readership ) {
	}

	/** @return array<string,string> By name. An action that would show a title to more people is left out. */
	public function urls( VisibleCase $visible ): array {
		$copy = $visible->copy()->title;
		$original = $visible->original()->title;
		$urls = [];
		if ( $this->readership->mayName( $original, $copy ) ) {
			$urls['credit'] = SpecialCreditSource::titleFor( $visible->case->id )->getFullURL();
			$urls['redirect'] = $copy->getFullURL( [
				// Unlike "edit", this never opens the visual editor.
				'action' => 'submit',
				RedirectFormHandler::TARGET => $original->getPrefixedText(),
				'summary' => self::wording( 'dejawiki-prepared-redirect-summary', $visible ),
			] );
		}
		// Where the checked page is the original, nobody knows who saved the copy.
		$author = $visible->case->first === First::Page ? null : $visible->page->editor;
		$talkPages = [
			'merge' => $original->getTalkPageIfDefined(),
			'note' => $author === null ? null : Title::makeTitleSafe( NS_USER_TALK, $author ),
		];
		foreach ( array_filter( $talkPages ) as $name => $talk ) {
			if ( $this->readership->mayName( $original, $talk ) && $this->readership->mayName( $copy, $talk ) ) {
				$urls[$name] = $talk->getFullURL( [
					'action' => 'edit',
					'section' => 'new',
					'preloadtitle' => self::wording( "dejawiki-prepared-$name-heading", $visible ),
					'preload' => "MediaWiki:Dejawiki-prepared-$name-text",
					'preloadparams' => $visible->titles(),
				] );
			}
		}
		return $urls;
	}

	private static function wording( string $key, VisibleCase $visible ): string {
		return wfMessage( $key )->inContentLanguage()->plaintextParams( ...$visible->titles() )->text();
	}
}
