<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Log;

use LogFormatter;
use MediaWiki\Message\Message;

/** Names the case or the settings' version, and words a verdict's answers in the reader's language. */
class ModerationLogFormatter extends LogFormatter {
	protected function getMessageParameters(): array {
		$parameters = parent::getMessageParameters();
		$key = isset( $this->entry->getParameters()['4::case'] ) ? 'dejawiki-log-case' : 'dejawiki-log-version';
		$label = $this->msg( $key, $parameters[3] )->text();
		$parameters[2] = Message::rawParam(
			$this->plaintext ? $label : $this->getLinkRenderer()->makeKnownLink( $this->entry->getTarget(), $label )
		);
		if ( $this->entry->getSubtype() === 'verdict' ) {
			$parameters[4] = $this->msg( "dejawiki-right-$parameters[4]" )->text();
			$parameters[5] = $this->msg( "dejawiki-done-$parameters[5]" )->text();
		}
		return $parameters;
	}
}
