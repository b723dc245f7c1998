<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Screens\Admin;

use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Screens\Widgets;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Html\Html;
use MediaWiki\Title\Title;

/** Every version of the settings, what it changed, and the way back to it. */
class HistoryScreen extends SettingsScreen {
	private const PER_PAGE = 25;

	public function __construct( SettingsStore $store, SettingsEditor $editor, private readonly UserNames $names ) {
		parent::__construct( $store, $editor );
	}

	protected function render(): void {
		$request = $this->getRequest();
		if ( $this->wasSent( 'rollback' ) ) {
			$version = $request->getInt( 'rollback' );
			$reason = $this->msg( 'dejawiki-rollback-reason', $version )->inContentLanguage()->text();
			$status = $this->editor->rollBack( $this->getAuthority(), $version, $reason, $this->basedOn() );
			if ( $this->finish( $status ) ) {
				return;
			}
		}
		$this->confirm();
		$history = $this->editor->history(
			$this->getAuthority(),
			self::PER_PAGE + 1,
			$request->getIntOrNull( 'upto' )
		);
		$older = $history[self::PER_PAGE]['version'] ?? null;
		$rows = array_map( $this->row( ... ), array_slice( $history, 0, self::PER_PAGE ) );
		if ( !$older ) {
			$rows[] = [
				$this->version( 0 ),
				$this->msg( 'dejawiki-history-defaults' )->escaped(),
				$this->restore( 0 ),
			];
		}
		$this->add(
			$this->widgets->postForm( $this->getTitle()->getLocalURL(), [ 'basedon' => $this->store->get()->version ],
				$this->widgets->table(
					[ 'dejawiki-column-version', 'dejawiki-column-changes', 'dejawiki-column-actions' ],
					$rows
				),
				'ext-dejawiki-history'
			),
			$older
				? Widgets::link( $this->getTitle(), $this->widgets->label( 'link', 'older' ), [ 'upto' => $older->id ] )
				: ''
		);
	}

	/** @return string[] */
	private function row( array $entry ): array {
		[ 'version' => $version, 'changes' => $changes ] = $entry;
		$signature = $this->msg( 'dejawiki-signed' )
			->rawParams( $this->widgets->user( $this->names->name( $this->getAuthority(), $version->userId ) ) )
			->plaintextParams( $this->widgets->time( $version->timestamp ) );
		$lines = '';
		foreach ( $changes as $name => $values ) {
			[ $before, $after ] = array_map( fn ( mixed $value ): array => $this->described( $name, $value ), $values );
			$line = $this->widgets->heading( 'dejawiki-setting-' . strtolower( $name ), 'strong' );
			$differences = [ 'del' => array_diff( $before, $after ), 'ins' => array_diff( $after, $before ) ];
			foreach ( $differences as $tag => $items ) {
				foreach ( $items as $item ) {
					$line .= ' ' . Html::element(
						$tag,
						[ 'dir' => 'auto' ],
						$this->getLanguage()->truncateForVisual( $item, 200 )
					);
				}
			}
			$lines .= Html::rawElement( 'div', [], $line );
		}
		return [
			$this->version( $version->id ) . Widgets::subtle( $signature->escaped() ),
			$lines . Widgets::subtle( Html::element( 'bdi', [], $version->reason ) ),
			$this->restore( $version->id ),
		];
	}

	private function version( int $id ): string {
		return Html::element( 'strong', [], $this->msg( 'dejawiki-version', $id )->text() );
	}

	private function restore( int $id ): string {
		return $id === $this->store->get()->version
			? Widgets::chip( $this->msg( 'dejawiki-history-inforce' )->text(), 'success' )
			: $this->widgets->button( 'dejawiki-rollback', 'rollback', (string)$id );
	}

	/** @return string[] The value in words; a list gives one for each entry, so that only those that differ are shown */
	private function described( string $name, mixed $value ): array {
		$widgets = $this->widgets;
		return match ( $name ) {
			'mode' => [ $widgets->label( 'modename', $value ) ],
			'hintThreshold', 'queueThreshold', 'keepThreshold' => [ $widgets->score( $value ) ],
			'namespaceHintThresholds', 'namespaceQueueThresholds' => array_map(
				fn ( int $id ): string => $this->msg( 'dejawiki-standing' )
					->plaintextParams( $widgets->namespaceName( $id ), $widgets->score( $value[$id] ) )->text(),
				array_keys( $value )
			),
			'minWords', 'queueMinWords', 'floodLimit' => [ $this->getLanguage()->formatNum( $value ) ],
			'code' => [ $this->msg( $value ? 'htmlform-yes' : 'htmlform-no' )->text() ],
			'excludedNamespaces' => array_map( $widgets->namespaceName( ... ), $value ),
			'excludedPages' =>
				array_map( static fn ( int $id ): string => Title::newFromID( $id )->getPrefixedText(), $value ),
			'boilerplate' => $value,
			'families' => array_map( static fn ( array $family ): string => implode( ' | ', $family ), $value ),
			'model' => [ $widgets->judgement( $value ) ],
		};
	}
}
