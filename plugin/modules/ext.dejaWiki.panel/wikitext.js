const DELIMITER =
	/\[\[|\]\]|\[(?=(?:https?:)?\/\/)|\]|\{\{|\}\}|^\{\||^\|\}|'{2,5}|<!--|-->|<\/?([a-z]\w*)(?:\s[^<>]*)?>|\n/gim;
const OPENER_OF = { ']]': '[[', ']': '[', '}}': '{{', '|}': '{|', '-->': '<!--' };
const FULL_STOP = /^[.!?…。！？؟।]+/;

/**
 * Find links, templates, tables, tags and emphasis.
 *
 * @param {string} text
 * @return {Object[]} Each with its `kind`, and the spans of its `opener` and `closer`
 */
function constructs( text ) {
	const found = [];
	const open = new Map();
	DELIMITER.lastIndex = 0;
	for ( let match; ( match = DELIMITER.exec( text ) ); ) {
		const [ token, tag ] = match;
		if ( token === '\n' ) {
			[ "''", "'''", "'''''", '[' ].forEach( ( endsWithLine ) => open.delete( endsWithLine ) );
			continue;
		}
		const span = { start: match.index, end: match.index + token.length };
		const kind = tag ? tag.toLowerCase() : OPENER_OF[ token ] || token;
		const openers = open.get( kind ) || [];
		open.set( kind, openers );
		if ( token[ 0 ] === "'" ? openers.length : OPENER_OF[ token ] || token.startsWith( '</' ) ) {
			if ( openers.length ) {
				found.push( { kind, opener: openers.pop(), closer: span } );
			}
		} else if ( !token.endsWith( '/>' ) ) {
			openers.push( span );
		}
	}
	return found;
}

/**
 * Move a span's ends so that removing it leaves no half of any markup behind.
 *
 * A passage runs from word to word, so it may begin inside bold type or end inside a link. Such
 * markup goes with it. A template or tag that also holds other text stays whole.
 *
 * @param {string} text
 * @param {Span} span
 * @return {Span}
 */
function balanced( text, { start, end } ) {
	const hasWords = ( from, to ) => /[^\s!-/:-@[-`{-~]/.test( text.slice( from, to ) );
	for ( const { kind, opener, closer } of constructs( text ) ) {
		const isLink = kind[ 0 ] === '[';
		const holdsStart = opener.start < start && start < closer.end;
		const holdsEnd = opener.start < end && end < closer.end;
		if ( holdsStart && ( isLink || !holdsEnd ) ) {
			start = isLink || !hasWords( opener.end, start ) ? opener.start : closer.end;
		}
		if ( holdsEnd && ( isLink || !holdsStart ) ) {
			end = isLink || !hasWords( end, closer.start ) ? closer.end : opener.start;
		}
	}
	return { start, end: withFullStop( text, end ) };
}

/**
 * @param {string} text
 * @param {number} end
 * @return {number} The end moved past its sentence's full stop, since a link's sentence brings its own
 */
function withFullStop( text, end ) {
	return end + ( FULL_STOP.exec( text.slice( end ) ) || [ '' ] )[ 0 ].length;
}

/**
 * Turn replacements into one change, which an editor undoes in one step.
 *
 * @param {string} text
 * @param {Replacement[]} replacements In the order of the text
 * @return {{start: number, end: number, text: string}}
 */
function change( text, replacements ) {
	const spans = replacements.map( ( replacement ) => balanced( text, replacement ) );
	let end = spans[ 0 ].start;
	let result = '';
	replacements.forEach( ( { link }, at ) => {
		result += text.slice( end, spans[ at ].start ) + ( link ? link.before + link.wikitext + link.after : '' );
		end = Math.max( end, spans[ at ].start, spans[ at ].end );
	} );
	return { start: spans[ 0 ].start, end, text: result };
}

module.exports = { change, withFullStop };
