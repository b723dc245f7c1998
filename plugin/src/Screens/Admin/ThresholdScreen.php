<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\Preview;
use MediaWiki\Extension\DejaWiki\Admin\Previewer;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Extension\DejaWiki\Settings\SettingsSchema;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Html\Html;
use StatusValue;

/** Thresholds are saved from their preview, so nobody changes one without seeing what it does. */
class ThresholdScreen extends SettingsScreen {
	public const SCORE = [ 'type' => 'float', 'min' => 0.01, 'max' => 1 ];

	private const WANTED = 90;

	public function __construct( SettingsStore $store, SettingsEditor $editor, private readonly Previewer $previewer ) {
		parent::__construct( $store, $editor );
	}

	protected function render(): void {
		$request = $this->getRequest();
		$namespace = ctype_digit( $request->getText( 'namespace' ) ) ? $request->getInt( 'namespace' ) : null;
		$scope = [ 'namespace' => $namespace ];
		$settings = $this->store->get();
		$present = [
			'queue' => $settings->queueThreshold( $namespace ),
			'hint' => $settings->hintThreshold( $namespace ),
		];
		$proposed = $this->proposed( $present );
		if ( $proposed
			&& $this->wasSent( 'save' ) && $this->finish( $this->save( $namespace, $present, $proposed ), $scope )
		) {
			return;
		}
		$this->confirm();
		$this->add( $this->paragraph( 'dejawiki-thresholds-intro' ), $this->inForce() );

		$wanted = min( 100, max( 1, $request->getInt( 'wanted' ) ?: self::WANTED ) );
		$this->add( $this->widgets->heading( 'dejawiki-thresholds-try' ) );
		$this->showQueryForm( $this->form( [
			'namespace' => [ 'type' => 'namespaceselect', 'all' => '', 'label-message' => 'dejawiki-filter-namespace' ],
			'queue' =>
				self::SCORE + [ 'label-message' => 'dejawiki-setting-queuethreshold', 'default' => $present['queue'] ],
			'hint' =>
				self::SCORE + [ 'label-message' => 'dejawiki-setting-hintthreshold', 'default' => $present['hint'] ],
			'wanted' => [
				'type' => 'int',
				'min' => 1,
				'max' => 100,
				'default' => $wanted,
				'label-message' => 'dejawiki-field-wanted',
			],
		] ), 'dejawiki-preview' );
		if ( $proposed ) {
			$preview = $this->previewer->preview( $this->getAuthority(), $namespace );
			$view = new PreviewView( $this->widgets, $preview, $present, $proposed );
			$this->add(
				$view->figures(),
				$this->suggestion( $preview, $wanted, $scope + $proposed ),
				$proposed === $present ? '' : $view->changes() . $this->saveForm( $scope + $proposed )
			);
		}
	}

	/**
	 * @param array{queue:float,hint:float} $present
	 * @return array{queue:float,hint:float}|null Null, with an error shown, if either is no score
	 */
	private function proposed( array $present ): ?array {
		foreach ( array_keys( $present ) as $name ) {
			$given = trim( $this->getRequest()->getText( $name ) );
			if ( $given !== '' && !( is_numeric( $given ) && SettingsSchema::isThreshold( (float)$given ) ) ) {
				$this->showErrors( StatusValue::newFatal( 'dejawiki-thresholds-invalid' ) );
				return null;
			}
			$present[$name] = $given === '' ? $present[$name] : round( (float)$given, 2 );
		}
		return $present;
	}

	/**
	 * @param array{queue:float,hint:float} $present
	 * @param array{queue:float,hint:float} $proposed
	 */
	private function save( ?int $namespace, array $present, array $proposed ): StatusValue {
		$values = $this->store->get()->values;
		$changes = [];
		foreach ( $proposed as $name => $threshold ) {
			$map = 'namespace' . ucfirst( $name ) . 'Thresholds';
			$changes += match ( true ) {
				$namespace === null => [ "{$name}Threshold" => $threshold ],
				$this->getRequest()->getText( 'save' ) === 'inherit' =>
					[ $map => array_diff_key( $values[$map], [ $namespace => true ] ) ],
				$threshold === $present[$name] => [],
				default => [ $map => array_replace( $values[$map], [ $namespace => $threshold ] ) ],
			};
		}
		$reason = $this->getRequest()->getText( 'reason' );
		return $this->editor->save( $this->getAuthority(), $changes, $reason, $this->basedOn() );
	}

	private function inForce(): string {
		$settings = $this->store->get();
		$own = array_keys(
			$settings->values['namespaceQueueThresholds'] + $settings->values['namespaceHintThresholds']
		);
		sort( $own );
		$rows = array_map( fn ( ?int $namespace ): array => [
			Widgets::link(
				$this->getTitle(),
				$namespace === null
					? $this->msg( $own ? 'dejawiki-thresholds-others' : 'dejawiki-thresholds-all' )->text()
					: $this->widgets->namespaceName( $namespace ),
				[ 'namespace' => $namespace ]
			),
			$this->widgets->score( $settings->queueThreshold( $namespace ) ),
			$this->widgets->score( $settings->hintThreshold( $namespace ) ),
			...$own ? [ $namespace === null ? '' : $this->widgets->postForm(
				$this->getTitle()->getLocalURL( [ 'namespace' => $namespace ] ),
				[ 'basedon' => $settings->version ],
				$this->widgets->button( 'dejawiki-thresholds-inherit', 'save', 'inherit' )
			) ] : [],
		], [ ...$own, null ] );
		return $this->widgets->table( [
			'dejawiki-filter-namespace',
			'dejawiki-setting-queuethreshold',
			'dejawiki-setting-hintthreshold',
			...$own ? [ 'dejawiki-column-actions' ] : [],
		], $rows );
	}

	private function suggestion( Preview $preview, int $wanted, array $query ): string {
		$threshold = $preview->suggest( $wanted / 100 );
		$message = $this->msg( $threshold === null ? 'dejawiki-suggest-none' : 'dejawiki-suggest' )
			->plaintextParams( $this->widgets->percent( $wanted / 100 ) );
		if ( $threshold === null ) {
			$message->numParams( Preview::FEWEST_VERDICTS );
		} else {
			$message->rawParams( Widgets::link(
				$this->getTitle(),
				$this->widgets->score( $threshold ),
				[ 'queue' => $threshold, 'wanted' => $wanted ] + $query
			) );
		}
		return Html::noticeBox( $message->escaped(), 'ext-dejawiki-suggestion' );
	}

	private function saveForm( array $query ): string {
		return Html::rawElement( 'div', [
			'class' => 'ext-dejawiki-settings',
		], $this->form( [ 'reason' => self::REASON ] )
			->setAction( $this->getTitle()->getLocalURL( $query ) )
			->addHiddenFields( [ 'save' => 'thresholds', 'basedon' => $this->store->get()->version ] )
			->setSubmitTextMsg( 'dejawiki-thresholds-save' )
			->prepareForm()->getHTML( false ) );
	}
}
