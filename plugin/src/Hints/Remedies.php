<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Message\Message;
use MediaWiki\SpecialPage\SpecialPage;
use MediaWiki\Title\Title;

/**
 * The words that DejaWiki writes into a summary or a page, in the wiki's own language.
 *
 * Ask Readership first whether the source may be named there.
 */
class Remedies {

	/** A heading with any of this in it would end the link, or be expanded when the page is saved. */
	private const MARKUP = '/[][{}<>|#\n]|~~~/';

	/** The edit summary that credits a source. The workers know it by its link. */
	public static function credit( Title $source, int $revisionId ): string {
		return self::message( 'dejawiki-credit-summary' )->plaintextParams(
			self::target( $source ),
			SpecialPage::getTitleFor( 'PermanentLink', (string)$revisionId )->getPrefixedText(),
			(string)$revisionId
		)->text();
	}

	/**
	 * The sentence that takes a passage's place, in parts so that each editor can make the link its own way.
	 *
	 * @return array{before:string,after:string,target:string,label:string,wikitext:string}
	 */
	public static function link( Title $source, string $section ): array {
		[ $before, $after ] = explode( '$1', self::message( 'dejawiki-link-sentence' )->plain(), 2 ) + [ 1 => '' ];
		$fragment = $section === '' || preg_match( self::MARKUP, $section ) ? '' : "#$section";
		$label = $source->getPrefixedText();
		$piped = $fragment === '' ? '' : "$fragment|" . wfEscapeWikiText( $label );
		return [
			'before' => $before,
			'after' => $after,
			'target' => $label . $fragment,
			'label' => $label,
			'wikitext' => '[[' . self::target( $source ) . $piped . ']]',
		];
	}

	/** Without a colon, a link would show the file, join the category or lead to a subpage. */
	private static function target( Title $source ): string {
		$text = $source->getPrefixedText();
		return $source->inNamespaces( NS_FILE, NS_CATEGORY ) || $text[0] === '/' ? ":$text" : $text;
	}

	private static function message( string $key ): Message {
		return wfMessage( $key )->inContentLanguage();
	}
}
