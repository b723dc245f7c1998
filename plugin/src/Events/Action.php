<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Events;

/** What a pending row asks of the backend, besides indexing the page and settling its cases. */
enum Action: string {
	/** Check what one revision added. */
	case Edit = 'edit';
	/** Check the whole page, which came from another wiki. */
	case Import = 'import';
	/** Check the whole page, whose revisions were restored or hidden. */
	case Restore = 'restore';
	/** Nothing more: the page has no new text. */
	case Touch = 'touch';
}
