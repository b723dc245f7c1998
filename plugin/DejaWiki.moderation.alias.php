<?php

declare( strict_types = 1 );

$specialPageAliases = [];

/** English */
$specialPageAliases['en'] = [
	'DuplicateQueue' => [ 'DuplicateQueue' ],
	'DuplicateSettings' => [ 'DuplicateSettings' ],
];
