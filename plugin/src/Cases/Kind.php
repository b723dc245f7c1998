<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Cases;

/** How much the text was changed on the way. */
enum Kind: string {
	case Copy = 'copy';
	case LightRewrite = 'light_rewrite';
	case HeavyRewrite = 'heavy_rewrite';
	case Translation = 'translation';
}
