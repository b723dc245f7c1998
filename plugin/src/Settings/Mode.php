<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

/** How much of DejaWiki is switched on. */
enum Mode: string {
	/** Nothing is checked. */
	case Off = 'off';
	/** Edits are checked and cases open, but no author is told. */
	case Silent = 'silent';
	/** Only moderators get hints and notices. */
	case Moderators = 'moderators';
	case Everyone = 'everyone';
}
