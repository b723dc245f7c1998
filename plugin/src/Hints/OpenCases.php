<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Cases\First;
use MediaWiki\Permissions\Authority;
use MediaWiki\Title\Title;

/**
 * A page's open cases, told from that page's side.
 */
class OpenCases {

	private const MOST = 3;

	public function __construct(
		private readonly CaseStore $cases,
		private readonly CaseViewer $viewer,
		private readonly Readership $readership
	) {
	}

	/**
	 * @return array<array{id:int,title:string,role:string,revid:int,otherrevid:int,creditable:bool}> Worst first.
	 *  `title` is the other page, and `role` is this page's: copy, original or unknown.
	 */
	public function of( Title $page, Authority $author ): array {
		$visible = $page->exists() ? $this->viewer->visible( $author, $this->cases->openFor( $page->getId() ) ) : [];
		$told = [];
		foreach ( array_slice( $visible, 0, self::MOST ) as $case ) {
			$isCopy = $case->copy()->title->equals( $page );
			[ $own, $other ] = $isCopy ? [ $case->copy(), $case->original() ] : [ $case->original(), $case->copy() ];
			$told[] = [
				'id' => $case->case->id,
				'title' => $other->title->getPrefixedText(),
				'role' => $case->case->first === First::Unknown ? 'unknown' : ( $isCopy ? 'copy' : 'original' ),
				'revid' => $own->id,
				'otherrevid' => $other->id,
				'creditable' => $isCopy && $this->readership->mayName( $other->title, $page ),
			];
		}
		return $told;
	}
}
