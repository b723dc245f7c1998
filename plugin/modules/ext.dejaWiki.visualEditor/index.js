const { attach } = require( 'ext.dejaWiki.panel' );
const sourceMode = require( './sourceMode.js' );
const visualMode = require( './visualMode.js' );

/**
 * @param {ve.init.mw.ArticleTarget} target
 * @return {Editor}
 */
function editorFor( target ) {
	const surface = target.getSurface();
	const model = surface.getModel();
	const mode = ( surface.getMode() === 'source' ? sourceMode : visualMode )( model );

	return {
		read: mode.read,
		onChange: ( listener ) => model.getDocument().on( 'transact', listener ),
		select: ( span ) => {
			const range = mode.rangeOf( span );
			// The panel may cover up to half of the window.
			const padding = Object.assign( {}, surface.getPadding(), { bottom: window.innerHeight / 2 } );
			surface.getView().focus();
			// The surface notices its focus a moment later, and then puts the caret at the top.
			setTimeout( () => {
				model.setLinearSelection( range );
				surface.scrollSelectionIntoView( null, { padding } );
			} );
		},
		replace: ( replacements ) => {
			model.breakpoint();
			if ( !mode.replace( replacements ) ) {
				return null;
			}
			model.breakpoint();
			return () => model.undo();
		},
		// A new section's summary is made from its heading.
		summary: target.section === 'new' ? null : {
			get: () => target.editSummaryValue || target.initialEditSummary || '',
			set: ( summary ) => {
				target.editSummaryValue = summary;
				if ( target.saveDialog ) {
					target.saveDialog.setEditSummary( summary );
				}
			}
		},
		oldid: target.restoring ? target.revid : 0,
		place: ( $panel ) => surface.$element.after( $panel )
	};
}

// This fires again, for a new surface, on each switch between the two modes.
mw.hook( 've.activationComplete' ).add( () => {
	const attached = attach( editorFor( ve.init.target ) );
	ve.init.target.getSurface().once( 'destroy', () => attached.then( ( panel ) => panel && panel.destroy() ) );
} );
