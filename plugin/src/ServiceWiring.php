<?php

declare( strict_types = 1 );

use MediaWiki\Extension\DejaWiki\Admin\Explainer;
use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Admin\Previewer;
use MediaWiki\Extension\DejaWiki\Admin\SettingsEditor;
use MediaWiki\Extension\DejaWiki\Backend\Dispatcher;
use MediaWiki\Extension\DejaWiki\Backend\HistoryReader;
use MediaWiki\Extension\DejaWiki\Backend\PageReader;
use MediaWiki\Extension\DejaWiki\Backend\Receiver;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Cases\CaseRecorder;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\CaseViewer;
use MediaWiki\Extension\DejaWiki\Events\Announcer;
use MediaWiki\Extension\DejaWiki\Events\Bots;
use MediaWiki\Extension\DejaWiki\Events\Leases;
use MediaWiki\Extension\DejaWiki\Events\PendingStore;
use MediaWiki\Extension\DejaWiki\Hints\DraftChecker;
use MediaWiki\Extension\DejaWiki\Hints\HintAccess;
use MediaWiki\Extension\DejaWiki\Hints\LateCredit;
use MediaWiki\Extension\DejaWiki\Hints\OpenCases;
use MediaWiki\Extension\DejaWiki\Hints\Readership;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Extension\DejaWiki\Queue\PreparedActions;
use MediaWiki\Extension\DejaWiki\Queue\Silencer;
use MediaWiki\Extension\DejaWiki\Queue\StyleCheck;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\VisibleCheck;
use MediaWiki\Extension\DejaWiki\Settings\RuleStore;
use MediaWiki\Extension\DejaWiki\Settings\SettingsSchema;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Logger\LoggerFactory;
use MediaWiki\MainConfigNames;
use MediaWiki\MediaWikiServices;

