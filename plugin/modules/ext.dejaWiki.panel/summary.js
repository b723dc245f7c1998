const { codePointLength, trimCodePointLength } = require( 'mediawiki.String' );

/**
 * Add a credit to an edit summary. If both do not fit, the author's words give way.
 *
 * @param {string} summary
 * @param {string} credit
 * @return {{text: string, shortened: boolean}}
 */
function withCredit( summary, credit ) {
	if ( summary.includes( credit ) ) {
		return { text: summary, shortened: false };
	}
	const own = summary.trim();
	if ( !own ) {
		return { text: credit, shortened: false };
	}
	// A section's name, which is prefilled between these marks, needs no semicolon.
	const tail = ( own.endsWith( '*/' ) ? ' ' : '; ' ) + credit;
	const room = mw.config.get( 'wgCommentCodePointLimit' ) - codePointLength( tail );
	if ( codePointLength( own ) <= room ) {
		return { text: own + tail, shortened: false };
	}
	// A link that is cut in two would swallow the credit's.
	const head = trimCodePointLength( '', own, room - 1 ).newVal.replace( /\[\[[^\]]*\]?$/, '' );
	return { text: head + '…' + tail, shortened: true };
}

module.exports = { withCredit };
