const Panel = require( './Panel.js' );

/**
 * What the panel needs of an editor. Offsets count UTF-16 units in the text that `read` gives.
 *
 * @typedef {Object} Editor
 * @property {function(): string} read The draft as wikitext
 * @property {function(Function): void} onChange
 * @property {function(Span): void} select
 * @property {function(Replacement[]): (Function|null)} replace Gives a way to undo, if it changed anything
 * @property {{get: Function, set: Function}|null} summary Null where the author writes none
 * @property {number} oldid The earlier revision that the draft starts from, or 0
 * @property {function(jQuery): void} place Puts the panel below the text
 */

/**
 * @typedef {Object} Span
 * @property {number} start
 * @property {number} end
 */

/**
 * @typedef {Span} Replacement
 * @property {Object|null} link The `link` of a hint's passage; without one the span is only removed
 */

/**
 * Show the panel in an editor, if this author is to have hints on this page.
 *
 * @param {Editor} editor
 * @return {jQuery.Promise<Panel|null>}
 */
function attach( editor ) {
	const api = new mw.Api( { parameters: {
		formatversion: 2,
		uselang: mw.config.get( 'wgUserLanguage' )
	} } );
	const title = mw.config.get( 'wgRelevantPageName' );
	return api.get( { action: 'dejawikipanel', title } ).then( ( { dejawikipanel } ) => (
		dejawikipanel.enabled ? new Panel( editor, api, title, dejawikipanel.html ) : null
	) );
}

module.exports = { attach, wikitextChange: require( './wikitextChange.js' ) };