return [
	'DejaWiki.Announcer' => static fn ( MediaWikiServices $services ): Announcer => new Announcer(
		$services->getMainConfig()->get( 'DejaWikiRedisUrl' ) ?: null,
		LoggerFactory::getInstance( 'DejaWiki' )
	),
	'DejaWiki.Bots' => static fn ( MediaWikiServices $services ): Bots => new Bots(
		$services->getGroupPermissionsLookup(),
		$services->getUserGroupManager()
	),
	'DejaWiki.Dispatcher' => static fn ( MediaWikiServices $services ): Dispatcher => new Dispatcher(
		$services->getConnectionProvider(),
		$services->get( 'DejaWiki.Leases' ),
		$services->get( 'DejaWiki.PageReader' ),
		$services->get( 'DejaWiki.HistoryReader' ),
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.SettingsStore' )
	),
	'DejaWiki.HistoryReader' => static fn ( MediaWikiServices $services ): HistoryReader => new HistoryReader(
		$services->getRevisionStore(),
		$services->get( 'DejaWiki.Bots' ),
		$services->getContentLanguage()
	),
	'DejaWiki.Leases' => static fn ( MediaWikiServices $services ): Leases => new Leases(
		$services->getConnectionProvider(),
		(int)$services->getMainConfig()->get( 'DejaWikiLeaseSeconds' )
	),
	'DejaWiki.PageReader' => static fn ( MediaWikiServices $services ): PageReader => new PageReader(
		$services->getRevisionStore(),
		$services->getTitleFormatter(),
		$services->getContentLanguage(),
		$services->getMainConfig()->get( MainConfigNames::DBname )
	),
	'DejaWiki.PendingStore' => static fn ( MediaWikiServices $services ): PendingStore => new PendingStore(
		$services->getConnectionProvider(),
		$services->get( 'DejaWiki.Announcer' ),
		LoggerFactory::getInstance( 'DejaWiki' )
	),
	'DejaWiki.Receiver' => static fn ( MediaWikiServices $services ): Receiver => new Receiver(
		$services->get( 'DejaWiki.PendingStore' ),
		$services->get( 'DejaWiki.Leases' ),
		$services->get( 'DejaWiki.CaseRecorder' )
	),
	'DejaWiki.DraftChecker' => static fn ( MediaWikiServices $services ): DraftChecker => new DraftChecker(
		$services->get( 'DejaWiki.HintAccess' ),
		$services->get( 'DejaWiki.VisibleCheck' ),
		$services->get( 'DejaWiki.SettingsStore' ),
		$services->get( 'DejaWiki.Readership' ),
		$services->getRevisionLookup(),
		$services->getMicroStash(),
		$services->getMainConfig()->get( MainConfigNames::MaxArticleSize )
	),
	'DejaWiki.HintAccess' => static fn ( MediaWikiServices $services ): HintAccess => new HintAccess(
		$services->get( 'DejaWiki.SettingsStore' ),
		$services->getUserOptionsLookup()
	),
	'DejaWiki.LateCredit' => static fn ( MediaWikiServices $services ): LateCredit => new LateCredit(
		$services->get( 'DejaWiki.HintAccess' ),
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.CaseViewer' ),
		$services->get( 'DejaWiki.Readership' ),
		$services->getPageUpdaterFactory(),
		$services->getTempUserConfig()
	),
	'DejaWiki.OpenCases' => static fn ( MediaWikiServices $services ): OpenCases => new OpenCases(
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.CaseViewer' ),
		$services->get( 'DejaWiki.Readership' )
	),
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
	'DejaWiki.CaseFinder' => static fn ( MediaWikiServices $services ): CaseFinder => new CaseFinder(
		$services->getConnectionProvider(),
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.CaseViewer' ),
		$services->getTitleFactory(),
		$services->getActorNormalization(),
		$services->getLinksMigration()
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
	'DejaWiki.Explainer' => static fn ( MediaWikiServices $services ): Explainer => new Explainer(
		$services->get( 'DejaWiki.VisibleCheck' ),
		$services->get( 'DejaWiki.SettingsStore' ),
		$services->getRevisionLookup(),
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.CaseViewer' )
	),
	'DejaWiki.Health' => static fn ( MediaWikiServices $services ): Health => new Health(
		$services->get( 'DejaWiki.PendingStore' ),
		$services->get( 'DejaWiki.ServiceClient' ),
		$services->getTitleFactory()
	),
	'DejaWiki.Moderation' => static fn ( MediaWikiServices $services ): Moderation => new Moderation(
		$services->getConnectionProvider(),
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.CaseViewer' ),
		$services->get( 'DejaWiki.Silencer' ),
		$services->get( 'DejaWiki.PendingStore' )
	),
	'DejaWiki.PreparedActions' => static fn ( MediaWikiServices $services ): PreparedActions => new PreparedActions(
		$services->get( 'DejaWiki.Readership' )
	),
	'DejaWiki.Previewer' => static fn ( MediaWikiServices $services ): Previewer => new Previewer(
		$services->get( 'DejaWiki.CaseFinder' ),
		$services->get( 'DejaWiki.SettingsStore' )
	),
	'DejaWiki.RuleStore' => static fn ( MediaWikiServices $services ): RuleStore => new RuleStore(
		$services->getConnectionProvider()
	),
	'DejaWiki.SettingsEditor' => static fn ( MediaWikiServices $services ): SettingsEditor => new SettingsEditor(
		$services->get( 'DejaWiki.SettingsStore' ),
		$services->get( 'DejaWiki.SettingsSchema' ),
		$services->getTitleFactory()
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
	'DejaWiki.Silencer' => static fn ( MediaWikiServices $services ): Silencer => new Silencer(
		$services->getConnectionProvider(),
		$services->get( 'DejaWiki.CaseStore' ),
		$services->get( 'DejaWiki.RuleStore' ),
		$services->getTitleFormatter()
	),
	'DejaWiki.StyleCheck' => static fn ( MediaWikiServices $services ): StyleCheck => new StyleCheck(
		$services->get( 'DejaWiki.ServiceClient' ),
		$services->get( 'DejaWiki.VisibleCheck' ),
		$services->get( 'DejaWiki.SettingsStore' ),
		$services->getRevisionLookup()
	),
	'DejaWiki.UserNames' => static fn ( MediaWikiServices $services ): UserNames => new UserNames(
		$services->getUserFactory()
	),
];
