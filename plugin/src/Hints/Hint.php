<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Hints;

use MediaWiki\Title\Title;

/**
 * A suggestion as one author is offered it.
 */
class Hint {

	/**
	 * @param array $suggestion As the service gives it
	 * @param Title $source
	 * @param bool $mayName Whether the source's title may be written onto the page being edited
	 * @param Dismissal $dismissal What would silence this hint
	 */
	public function __construct(
		public readonly array $suggestion,
		public readonly Title $source,
		public readonly bool $mayName,
		public readonly Dismissal $dismissal
	) {
	}

	public function credit(): ?string {
		return $this->mayName ? Remedies::credit( $this->source, $this->suggestion['revision_id'] ) : null;
	}
}
