/**
 * One page that shares text with the draft: its card, and where its passages stand.
 */
class Hint {
	/**
	 * @param {Object} data As the API gives it
	 * @param {string} text The draft that was checked
	 */
	constructor( data, text ) {
		this.data = data;
		this.$element = $( $.parseHTML( data.html ) );
		// The service counts code points where JavaScript counts UTF-16 units.
		const points = Array.from( text );
		this.passages = data.passages.map( ( { draft: [ start, end ], link } ) => ( {
			start: points.slice( 0, start ).join( '' ).length,
			text: points.slice( start, end ).join( '' ),
			link
		} ) );
	}

	/**
	 * Find the passages in a draft that may have changed since it was checked.
	 *
	 * @param {string} text
	 * @return {Replacement[]|null} Null if one of them is no longer there as it was
	 */
	locate( text ) {
		const spans = [];
		for ( const passage of this.passages ) {
			const distance = ( at ) => Math.abs( at - passage.start );
			const start = [
				text.indexOf( passage.text, passage.start ),
				text.lastIndexOf( passage.text, passage.start )
			].filter( ( at ) => at >= 0 ).sort( ( a, b ) => distance( a ) - distance( b ) )[ 0 ];
			if ( start === undefined ) {
				return null;
			}
			spans.push( { start, end: start + passage.text.length, link: passage.link } );
		}
		return spans;
	}

	/**
	 * Take over the card of an earlier hint, so that an open comparison and the focus stay.
	 *
	 * @param {Hint} earlier
	 */
	succeed( earlier ) {
		if ( earlier.data.html === this.data.html ) {
			this.$element = earlier.$element;
		} else {
			this.$element.find( 'details' ).prop( 'open', earlier.$element.find( 'details' ).prop( 'open' ) );
		}
	}
}

module.exports = Hint;
