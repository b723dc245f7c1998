<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Cases\CaseFilter;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Settings\Mode;
use MediaWiki\Extension\DejaWiki\Settings\RuleStore;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Html\Html;
use MediaWiki\Title\Title;

/** Every setting but the thresholds, and the rules that moderators have made. */
class GeneralScreen extends SettingsScreen {
	public function __construct(
		SettingsStore $store,
		SettingsEditor $editor,
		private readonly RuleStore $rules,
		private readonly CaseFinder $finder
	) {
		parent::__construct( $store, $editor );
	}

	protected function render(): void {
		$this->confirm();
		$values = $this->editor->values( $this->getAuthority() );
		$fields = [];
		foreach ( $this->sections( $values ) as $section => $members ) {
			foreach ( $members as $name => $field ) {
				$key = 'dejawiki-setting-' . strtolower( $name );
				$fields[$name] = $field
					+ [
						'section' => $section,
						'label-message' => $key,
						'help-message' => "$key-help",
						'default' => $values[$name],
					];
			}
		}
		$this->add( Html::openElement( 'div', [ 'class' => 'ext-dejawiki-settings' ] ) );
		$this->form( $fields + [ 'reason' => self::REASON + [ 'section' => 'save' ] ] )
			->addHiddenField( 'basedon', $this->basedOn() )
			->setSubmitTextMsg( 'dejawiki-save' )
			->setSubmitCallback( fn ( array $data ): bool => $this->finish(
				$this->editor->save( $this->getAuthority(), self::changes( $data ), $data['reason'], $this->basedOn() )
			) )
			->show();
		$this->add( Html::closeElement( 'div' ), $this->rulesTable() );
	}

	/** @return array[][] */
	private function sections( array $values ): array {
		$modes = array_column( Mode::cases(), 'value' );
		$count = [ 'type' => 'int', 'min' => 1, 'max' => 1000000, 'required' => true ];
		$titles = array_map(
			static fn ( int $id ): string => Title::newFromID( $id )->getPrefixedText(),
			$values['excludedPages']
		);
		return [
			'mode' => [
				'mode' => [ 'type' => 'radio', 'options' => $this->widgets->options( 'mode', $modes ) ],
				'floodLimit' => $count,
			],
			'matching' => [
				'minWords' => $count,
				'queueMinWords' => $count,
				'keepThreshold' => ThresholdScreen::SCORE + [ 'required' => true ],
				'code' => [ 'type' => 'check' ],
			] + ( $values['model'] ? [ 'model' => [ 'type' => 'check', 'default' => true ] ] : [] ),
			'exclusions' => [
				'excludedNamespaces' => [
					'type' => 'namespacesmultiselect',
					'exists' => true,
					'default' => implode( "\n", $values['excludedNamespaces'] ),
				],
				'excludedPages' => [
					'type' => 'titlesmultiselect',
					'exists' => true,
					'required' => false,
					'default' => implode( "\n", $titles ),
				],
				'boilerplate' => [
					'type' => 'textarea',
					'rows' => 4,
					'default' => implode( "\n\n", $values['boilerplate'] ),
				],
				'families' => [
					'type' => 'textarea',
					'rows' => 4,
					'default' => implode( "\n", array_map(
						static fn ( array $family ): string => implode( ' | ', $family ),
						$values['families']
					) ),
				],
			],
		];
	}

	/** @return array<string,mixed> */
	private static function changes( array $data ): array {
		$split = static fn ( string $separator, ?string $text ): array =>
			preg_split( "/\\s*$separator\\s*/u", trim( $text ?? '' ), -1, PREG_SPLIT_NO_EMPTY );
		return [
			'mode' => $data['mode'],
			'floodLimit' => (int)$data['floodLimit'],
			'minWords' => (int)$data['minWords'],
			'queueMinWords' => (int)$data['queueMinWords'],
			'keepThreshold' => (float)$data['keepThreshold'],
			'code' => (bool)$data['code'],
			'excludedNamespaces' => array_map( intval( ... ), $split( '\n', $data['excludedNamespaces'] ) ),
			'excludedPages' => array_map(
				static fn ( string $title ): int => Title::newFromText( $title )?->getId() ?? 0,
				$split( '\n', $data['excludedPages'] )
			),
			'boilerplate' => $split( '\n\s*\n', $data['boilerplate'] ),
			'families' => array_map(
				static fn ( string $line ): array => $split( '\|', strtr( $line, '_', ' ' ) ),
				$split( '\n', $data['families'] )
			),
		] + ( $data['model'] ?? true ? [] : [ 'model' => null ] );
	}

	private function rulesTable(): string {
		$rules = $this->rules->all();
		$ids = array_unique( array_column( $rules, 'caseId' ) );
		$links = [];
		$cases = $ids ? $this->finder->find( $this->getAuthority(), new CaseFilter( ids: $ids ), count( $ids ) ) : [];
		foreach ( $cases as $one ) {
			$links[$one->case->id] = $this->widgets->caseLink( $one );
		}
		$rows = [];
		foreach ( $rules as $rule ) {
			if ( isset( $links[$rule->caseId] ) ) {
				$rows[] = [
					htmlspecialchars( $this->widgets->label( 'reason', $rule->kind->value ) ),
					Html::element( 'bdi', [], $this->getLanguage()->truncateForVisual( $rule->text, 200 ) ),
					$links[$rule->caseId],
				];
			}
		}
		return $rows ? $this->widgets->heading( 'dejawiki-rules' ) . $this->paragraph( 'dejawiki-rules-help' )
			. $this->widgets->table(
				[ 'dejawiki-column-rule', 'dejawiki-column-text', 'dejawiki-column-case' ],
				$rows
			) : '';
	}
}
