const { attach, wikitextChange } = require( 'ext.dejaWiki.panel' );

$( () => {
	const $form = $( '#editform' );
	const $text = $form.find( '#wpTextbox1' );
	const $summary = $form.find( '#wpSummary' );
	const field = ( name ) => $form.find( `input[name="${ name }"]` ).val();
	const read = () => $text.textSelection( 'getContents' );

	function select( { start, end } ) {
		// Browsers scroll to the caret on focus. Core's scrollToCaretPosition would wipe the undo history.
		$text.textSelection( 'setSelection', { start } ).trigger( 'blur' ).trigger( 'focus' );
		$text.textSelection( 'setSelection', { start, end } );
	}

	function write( change ) {
		select( change );
		$text.textSelection( 'replaceSelection', change.text ).trigger( 'input' );
	}

	function replace( replacements ) {
		const before = read();
		const change = wikitextChange( before, replacements );
		if ( !change ) {
			return null;
		}
		write( change );
		const { start, end, text } = change;
		return () => write( { start, end: start + text.length, text: before.slice( start, end ) } );
	}

	function place( $panel ) {
		$form.find( '.editOptions' ).before( $panel );
		// The form's fields have a tab order of their own, after which Tab starts at the top of the page.
		$( '<button>' ).addClass( 'cdx-button ext-dejawiki-skip' )
			.attr( { type: 'button', tabindex: $text.attr( 'tabindex' ) } )
			.text( mw.msg( 'dejawiki-panel-skip' ) )
			.on( 'click', () => $panel.find( '.ext-dejawiki-state' ).trigger( 'focus' ) )
			.appendTo( $form.find( '.editButtons' ) );
	}

	// Tells the wiki that a preview needs no hints of its own.
	$form.append( $( '<input>' ).attr( { type: 'hidden', name: 'wpDejaWikiPanel', value: 1 } ) );

	attach( {
		read,
		select,
		replace,
		// Syntax highlighters replace the text box, but their keys still reach the form.
		onChange: ( listener ) => $form.on( 'input change keyup', listener ),
		// For a new section, the summary's field holds the heading.
		summary: field( 'wpSection' ) === 'new' || !$summary.length ? null : {
			get: () => $summary.val(),
			set: ( summary ) => $summary.val( summary ).trigger( 'change' )
		},
		oldid: Number( field( 'wpUndoAfter' ) || field( 'oldid' ) ),
		place
	} );
} );
