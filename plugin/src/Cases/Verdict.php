<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** A moderator's two answers. */
class Verdict {
	public const RIGHT = [ 'yes', 'no' ];

	public function __construct( public readonly bool $right, public readonly Action $action ) {
	}

	/** @return self|null Null unless both answers are given, as forms and the API spell them */
	public static function fromAnswers( ?string $right, ?string $done ): ?self {
		$action = Action::tryFrom( $done ?? '' );
		return $action && in_array( $right, self::RIGHT, true ) ? new self( $right === 'yes', $action ) : null;
	}

	/** @return array{right:string,done:string} */
	public function answers(): array {
		return [ 'right' => $this->right ? 'yes' : 'no', 'done' => $this->action->value ];
	}
}
