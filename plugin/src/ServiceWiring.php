<?php

declare( strict_types = 1 );

use MediaWiki\Extension\DejaWiki\Hints\Readership;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\VisibleCheck;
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
];
