<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Cases\CaseStore;
use MediaWiki\Extension\DejaWiki\Cases\DuplicateCase;
use MediaWiki\Extension\DejaWiki\Cases\State;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;

/** action=dejawikiverdicts: the figures that `dejawiki train` learns from. It gives no title and no text. */
class ApiVerdicts extends BackendModule {
	/** Far more than a model of a dozen weights can use. */
	private const NEWEST = 5000;

	public function __construct(
		ApiMain $main,
		string $name,
		private readonly CaseStore $cases,
		private readonly SettingsStore $settings
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		$judged = $this->cases->fetch(
			$this->cases->query()->where( [ 'dwc_state' => State::JUDGED ] )
				->orderBy( [ 'dwc_moderated', 'dwc_id' ], 'DESC' )->limit( self::NEWEST )
		);
		return [
			'model' => $this->settings->get()->values['model'],
			'verdicts' => array_map( static fn ( DuplicateCase $case ): array => [
				'right' => $case->verdict->right,
				'timestamp' => wfTimestamp( TS_ISO_8601, $case->moderated ),
				'group' => $case->sourceId,
				'kind' => $case->kind->value,
			] + $case->figures, $judged ),
		];
	}
}
