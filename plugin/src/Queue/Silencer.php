<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Queue;

use MediaWiki\Extension\DejaWiki\Cases\Action;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Settings\Rule;
use MediaWiki\Extension\DejaWiki\Settings\RuleStore;
use MediaWiki\Extension\DejaWiki\Settings\SettingsSchema;
use MediaWiki\Title\TitleFormatter;
use StatusValue;
use stdClass;
use Wikimedia\Rdbms\IConnectionProvider;
use Wikimedia\Rdbms\SelectQueryBuilder;

/** Makes a rule of "this is boilerplate" or "these pages are a family", and quiets the waiting cases that it covers. */
class Silencer {
	private const BATCH = 500;

	public function __construct(
		private readonly IConnectionProvider $databases,
		private readonly CaseStore $cases,
		private readonly RuleStore $rules,
		private readonly TitleFormatter $titles
	) {
	}

	public function silence( VisibleCase $visible, Action $action, string $pattern ): StatusValue {
		$id = $visible->case->id;
		$query = $this->databases->getPrimaryDatabase()->newSelectQueryBuilder()
			->select( 'dwc_id' )->from( CaseStore::TABLE );
		if ( $action === Action::Family ) {
			$family = new FamilyPattern( $pattern );
			if ( !$family->describes( ...$visible->titles() ) ) {
				return StatusValue::newFatal( 'dejawiki-moderate-badpattern' );
			}
			$texts = [ $family->pattern ];
			foreach ( [ 'page', 'source' ] as $side ) {
				$query->join( 'page', "p_$side", "p_$side.page_id = dwc_$side" )
					->select( [ "{$side}_ns" => "p_$side.page_namespace", "{$side}_key" => "p_$side.page_title" ] );
			}
			$covers = fn ( stdClass $row ): bool => $family->describes(
				$this->titles->formatTitle( (int)$row->page_ns, $row->page_key ),
				$this->titles->formatTitle( (int)$row->source_ns, $row->source_key )
			);
		} else {
			$texts = array_unique( array_column( $this->cases->evidence( $id )['passages'], 'source_text' ) );
			if ( !$texts ) {
				return StatusValue::newFatal( 'dejawiki-evidence-gone' );
			}
			$boilerplate = new Boilerplate( $texts );
			$query->join( CaseStore::EVIDENCE, null, 'dwe_case = dwc_id' )->select( 'dwe_data' );
			$covers = static fn ( stdClass $row ): bool =>
				$boilerplate->covers( array_column( json_decode( $row->dwe_data, true )['passages'], 'source_text' ) );
		}

		$size = strlen( implode( [ ...array_column( $this->rules->all(), 'text' ), ...$texts ] ) );
		if ( $size > SettingsSchema::MAX_BYTES ) {
			return StatusValue::newFatal( 'dejawiki-moderate-toomanyrules', SettingsSchema::MAX_BYTES / 1000 );
		}
		foreach ( $texts as $text ) {
			$this->rules->add( new Rule( $id, $action, $text ) );
		}
		foreach ( array_chunk( array_diff( $this->covered( $query, $covers ), [ $id ] ), self::BATCH ) as $ids ) {
			$this->cases->update(
				$ids,
				[ 'dwc_state' => State::Quiet->value, 'dwc_reason' => $action->value, 'dwc_silencer' => $id ],
				[ 'dwc_state' => State::WAITING ]
			);
		}
		return StatusValue::newGood();
	}

	/**
	 * Withdraws the case's rules, and reopens what they had quieted.
	 *
	 * @return DuplicateCase[] Those cases, as they were
	 */
	public function lift( int $id ): array {
		$this->rules->removeFor( $id );
		$quieted = $this->cases->lock( [ 'dwc_silencer' => $id ] );
		foreach ( $quieted as $case ) {
			$this->cases->update( $case->id, [
				$case->verdict ? 'dwc_undo_state' : 'dwc_state' => State::Open->value,
				'dwc_reason' => null,
				'dwc_silencer' => null,
			] );
		}
		return $quieted;
	}

	/** @return int[] The waiting cases whose row of $query passes $covers */
	private function covered( SelectQueryBuilder $query, callable $covers ): array {
		$waiting = $this->databases->getPrimaryDatabase()->newSelectQueryBuilder()
			->select( 'dwc_id' )->from( CaseStore::TABLE )
			->where( [ 'dwc_state' => State::WAITING ] )->caller( __METHOD__ )->fetchFieldValues();
		$covered = [];
		foreach ( array_chunk( $waiting, self::BATCH ) as $ids ) {
			$rows = ( clone $query )->where( [ 'dwc_id' => $ids ] )->caller( __METHOD__ )->fetchResultSet();
			foreach ( $rows as $row ) {
				if ( $covers( $row ) ) {
					$covered[] = (int)$row->dwc_id;
				}
			}
		}
		return $covered;
	}
}
