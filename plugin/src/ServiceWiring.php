<?php

declare( strict_types = 1 );

use MediaWiki\Extension\DejaWiki\Cases\CaseRecorder;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Hints\Readership;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\VisibleCheck;
use MediaWiki\Extension\DejaWiki\Settings\RuleStore;
use MediaWiki\Extension\DejaWiki\Settings\SettingsSchema;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Logger\LoggerFactory;
use MediaWiki\MediaWikiServices;

return [
	'DejaWiki.Readership' => static fn ( MediaWikiServices $services ): Readership => new Readership(
		$services->getPermissionManager(),
		$services->getUserFactory()
	),
	'DejaWiki.ServiceClient' => static fn ( MediaWikiServices $services ): ServiceClient => new ServiceClient(
		$services->getHttpRequestFactory(),
		LoggerFactory::getInstance( 'DejaWiki' ),
		$services->getMainConfig()->get( 'DejaWikiServiceUrl' ),
		(string)$services->getMainConfig()->get( 'DejaWikiToken' )
	),
	'DejaWiki.VisibleCheck' => static fn ( MediaWikiServices $services ): VisibleCheck => new VisibleCheck(
		$services->get( 'DejaWiki.ServiceClient' ),
		$services->getPageStore(),
		$services->getRevisionLookup(),
		$services->getNamespaceInfo(),
		$services->getTitleFormatter()
	),
	'DejaWiki.CaseRecorder' => static fn ( MediaWikiServices $services ): CaseRecorder => new CaseRecorder(
		$services->getConnectionProvider(),
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.SettingsStore' ),
		$services->getHookContainer()
	),
	'DejaWiki.CaseStore' => static fn ( MediaWikiServices $services ): CaseStore => new CaseStore(
		$services->getConnectionProvider()
	),
	'DejaWiki.CaseViewer' => static fn ( MediaWikiServices $services ): CaseViewer => new CaseViewer(
		$services->getConnectionProvider(),
		$services->getTitleFactory()
	),
	'DejaWiki.RuleStore' => static fn ( MediaWikiServices $services ): RuleStore => new RuleStore(
		$services->getConnectionProvider()
	),
	'DejaWiki.SettingsSchema' => static fn ( MediaWikiServices $services ): SettingsSchema => new SettingsSchema(
		(string)$services->getMainConfig()->get( 'DejaWikiMode' ),
		$services->getNamespaceInfo()
	),
	'DejaWiki.SettingsStore' => static fn ( MediaWikiServices $services ): SettingsStore => new SettingsStore(
		$services->getDBLoadBalancer(),
		$services->get( 'DejaWiki.SettingsSchema' ),
		$services->get( 'DejaWiki.RuleStore' )
	),
];
