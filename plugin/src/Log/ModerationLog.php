<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Log;

use ManualLogEntry;
use MediaWiki\Extension\DejaWiki\Cases\Verdict;
use MediaWiki\Extension\DejaWiki\Queue\Operation;
use MediaWiki\SpecialPage\SpecialPage;
use MediaWiki\Title\Title;
use MediaWiki\User\UserIdentity;

/** Writes Special:Log/dejawiki. Entries hold numbers and no titles, since a log cannot be filtered for its reader. */
class ModerationLog {
	public const TYPE = 'dejawiki';

	public static function logCase( UserIdentity $moderator, Operation $operation, int $id, ?Verdict $verdict ): void {
		$answers = $operation === Operation::Verdict
			? array_combine( [ '5::right', '6::done' ], $verdict->answers() )
			: [];
		$target = SpecialPage::getTitleFor( 'DuplicateQueue', (string)$id );
		self::write( $operation->value, $moderator, $target, [ '4::case' => $id ] + $answers );
	}

	/** @param string $action settings, rollback or model */
	public static function logSettings( UserIdentity $admin, string $action, int $version ): void {
		$target = SpecialPage::getTitleFor( 'DuplicateSettings', 'history' );
		self::write( $action, $admin, $target, [ '4::version' => $version ] );
	}

	private static function write( string $action, UserIdentity $performer, Title $target, array $parameters ): void {
		$entry = new ManualLogEntry( self::TYPE, $action );
		$entry->setPerformer( $performer );
		$entry->setTarget( $target );
		$entry->setParameters( $parameters );
		$entry->insert();
	}
}
