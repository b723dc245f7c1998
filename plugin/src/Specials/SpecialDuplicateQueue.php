<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Specials;

use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Extension\DejaWiki\Queue\PreparedActions;
use MediaWiki\Extension\DejaWiki\Queue\StyleCheck;
use MediaWiki\Extension\DejaWiki\Screens\Queue\CaseScreen;
use MediaWiki\Extension\DejaWiki\Screens\Queue\ListScreen;
use MediaWiki\Extension\DejaWiki\Screens\Queue\StyleScreen;
use MediaWiki\Extension\DejaWiki\Screens\Screen;
use MediaWiki\Extension\DejaWiki\Screens\TabbedSpecialPage;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Revision\RevisionLookup;
use MediaWiki\SpecialPage\SpecialPage;

/** The moderators' queue, its backlog, each case, and the style check. */
class SpecialDuplicateQueue extends TabbedSpecialPage {
	public function __construct(
		private readonly Moderation $moderation,
		private readonly CaseFinder $finder,
		private readonly UserNames $names,
		private readonly CaseStore $cases,
		private readonly PreparedActions $actions,
		private readonly RevisionLookup $revisions,
		private readonly Health $health,
		private readonly SettingsStore $settings,
		private readonly StyleCheck $style
	) {
		parent::__construct( 'DuplicateQueue', Moderation::RIGHT );
	}

	/** @param string|null $subPage */
	public function execute( $subPage ): void {
		parent::execute( $subPage );
		$links = [
			Widgets::link( SpecialPage::getTitleFor( 'Log', 'dejawiki' ), $this->msg( 'dejawiki-link-log' )->text() ),
		];
		if ( $this->getAuthority()->isAllowed( SettingsEditor::RIGHT ) ) {
			$links[] = Widgets::link(
				SpecialPage::getTitleFor( 'DuplicateSettings' ),
				$this->msg( 'dejawiki-link-settings' )->text()
			);
		}
		$this->getOutput()->setIndicators( [ 'dejawiki' => $this->getLanguage()->pipeList( $links ) ] );
	}

	protected function tabs(): array {
		return [ '', 'backlog', 'style' ];
	}

	protected function screen( string $subPage ): Screen {
		$shared = [ $this->moderation, $this->finder, $this->names ];
		return match ( true ) {
			$subPage === 'style' => new StyleScreen( $this->style ),
			ctype_digit( $subPage ) =>
				new CaseScreen( (int)$subPage, $this->cases, $this->actions, $this->revisions, ...$shared ),
			default => new ListScreen( $subPage === 'backlog', $this->health, $this->settings, ...$shared ),
		};
	}

	protected function getGroupName(): string {
		return 'maintenance';
	}
}
