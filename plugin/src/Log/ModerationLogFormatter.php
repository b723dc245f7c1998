<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Log;

use LogFormatter;

/** Words a verdict's two answers in the reader's language. */
class ModerationLogFormatter extends LogFormatter {
	protected function getMessageParameters(): array {
		$parameters = parent::getMessageParameters();
		if ( $this->entry->getSubtype() === 'verdict' ) {
			$parameters[4] = $this->msg( "dejawiki-right-$parameters[4]" )->text();
			$parameters[5] = $this->msg( "dejawiki-done-$parameters[5]" )->text();
		}
		return $parameters;
	}
}
