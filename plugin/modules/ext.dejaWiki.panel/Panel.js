const Checker = require( './Checker.js' );
const Hint = require( './Hint.js' );
const PanelView = require( './PanelView.js' );
const dismissals = require( './dismissals.js' );
const { withCredit } = require( './summary.js' );

/**
 * Shows hints on an editor's draft, and carries out what the author chooses.
 */
class Panel {
	/**
	 * @param {Editor} editor
	 * @param {mw.Api} api
	 * @param {string} title
	 * @param {string} casesHtml
	 */
	constructor( editor, api, title, casesHtml ) {
		this.editor = editor;
		this.api = api;
		this.title = title;
		this.hints = [];
		/** The draft as it was when the note was written; the note goes when the draft changes. */
		this.noted = null;
		this.view = new PanelView( casesHtml );
		this.checker = new Checker(
			editor.read,
			( text ) => api.post( {
				action: 'dejawikicheck',
				title,
				text,
				oldid: editor.oldid || undefined,
				dismissed: dismissals.onPage( title )
			} ),
			( answer, text ) => this.show( answer, text )
		);

		this.view.$element.toggleClass( 'ext-dejawiki-panel-nosummary', !editor.summary );
		this.onCardClick( '.ext-dejawiki-side-draft', this.select );
		this.onCardClick( '.ext-dejawiki-credit', this.credit );
		this.onCardClick( '.ext-dejawiki-link', this.link );
		this.onCardClick( '.ext-dejawiki-dismiss', this.dismiss );
		editor.place( this.view.$element );
		editor.onChange( () => this.onChange() );
		this.checker.refresh();
	}

	onCardClick( selector, action ) {
		this.view.$element.on( 'click', selector, ( { currentTarget } ) => {
			const hint = this.hints.find( ( { $element } ) => $element[ 0 ].contains( currentTarget ) );
			action.call( this, hint, hint.$element.find( selector ).index( currentTarget ) );
		} );
	}

	onChange() {
		if ( this.noted !== null && this.noted !== this.editor.read() ) {
			this.noted = null;
			this.view.note( '' );
		}
		this.view.stepAside();
		this.checker.schedule();
	}

	show( answer, text ) {
		this.hints = answer.hints.map( ( data ) => {
			const hint = new Hint( data, text );
			const earlier = this.hints.find( ( shown ) => shown.data.pageid === data.pageid );
			if ( earlier ) {
				hint.succeed( earlier );
			}
			return hint;
		} );
		this.view.show( answer, this.hints );
	}

	note( text, undo ) {
		this.noted = this.editor.read();
		this.view.note( text, undo );
	}

	locate( hint ) {
		const spans = hint.locate( this.editor.read() );
		if ( !spans ) {
			this.note( mw.msg( 'dejawiki-note-changed' ) );
			this.checker.refresh();
		}
		return spans;
	}

	remove( hint ) {
		this.hints = this.hints.filter( ( other ) => other !== hint );
		this.view.showBody( this.hints );
		this.checker.refresh();
	}

	select( hint, passage ) {
		const spans = this.locate( hint );
		if ( spans ) {
			this.editor.select( spans[ passage ] );
		}
	}

	credit( hint ) {
		const { text, shortened } = withCredit( this.editor.summary.get(), hint.data.credit );
		this.editor.summary.set( text );
		this.note( mw.msg( shortened ? 'dejawiki-note-shortened' : 'dejawiki-note-credited' ) );
	}

	link( hint ) {
		const spans = ( this.locate( hint ) || [] ).filter( ( span ) => span.link );
		if ( !spans.length ) {
			return;
		}
		spans.sort( ( a, b ) => a.start - b.start );
		const text = this.editor.read();
		// Neighbours from one section of the source need one link between them.
		const undo = this.editor.replace( spans.map( ( span, at ) => {
			const before = spans[ at - 1 ];
			const follows = before && before.link.target === span.link.target &&
				!text.slice( before.end, span.start ).trim();
			return follows ? { start: before.end, end: span.end, link: null } : span;
		} ) );
		if ( undo ) {
			this.remove( hint );
			this.note( mw.msg( 'dejawiki-note-linked' ), undo );
		} else {
			this.editor.select( spans[ 0 ] );
			this.note( mw.msg( 'dejawiki-note-entangled' ) );
		}
	}

	dismiss( hint ) {
		dismissals.add( this.api, this.title, hint.data.dismissal );
		this.remove( hint );
	}

	destroy() {
		this.checker.stop();
		this.view.destroy();
	}
}

module.exports = Panel;
