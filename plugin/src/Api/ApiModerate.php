<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Cases\Action;
use MediaWiki\Extension\DejaWiki\Cases\Verdict;
use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Extension\DejaWiki\Queue\Operation;
use Wikimedia\ParamValidator\ParamValidator;

/** action=dejawikimoderate: verdicts, their undoing, and claims. */
class ApiModerate extends RestrictedModule {
	public function __construct( ApiMain $main, string $name, private readonly Moderation $moderation ) {
		parent::__construct( $main, $name );
	}

	protected function right(): string {
		return Moderation::RIGHT;
	}

	public function isWriteMode(): bool {
		return true;
	}

	protected function answer( array $params ): array {
		$results = $this->valueOf( $this->moderation->run(
			$this->getAuthority(),
			Operation::from( $params['do'] ),
			$params['ids'],
			Verdict::fromAnswers( $params['right'], $params['done'] ),
			$params['pattern'] ?? ''
		) );
		$answer = [ 'done' => [], 'refused' => [] ];
		foreach ( $results as $id => $status ) {
			if ( $status->isOK() ) {
				$answer['done'][] = $id;
			} else {
				$message = $status->getMessages()[0];
				$answer['refused'][] = [
					'id' => $id,
					'code' => $message->getKey(),
					'info' => $this->msg( $message )->text(),
				];
			}
		}
		return $answer;
	}

	protected function getAllowedParams(): array {
		$type = ParamValidator::PARAM_TYPE;
		return [
			'ids' => [
				$type => 'integer',
				ParamValidator::PARAM_ISMULTI => true,
				ParamValidator::PARAM_REQUIRED => true,
			],
			'do' => [ $type => array_column( Operation::cases(), 'value' ), ParamValidator::PARAM_REQUIRED => true ],
			'right' => [ $type => Verdict::RIGHT ],
			'done' => [ $type => array_column( Action::cases(), 'value' ) ],
			'pattern' => [ $type => 'string' ],
		];
	}
}
