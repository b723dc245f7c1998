/** The markup around each kind of node that bears on what counts as prose. */
const MARKUP = {
	blockquote: [ '<blockquote>', '</blockquote>\n\n' ],
	break: [ '<br>', '' ],
	definitionListItem: [ ': ', '' ],
	listItem: [ '* ', '' ],
	mwHeading: [ '== ', ' ==\n' ],
	mwPreformatted: [ '<pre>', '</pre>\n\n' ],
	mwTable: [ '{|\n', '|}\n\n' ],
	paragraph: [ '', '\n\n' ],
	tableCell: [ '| ', '' ],
	tableRow: [ '|-\n', '' ]
};

/**
 * Write the document as wikitext with the same prose, noting where each character came from.
 *
 * VisualEditor's own conversion takes a round trip to the server, and tells no offsets.
 *
 * @param {ve.dm.Document} doc
 * @return {{text: string, origins: Array<number|ve.Range>}} A typed character's origin is its offset;
 *  any other's is the range of its node.
 */
function transcribe( doc ) {
	const origins = [];
	let text = '';

	function emit( piece, origin ) {
		text += piece;
		while ( origins.length < text.length ) {
			origins.push( origin );
		}
	}

	function visit( node, start ) {
		const range = new ve.Range( start, start + node.getOuterLength() );
		const lineEnd = node.isContent() ? '' : '\n\n';
		if ( node instanceof ve.dm.TextNode ) {
			for ( let offset = range.start; offset < range.end; offset++ ) {
				const character = doc.data.getCharacterData( offset );
				const isMarkup = '<[{|&'.includes( character ) ||
					doc.data.isOpenElementData( offset - 1 ) && ' *#:;='.includes( character );
				emit( isMarkup ? `&#${ character.charCodeAt( 0 ) };` : character, offset );
			}
		} else if ( node instanceof ve.dm.MWTransclusionNode ) {
			emit( node.getWikitext() + lineEnd, range );
		} else if ( node instanceof ve.dm.MWExtensionNode ) {
			const { name, body } = node.getAttribute( 'mw' );
			emit( `<${ name }>${ body && body.extsrc || '' }</${ name }>${ lineEnd }`, range );
		} else if ( node instanceof ve.dm.MWEntityNode ) {
			emit( node.getAttribute( 'character' ), range );
		} else if ( !node.shouldIgnoreChildren() && !( node instanceof ve.dm.InternalListNode ) ) {
			const [ opener, closer ] = MARKUP[ node.getType() ] || [ '', '' ];
			let offset = start + ( node.isWrapped() ? 1 : 0 );
			emit( opener, range );
			for ( const child of node.children || [] ) {
				visit( child, offset );
				offset += child.getOuterLength();
			}
			emit( closer, range );
		}
	}

	visit( doc.getDocumentNode(), 0 );
	return { text, origins };
}

/**
 * @param {Array<number|ve.Range>} origins
 * @return {ve.Range}
 */
function cover( origins ) {
	const range = ( origin ) => typeof origin === 'number' ? new ve.Range( origin, origin + 1 ) : origin;
	return new ve.Range( range( origins[ 0 ] ).start, range( origins[ origins.length - 1 ] ).end );
}

/**
 * The text of VisualEditor proper.
 *
 * @param {ve.dm.Surface} model
 * @return {{read: Function, rangeOf: Function, replace: Function}}
 */
module.exports = function ( model ) {
	const doc = model.getDocument();

	function sentence( link ) {
		const annotation = ve.dm.MWInternalLinkAnnotation.static.newFromTitle( new mw.Title( link.target ) );
		const hash = doc.getStore().hash( annotation );
		return link.before.split( '' ).concat(
			link.label.split( '' ).map( ( character ) => [ character, [ hash ] ] ),
			link.after.split( '' )
		);
	}

	function replace( replacements ) {
		const { origins } = transcribe( doc );
		let isChanged = false;
		// From the end, so that the earlier offsets stay true.
		for ( const { start, end, link } of replacements.slice().reverse() ) {
			// A template at either end may hold more than the passage, so it stays.
			const typed = origins.slice( start, end ).filter( ( origin ) => typeof origin === 'number' );
			if ( typed.length ) {
				const fragment = model.getLinearFragment( cover( typed ) ).delete();
				if ( link ) {
					fragment.insertContent( sentence( link ) ).collapseToEnd().select();
				}
				isChanged = true;
			}
		}
		return isChanged;
	}

	return {
		read: () => transcribe( doc ).text,
		rangeOf: ( { start, end } ) => cover( transcribe( doc ).origins.slice( start, end ) ),
		replace
	};
};
