<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Specials;

use MediaWiki\Extension\DejaWiki\Admin\Explainer;
use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Admin\Previewer;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Screens\Admin\ExplainScreen;
use MediaWiki\Extension\DejaWiki\Screens\Admin\GeneralScreen;
use MediaWiki\Extension\DejaWiki\Screens\Admin\HistoryScreen;
use MediaWiki\Extension\DejaWiki\Screens\Admin\StatusScreen;
use MediaWiki\Extension\DejaWiki\Screens\Admin\ThresholdScreen;
use MediaWiki\Extension\DejaWiki\Screens\Screen;
use MediaWiki\Extension\DejaWiki\Screens\TabbedSpecialPage;
use MediaWiki\Extension\DejaWiki\Settings\RuleStore;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;

/** The admins' settings, with the evidence to choose them by. */
class SpecialDuplicateSettings extends TabbedSpecialPage {
	public function __construct(
		private readonly SettingsStore $settings,
		private readonly SettingsEditor $editor,
		private readonly Previewer $previewer,
		private readonly RuleStore $rules,
		private readonly CaseFinder $finder,
		private readonly UserNames $names,
		private readonly Explainer $explainer,
		private readonly Health $health
	) {
		parent::__construct( 'DuplicateSettings', SettingsEditor::RIGHT );
	}

	protected function tabs(): array {
		return [ '', 'thresholds', 'history', 'explain', 'status' ];
	}

	protected function screen( string $subPage ): Screen {
		return match ( $subPage ) {
			'thresholds' => new ThresholdScreen( $this->settings, $this->editor, $this->previewer ),
			'history' => new HistoryScreen( $this->settings, $this->editor, $this->names ),
			'explain' => new ExplainScreen( $this->explainer ),
			'status' => new StatusScreen( $this->health, $this->settings ),
			default => new GeneralScreen( $this->settings, $this->editor, $this->rules, $this->finder ),
		};
	}

	protected function getGroupName(): string {
		return 'wiki';
	}
}
