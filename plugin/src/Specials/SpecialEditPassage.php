<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Specials;

use ErrorPageError;
use MediaWiki\Content\WikitextContent;
use MediaWiki\Extension\DejaWiki\Service\CodePoints;
use MediaWiki\Parser\ParserFactory;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\SpecialPage\UnlistedSpecialPage;
use MediaWiki\Title\Title;

/**
 * Redirects to the editor of the section that holds a passage.
 *
 * Finding a section's number means parsing the page, which a check has no time for.
 */
class SpecialEditPassage extends UnlistedSpecialPage {

	private const NAME = 'EditPassage';

	public function __construct( private readonly RevisionLookup $revisions, private readonly ParserFactory $parsers ) {
		parent::__construct( self::NAME );
	}

	public static function url( Title $source, int $revisionId, array $passage ): string {
		return self::getTitleFor( self::NAME )->getLocalURL( [
			'page' => $source->getPrefixedDBkey(),
			'revision' => $revisionId,
			'offset' => $passage['source'][0],
		] );
	}

	/** @param string|null $subPage */
	public function execute( $subPage ): void {
		$page = Title::newFromText( $this->getRequest()->getText( 'page' ) );
		if ( !$page?->canExist() ) {
			throw new ErrorPageError( 'notargettitle', 'notargettext' );
		}
		$query = [ 'action' => 'edit', 'section' => $this->section( $page ) ];
		$this->getOutput()->redirect( $page->getFullURL( $query ) );
	}

	/** @return int|null Null, for the whole page, if the page has changed and the offset no longer holds */
	private function section( Title $page ): ?int {
		$request = $this->getRequest();
		if ( !$this->getAuthority()->definitelyCan( 'read', $page )
			|| $page->getLatestRevID() !== $request->getInt( 'revision' )
		) {
			return null;
		}
		$content = $this->revisions->getRevisionByTitle( $page )?->getContent( SlotRecord::MAIN );
		if ( !$content instanceof WikitextContent ) {
			return null;
		}
		$offset = strlen( CodePoints::cut( $content->getText(), [ max( 0, $request->getInt( 'offset' ) ) ] )[0] );
		$begun = array_filter(
			$this->parsers->getInstance()->getFlatSectionInfo( $content->getText() ),
			static fn ( array $section ): bool => $section['offset'] <= $offset
		);
		return (int)end( $begun )['index'];
	}
}
