<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Notices;

use MediaWiki\Context\RequestContext;
use MediaWiki\Deferred\DeferredUpdates;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Cases\DejaWikiCaseOpenedHook;
use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Extension\DejaWiki\Cases\First;
use MediaWiki\Extension\DejaWiki\Hints\HintAccess;
use MediaWiki\Extension\DejaWiki\Specials\SpecialCreditSource;
use MediaWiki\Extension\Notifications\Model\Event;
use MediaWiki\Html\Html;
use MediaWiki\Output\Hook\BeforePageDisplayHook;
use MediaWiki\Output\OutputPage;
use MediaWiki\Preferences\Hook\GetPreferencesHook;
use MediaWiki\Registration\ExtensionRegistry;
use MediaWiki\Request\FauxRequest;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\Revision\RevisionRecord;
use MediaWiki\Title\Title;
use MediaWiki\User\Options\UserOptionsManager;
use MediaWiki\User\User;
use MediaWiki\User\UserFactory;
use Skin;

/**
 * Tells an author, once, that their save opened a case: through Echo, or else above the next page they read.
 */
class Notifier implements DejaWikiCaseOpenedHook, BeforePageDisplayHook, GetPreferencesHook {

	public const EVENT = 'dejawiki-case';

	/** Holds the number of the case to tell of. Options are read for every page view anyway. */
	private const UNSEEN = 'dejawiki-notice';

	/** @var array<int,true> A save's cases arrive in one request, and share one notice. */
	private array $toldRevisions = [];

	public function __construct(
		private readonly HintAccess $access,
		private readonly CaseStore $cases,
		private readonly CaseViewer $viewer,
		private readonly RevisionLookup $revisions,
		private readonly UserFactory $users,
		private readonly UserOptionsManager $options
	) {
	}

	public function onDejaWikiCaseOpened( DuplicateCase $case ): void {
		$editor = $this->revisions->getRevisionById( $case->pageRevisionId )?->getUser( RevisionRecord::RAW );
		if ( $case->first === First::Page
			|| !$editor?->isRegistered()
			|| isset( $this->toldRevisions[$case->pageRevisionId] )
		) {
			return;
		}
		$author = $this->users->newFromUserIdentity( $editor );
		$page = $this->pageToTellOf( $author, $case );
		if ( !$page ) {
			return;
		}
		$this->toldRevisions[$case->pageRevisionId] = true;
		if ( ExtensionRegistry::getInstance()->isLoaded( 'Echo' ) ) {
			Event::create( [
				'type' => self::EVENT,
				'title' => $page,
				'agent' => $author,
				'extra' => [ 'case' => $case->id ],
			] );
		} else {
			$this->setUnseen( $author, $case->id );
		}
	}

	/**
	 * @param OutputPage $out
	 * @param Skin $skin
	 */
	public function onBeforePageDisplay( $out, $skin ): void {
		$reader = $out->getUser();
		$id = $reader->isRegistered() ? $this->options->getIntOption( $reader, self::UNSEEN ) : 0;
		if ( !$id || !$out->isArticle() ) {
			return;
		}
		DeferredUpdates::addCallableUpdate( fn () => $this->setUnseen( $reader, null ) );
		$case = $this->access->mayAsk( $reader ) ? $this->viewer->one( $reader, $this->cases->get( $id ) ) : null;
		if ( !$case?->case->state->isWaiting() ) {
			return;
		}
		$link = Html::element(
			'a',
			[ 'href' => SpecialCreditSource::titleFor( $id )->getLocalURL() ],
			$out->msg( 'dejawiki-notice-link' )->text()
		);
		$text = $out->msg( 'dejawiki-notice' )
			->plaintextParams( $case->copy()->title->getPrefixedText(), $case->original()->title->getPrefixedText() );
		$out->addModuleStyles( 'mediawiki.codex.messagebox.styles' );
		$out->prependHTML( Html::noticeBox( $text->parse() . " $link", 'ext-dejawiki-notice' ) );
	}

	/**
	 * @param User $user
	 * @param array &$preferences
	 */
	public function onGetPreferences( $user, &$preferences ): void {
		$preferences[self::UNSEEN] = [ 'type' => 'api' ];
	}

	private function pageToTellOf( User $author, DuplicateCase $case ): ?Title {
		// This request is the backend's, and MediaWiki cuts every user's rights down to its session's grants.
		$context = RequestContext::getMain();
		$request = $context->getRequest();
		$context->setRequest( new FauxRequest() );
		try {
			$page = $this->viewer->one( $author, $case )?->page->title;
			return $page && $this->access->isOffered( $author, $page ) ? $page : null;
		} finally {
			$context->setRequest( $request );
		}
	}

	private function setUnseen( User $author, ?int $caseId ): void {
		$this->options->setOption( $author, self::UNSEEN, $caseId );
		$this->options->saveOptions( $author );
	}
}
