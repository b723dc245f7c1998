<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

use MediaWiki\Extension\DejaWiki\Cases\Action;
use stdClass;
use Wikimedia\Rdbms\IConnectionProvider;

/** Rules quote pages, so they stay out of the settings' history and can leave when a page is hidden. */
class RuleStore {
	private const TABLE = 'dejawiki_rule';

	/** @var Rule[]|null */
	private ?array $rules = null;

	public function __construct( private readonly IConnectionProvider $databases ) {
	}

	/** @return Rule[] */
	public function all(): array {
		$this->rules ??= array_map(
			static fn ( stdClass $row ): Rule =>
				new Rule( (int)$row->dwr_case, Action::from( $row->dwr_kind ), $row->dwr_text ),
			iterator_to_array(
				$this->databases->getReplicaDatabase()->newSelectQueryBuilder()
					->select( '*' )->from( self::TABLE )->orderBy( 'dwr_id' )
					->caller( __METHOD__ )->fetchResultSet(),
				false
			)
		);
		return $this->rules;
	}

	/** @return Rule[] */
	public function declaredBy( int $caseId ): array {
		return array_filter( $this->all(), static fn ( Rule $rule ): bool => $rule->caseId === $caseId );
	}

	public function add( Rule $rule ): void {
		$this->databases->getPrimaryDatabase()->newInsertQueryBuilder()->insertInto( self::TABLE )
			->row( [ 'dwr_case' => $rule->caseId, 'dwr_kind' => $rule->kind->value, 'dwr_text' => $rule->text ] )
			->caller( __METHOD__ )->execute();
		$this->rules = null;
	}

	public function removeFor( int $caseId ): void {
		$this->databases->getPrimaryDatabase()->newDeleteQueryBuilder()->deleteFrom( self::TABLE )
			->where( [ 'dwr_case' => $caseId ] )->caller( __METHOD__ )->execute();
		$this->rules = null;
	}
}
