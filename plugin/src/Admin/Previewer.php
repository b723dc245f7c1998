<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Admin;

use MediaWiki\Extension\DejaWiki\Cases\CaseFilter;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Cases\CaseRecorder;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Permissions\Authority;

/** Gathers the evidence for a preview from the cases that the admin may see. */
class Previewer {
	/** Each case costs two permission checks, so only the newest of each sort are read. */
	private const SAMPLE = 500;

	public function __construct( private readonly CaseFinder $finder, private readonly SettingsStore $settings ) {
	}

	/** @param int|null $namespace Null for every namespace that has no threshold of its own */
	public function preview( Authority $viewer, ?int $namespace ): Preview {
		$settings = $this->settings->get();
		$matches = $this->finder->find( $viewer, new CaseFilter(
			states: array_values( array_diff( array_column( State::cases(), 'value' ), [ State::Quiet->value ] ) ),
			backlog: false,
			namespace: $namespace,
			days: CaseRecorder::KEEP_DAYS,
			newestFirst: true
		), self::SAMPLE );
		$judged = $this->finder->find(
			$viewer,
			new CaseFilter( states: State::JUDGED, namespace: $namespace, newestFirst: true ),
			self::SAMPLE
		);
		$age = $matches ? wfTimestamp() - wfTimestamp( TS_UNIX, end( $matches )->case->timestamp ) : 0;
		$apart = $namespace === null ? $settings->values['namespaceQueueThresholds'] : [];
		$isAffected = static fn ( VisibleCase $one ): bool => !isset( $apart[$one->page->title->getNamespace()] );
		return new Preview(
			$settings->queueThreshold( $namespace ),
			$settings->keepThreshold( $namespace ),
			// A first hour's cases say little about a day's, unless there are so many that they fill the sample.
			max( $age, count( $matches ) < self::SAMPLE ? 86400 : 3600 ) / 86400,
			array_filter( $matches, $isAffected ),
			array_filter( $judged, $isAffected )
		);
	}
}
