<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Api;

use MediaWiki\Extension\DejaWiki\Cases\PinnedRevision;
use MediaWiki\Extension\DejaWiki\Cases\VisibleCase;

/** A case as the API gives it. */
class CaseDescription {
	/** @return array<string,mixed> */
	public static function of( VisibleCase $visible ): array {
		$case = $visible->case;
		return [
			'id' => $case->id,
			'state' => $case->state->value,
			'reason' => $case->reason,
			'backlog' => $case->backlog,
			'timestamp' => wfTimestamp( TS_ISO_8601, $case->timestamp ),
			'situation' => $case->situation->value,
			'kind' => $case->kind->value,
			'first' => $case->first->value,
			'page' => self::side( $visible->page ),
			'source' => self::side( $visible->source ),
			'verdict' => $case->verdict
				? [ 'right' => $case->verdict->right, 'done' => $case->verdict->action->value ]
				: null,
			'claimed' => $case->isClaimed(),
		] + $case->figures;
	}

	/** @return array<string,mixed> */
	private static function side( PinnedRevision $revision ): array {
		return [
			'pageid' => $revision->title->getId(),
			'title' => $revision->title->getPrefixedText(),
			'revid' => $revision->id,
			'timestamp' => wfTimestamp( TS_ISO_8601, $revision->timestamp ),
			'user' => $revision->editor,
		];
	}
}
