<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** The interface of the hook "DejaWikiCaseOpened". */
interface DejaWikiCaseOpenedHook {
	/**
	 * Runs after the commit when an edit opens a case, or reopens one. An audit's findings do not run it, nor do
	 * cases that are quiet, held or below the threshold.
	 */
	public function onDejaWikiCaseOpened( DuplicateCase $case ): void;
}
