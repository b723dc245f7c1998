const { wikitextChange } = require( 'ext.dejaWiki.panel' );

/**
 * The text of the 2017 wikitext editor.
 *
 * @param {ve.dm.Surface} model
 * @return {{read: Function, rangeOf: Function, replace: Function}}
 */
module.exports = function ( model ) {
	const read = () => model.getDocument().data.getSourceText();
	const rangeOf = ( { start, end } ) => model.getRangeFromSourceOffsets( start, end );

	function replace( replacements ) {
		const change = wikitextChange( read(), replacements );
		if ( change ) {
			model.getLinearFragment( rangeOf( change ) ).insertContent( change.text ).collapseToEnd().select();
		}
		return !!change;
	}

	return { read, rangeOf, replace };
};
