<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiQuery;
use MediaWiki\Api\ApiQueryBase;
use MediaWiki\Extension\DejaWiki\Admin\Health;
use MediaWiki\Extension\DejaWiki\Cases\CaseFilter;
use MediaWiki\Extension\DejaWiki\Cases\CaseFinder;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\Kind;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;
use MediaWiki\Extension\DejaWiki\Log\UserNames;
use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Extension\DejaWiki\Queue\PreparedActions;
use MediaWiki\Extension\DejaWiki\Settings\RuleStore;
use MediaWiki\Title\Title;
use Wikimedia\ParamValidator\ParamValidator;
use Wikimedia\ParamValidator\TypeDef\IntegerDef;

/** list=dejawikicases: the queue. */
class ApiQueryCases extends ApiQueryBase {
	public function __construct(
		ApiQuery $query,
		string $name,
		private readonly CaseFinder $finder,
		private readonly CaseStore $cases,
		private readonly PreparedActions $actions,
		private readonly RuleStore $rules,
		private readonly UserNames $names,
		private readonly Health $health
	) {
		parent::__construct( $query, $name, 'dwc' );
	}

	public function execute(): void {
		$this->checkUserRightsAny( Moderation::RIGHT );
		$params = $this->extractRequestParams();
		$after = $params['continue'] ?? '';
		$this->dieContinueUsageIf( !preg_match( '/^(\d+\|\d+)?$/D', $after ) );
		$ids = $params['ids'] ?? [];
		$filter = new CaseFilter(
			states: $params['state'] ?? ( $ids ? [] : [ State::Open->value ] ),
			backlog: $ids ? null : $params['backlog'],
			kind: Kind::tryFrom( $params['kind'] ?? '' ),
			namespace: $params['namespace'],
			category: $params['category'] ?? '',
			editor: $params['editor'] ?? '',
			days: $params['days'],
			pageId: $params['page'] === null ? null : Title::newFromText( $params['page'] )->getId(),
			ids: $ids,
			newestFirst: $params['order'] === 'newest'
		);
		$path = [ 'query', $this->getModuleName() ];
		$this->getResult()->addValue( 'query', 'dejawikilag', $this->health->lag() );
		$this->getResult()->addIndexedTagName( $path, 'case' );
		foreach ( $this->finder->find( $this->getAuthority(), $filter, $params['limit'] + 1, $after ) as $at => $one ) {
			if ( $at === $params['limit']
				|| !$this->getResult()->addValue( $path, null, $this->describe( $one, $params['prop'] ?? [] ) )
			) {
				$this->setContinueEnumParameter( 'continue', $after );
				break;
			}
			$after = $filter->position( $one->case );
		}
	}

	/** @param string[] $props */
	private function describe( VisibleCase $visible, array $props ): array {
		$case = $visible->case;
		$description = CaseDescription::of( $visible ) + [
			'moderator' => $case->moderatorId ? $this->names->name( $this->getAuthority(), $case->moderatorId ) : null,
		];
		foreach ( $props as $prop ) {
			$description += match ( $prop ) {
				'evidence' => $this->cases->evidence( $case->id ),
				'actions' => [ 'actions' => (object)$this->actions->urls( $visible ) ],
				'rules' => [ 'rules' => array_column( $this->rules->declaredBy( $case->id ), 'text' ) ],
			};
		}
		return $description;
	}

	public function getAllowedParams(): array {
		$type = ParamValidator::PARAM_TYPE;
		return [
			'ids' => [ $type => 'integer', ParamValidator::PARAM_ISMULTI => true ],
			'state' => [ $type => array_column( State::cases(), 'value' ), ParamValidator::PARAM_ISMULTI => true ],
			'backlog' => false,
			'kind' => [ $type => array_column( Kind::cases(), 'value' ) ],
			'namespace' => [ $type => 'namespace' ],
			'category' => [ $type => 'string' ],
			'editor' => [ $type => 'string' ],
			'days' => [ $type => 'integer', IntegerDef::PARAM_MIN => 1 ],
			'page' => [ $type => 'title' ],
			'order' => [ $type => [ 'worst', 'newest' ], ParamValidator::PARAM_DEFAULT => 'worst' ],
			'prop' => [ $type => [ 'evidence', 'actions', 'rules' ], ParamValidator::PARAM_ISMULTI => true ],
			'limit' => [
				$type => 'limit',
				ParamValidator::PARAM_DEFAULT => 50,
				IntegerDef::PARAM_MIN => 1,
				IntegerDef::PARAM_MAX => self::LIMIT_BIG1,
				IntegerDef::PARAM_MAX2 => self::LIMIT_BIG2,
			],
			'continue' => [ self::PARAM_HELP_MSG => 'api-help-param-continue' ],
		];
	}
}
