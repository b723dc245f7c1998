<?php

declare( strict_types = 1 );

$specialPageAliases = [];

/** English */
$specialPageAliases['en'] = [
	'CompareForDuplicates' => [ 'CompareForDuplicates' ],
	'CreditSource' => [ 'CreditSource' ],
	'DuplicateQueue' => [ 'DuplicateQueue' ],
	'DuplicateSettings' => [ 'DuplicateSettings' ],
	'EditPassage' => [ 'EditPassage' ],
];
