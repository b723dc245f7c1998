<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Notices;

use MediaWiki\Extension\Notifications\Hooks\BeforeCreateEchoEventHook;
use MediaWiki\Extension\Notifications\UserLocator;

/**
 * Describes the notice to Echo. Only Echo loads this class.
 */
class EchoHandler implements BeforeCreateEchoEventHook {

	public function onBeforeCreateEchoEvent( array &$notifications, array &$categories, array &$icons ): void {
		$categories['dejawiki'] = [ 'priority' => 9, 'tooltip' => 'echo-pref-tooltip-dejawiki' ];
		$icons['dejawiki'] = [ 'path' => 'Echo/modules/icons/link-progressive.svg' ];
		$notifications[Notifier::EVENT] = [
			'category' => 'dejawiki',
			'group' => 'neutral',
			// Among the notices, not under the bell of the alerts.
			'section' => 'message',
			'canNotifyAgent' => true,
			'user-locators' => [ [ [ UserLocator::class, 'locateEventAgent' ] ] ],
			'presentation-model' => CasePresentationModel::class,
		];
	}
}
