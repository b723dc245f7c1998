<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Content\TextContent;
use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWiki\Extension\DejaWiki\Service\VisibleCheck;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\Title\Title;
use MediaWiki\User\User;
use StatusValue;
use Wikimedia\ObjectCache\BagOStuff;

/**
 * Advice on an unsaved text, for the panel and for the preview. The draft is neither kept nor logged.
 */
class DraftChecker {

	public const RATE_LIMIT = 'dejawiki-check';

	private const MOST_HINTS = 3;
	private const MOST_RELATED = 5;
	private const REST_SECONDS = 30;

	public function __construct(
		private readonly HintAccess $access,
		private readonly VisibleCheck $check,
		private readonly SettingsStore $settings,
		private readonly Readership $readership,
		private readonly RevisionLookup $revisions,
		private readonly BagOStuff $stash,
		private readonly int $mostKilobytes
	) {
	}

	/**
	 * @param User $author
	 * @param Title $page
	 * @param string $text The whole page or one section of it
	 * @param int $oldId An earlier revision that the draft starts from, or 0
	 * @param Dismissal[] $dismissals
	 * @return StatusValue With an Advice, unless the check was refused or failed
	 */
	public function check( User $author, Title $page, string $text, int $oldId, array $dismissals = [] ): StatusValue {
		if ( !$this->access->isOffered( $author, $page ) ) {
			return StatusValue::newFatal( 'apierror-dejawiki-off' );
		}
		if ( strlen( $text ) > 1024 * $this->mostKilobytes ) {
			return StatusValue::newFatal( 'apierror-dejawiki-toolong', $this->mostKilobytes );
		}
		if ( $author->pingLimiter( self::RATE_LIMIT ) ) {
			return StatusValue::newFatal( 'apierror-ratelimited' );
		}
		$base = $this->base( $author, $page, $oldId );
		if ( $page->exists() && str_contains( $base, trim( $text ) ) ) {
			return StatusValue::newGood( new Advice( 'short' ) );
		}
		$answer = $this->ask( $author, [
			'title' => $page->getPrefixedText(),
			'text' => $text,
			'base' => $base,
			'policy' => $this->policy( $page ),
		] );
		return $answer
			? StatusValue::newGood( $this->advise( $answer, $page, $dismissals ) )
			: StatusValue::newFatal( 'apierror-dejawiki-unavailable' );
	}

	/** A service that hangs is left alone for a while, or drafts would hold the PHP workers that saves need. */
	private function ask( User $author, array $request ): ?array {
		$resting = $this->stash->makeKey( 'dejawiki-service-hung' );
		try {
			return $this->stash->get( $resting ) ? null : $this->check->check( $author, $request );
		} catch ( ServiceException $failure ) {
			if ( $failure->timedOut ) {
				$this->stash->set( $resting, true, self::REST_SECONDS );
			}
			return null;
		}
	}

	/** The text that is not new: the whole page, even for a section, and the revision being restored. */
	private function base( User $author, Title $page, int $oldId ): string {
		$texts = [];
		foreach ( array_filter( array_unique( [ $page->getLatestRevID(), $oldId ] ) ) as $id ) {
			$content = $this->revisions->getRevisionByTitle( $page, $id )
				?->getContent( SlotRecord::MAIN, RevisionRecord::FOR_THIS_USER, $author );
			if ( $content instanceof TextContent ) {
				$texts[] = $content->getText();
			}
		}
		return implode( "\n\n", $texts );
	}

	private function policy( Title $page ): array {
		$policy = $this->settings->get()->hintPolicy( $page->getNamespace() );
		if ( $page->exists() ) {
			// Just after a move, the index still knows the page by its old title.
			$policy['excluded_pages'][] = $page->getId();
		}
		return $policy;
	}

	/**
	 * @param array $answer
	 * @param Title $page
	 * @param Dismissal[] $dismissals
	 */
	private function advise( array $answer, Title $page, array $dismissals ): Advice {
		$baseId = $page->getLatestRevID();
		$standing = $answer['suggestions'];
		foreach ( $dismissals as $dismissal ) {
			$standing = array_filter(
				$standing,
				static fn ( array $suggestion ): bool => !$dismissal->covers( $suggestion, $baseId )
			);
		}
		$hints = [];
		foreach ( array_slice( $standing, 0, self::MOST_HINTS ) as $suggestion ) {
			$source = Title::newFromTextThrow( $suggestion['title'] );
			$dismissal = new Dismissal( $suggestion['page_id'], $suggestion['words'], $baseId );
			$hints[] = new Hint( $suggestion, $source, $this->readership->mayName( $source, $page ), $dismissal );
		}
		$related = $page->exists() ? [] :
			array_diff( array_column( $answer['related'], 'title' ), array_column( $answer['suggestions'], 'title' ) );

		$state = match ( true ) {
			(bool)$hints => 'hints',
			$answer['status'] === 'too_short' => 'short',
			$answer['status'] !== 'checked' => $answer['status'],
			(bool)$answer['suggestions'] => 'dismissed',
			default => 'clean',
		};
		$related = array_map( Title::newFromTextThrow( ... ), array_slice( $related, 0, self::MOST_RELATED ) );
		return new Advice( $state, $hints, $related );
	}
}
