const TABLE_OR_TAG = /^\{\||^\|\}|<\/?(?![bh]r\b|wbr\b)[a-z]\w*(?:\s(?:[^<>]*[^<>/])?)?>/gim;

/**
 * The service never ends a passage inside a link or a template, but one may run into a table or a box.
 *
 * @param {string} text
 * @return {boolean} Whether the text closes all that it opens, and nothing else
 */
function isWhole( text ) {
	let depth = 0;
	for ( const delimiter of text.match( TABLE_OR_TAG ) || [] ) {
		depth += delimiter === '|}' || delimiter[ 1 ] === '/' ? -1 : 1;
		if ( depth < 0 ) {
			return false;
		}
	}
	return depth === 0;
}

/**
 * Turn replacements into one change, which an editor undoes in one step.
 *
 * @param {string} text
 * @param {Replacement[]} replacements In the order of the text
 * @return {{start: number, end: number, text: string}|null} Null if it would break the markup
 */
module.exports = function wikitextChange( text, replacements ) {
	if ( !replacements.every( ( { start, end } ) => isWhole( text.slice( start, end ) ) ) ) {
		return null;
	}
	const change = { start: replacements[ 0 ].start, end: replacements[ 0 ].start, text: '' };
	for ( const { start, end, link } of replacements ) {
		change.text += text.slice( change.end, start ) + ( link ? link.before + link.wikitext + link.after : '' );
		change.end = Math.max( change.end, end );
	}
	return change;
};
