<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Screens\Screen;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Html\Html;
use MediaWiki\Title\Title;

/** Lag, failures and the index's freshness. */
class StatusScreen extends Screen {
	public function __construct( private readonly Health $health, private readonly SettingsStore $settings ) {
	}

	protected function render(): void {
		if ( $this->wasSent( 'retry' ) ) {
			$status = $this->health->retry( $this->getAuthority(), $this->getRequest()->getInt( 'retry' ) ?: null );
			$this->showErrors( $status );
			if ( $status->isOK() ) {
				$this->getOutput()->redirect( $this->getTitle()->getLocalURL(), '303' );
				return;
			}
		}
		$report = $this->health->report( $this->getAuthority() );
		$this->warn( $report );
		$tiles = '';
		foreach ( $this->tiles( $report ) as $name => $value ) {
			$tiles .= Html::rawElement( 'div', [ 'class' => 'ext-dejawiki-card' ],
				$this->widgets->heading( "dejawiki-status-$name", 'dt' ) . Html::element( 'dd', [], $value ) );
		}
		$this->add(
			Html::rawElement( 'dl', [ 'class' => 'ext-dejawiki-tiles' ], $tiles ),
			$this->widgets->heading( 'dejawiki-status-failures' ),
			$report['failures']
				? $this->failures( $report['failures'] )
				: $this->paragraph( 'dejawiki-status-nofailures' )
		);
	}

	private function warn( array $report ): void {
		$sweep = $report['service']['sweep'] ?? [];
		$warnings = [
			'dejawiki-service-down' => $report['error'],
			'dejawiki-lag-long' => $report['lag'] >= Health::WORRYING_LAG
				? $this->widgets->duration( $report['lag'] )
				: null,
			'dejawiki-status-unfollowed' => ( $sweep['following'] ?? true ) ? null : '',
			'dejawiki-status-filling' => ( $sweep['level'] ?? true ) ? null : '',
			'dejawiki-status-errors' => implode( ' ', $sweep['errors'] ?? [] ) ?: null,
		];
		foreach ( array_filter( $warnings, is_string( ... ) ) as $key => $detail ) {
			$this->add( Html::warningBox( $this->msg( $key )->plaintextParams( $detail )->parse() ) );
		}
	}

	/** @return array<string,string> */
	private function tiles( array $report ): array {
		$settings = $this->settings->get();
		$language = $this->getLanguage();
		$service = $report['service'];
		return [
			'mode' => $this->widgets->label( 'modename', $settings->mode()->value ),
			'lag' => $this->widgets->duration( $report['lag'] ),
			'waiting' => $language->formatNum( $report['waiting'] ),
			'judgement' => $this->widgets->judgement( $settings->values['model'] ),
		] + ( $service ? [
			'pages' => $language->formatNum( $service['pages'] ),
			'swept' => $this->when( $service['sweep']['last_sweep'] ?? null ),
			'synced' => $this->when( $service['sweep']['last_sync'] ?? null ),
			'version' => $service['version'],
		] : [] );
	}

	private function when( ?string $time ): string {
		return $time ? $this->widgets->time( wfTimestamp( TS_MW, $time ) ) : $this->widgets->label( 'status', 'never' );
	}

	private function failures( array $failures ): string {
		$rows = array_map( fn ( array $failure ): array => [
			$failure['title'] === null
				? $this->msg( 'dejawiki-status-deleted', $failure['pageid'] )->escaped()
				: Widgets::link( Title::newFromText( $failure['title'] ) ),
			htmlspecialchars( $failure['error'] ?? $this->widgets->label( 'status', 'noerror' ) ),
			$this->widgets->button( 'dejawiki-retry', 'retry', (string)$failure['pageid'] ),
		], $failures );
		return $this->widgets->postForm(
			$this->getTitle()->getLocalURL(),
			[],
			$this->widgets->table(
				[ 'dejawiki-field-page', 'dejawiki-column-error', 'dejawiki-column-actions' ],
				$rows
			)
				. $this->widgets->button( 'dejawiki-retry-all', 'retry', '0', true ),
			'ext-dejawiki-failures'
		);
	}
}
