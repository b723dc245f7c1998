/**
 * The panel's frame. The hints, related pages and cases in it are rendered by the wiki.
 */
class PanelView {
	/**
	 * @param {string} casesHtml
	 */
	constructor( casesHtml ) {
		this.$state = $( '<span>' ).addClass( 'ext-dejawiki-state' ).attr( 'tabindex', -1 )
			.text( mw.msg( 'dejawiki-outcome-waiting' ) );
		this.$toggle = $( '<button>' ).addClass( 'cdx-button cdx-button--weight-quiet' )
			.attr( { type: 'button', 'aria-controls': 'ext-dejawiki-body' } )
			.prop( 'hidden', true )
			.on( 'click', () => this.expand( this.$body.prop( 'hidden' ) ) );
		this.$hints = $( '<div>' );
		this.$related = $( '<div>' );
		this.$cases = $( '<div>' ).html( casesHtml );
		this.$body = $( '<div>' ).addClass( 'ext-dejawiki-body' ).attr( 'id', 'ext-dejawiki-body' )
			.append( this.$hints, this.$related, this.$cases );
		this.$note = $( '<div>' ).addClass( 'ext-dejawiki-note' ).attr( 'role', 'status' );
		this.$announcer = $( '<div>' ).addClass( 'ext-dejawiki-announcer' ).attr( 'role', 'status' );
		this.$element = $( '<section>' ).addClass( 'ext-dejawiki-panel' )
			.attr( { 'aria-label': mw.msg( 'dejawiki-panel' ), 'data-state': 'waiting' } )
			.append(
				$( '<div>' ).addClass( 'ext-dejawiki-header' ).append( this.$state, this.$toggle ),
				this.$note,
				this.$body,
				this.$announcer
			);
		this.hasSteppedAside = false;
		// A comparison's opening does not bubble.
		this.$element[ 0 ].addEventListener( 'toggle', () => this.float(), true );
		this.$element.on( 'focusin focusout', () => this.float() );
		this.expand( true );
		this.showBody( [] );
	}

	/**
	 * @param {boolean} expanded
	 */
	expand( expanded ) {
		this.$body.prop( 'hidden', !expanded );
		this.$toggle.attr( 'aria-expanded', String( expanded ) )
			.text( mw.msg( expanded ? 'dejawiki-panel-hide' : 'dejawiki-panel-show' ) );
		this.float();
	}

	/**
	 * @param {Object} answer
	 * @param {Hint[]} hints
	 */
	show( answer, hints ) {
		this.keepingFocus( () => {
			this.$element.attr( 'data-state', answer.state );
			this.$state.text( answer.message );
			if ( answer.relatedhtml !== this.relatedHtml ) {
				this.relatedHtml = answer.relatedhtml;
				this.$related.html( answer.relatedhtml || '' );
			}
			this.showBody( hints );
		} );
		// The quiet states change with every pause, and reading them out would be nagging.
		const news = this.$body.find( '.ext-dejawiki-headline' ).get().map( ( line ) => line.textContent ).join( ' ' );
		const announcement = answer.state === 'failed' ? answer.message : news;
		if ( announcement !== this.$announcer.text() ) {
			this.$announcer.text( announcement );
		}
	}

	/**
	 * @param {Hint[]} hints
	 */
	showBody( hints ) {
		const cards = hints.map( ( hint ) => hint.$element[ 0 ] );
		const shown = this.$hints.children().get();
		if ( cards.length !== shown.length || cards.some( ( card, at ) => card !== shown[ at ] ) ) {
			this.keepingFocus( () => this.$hints.empty().append( cards ) );
		}
		this.$toggle.prop( 'hidden', this.$body.text() === '' );
		this.float();
	}

	/** Related pages and open cases are news before the author starts, and in the way afterwards. */
	stepAside() {
		if ( !this.hasSteppedAside ) {
			this.hasSteppedAside = true;
			this.float();
		}
	}

	float() {
		const $news = this.hasSteppedAside ? this.$hints.add( this.$note ) : this.$body;
		const floats = $news.text() !== '';
		this.$element.toggleClass( 'ext-dejawiki-panel-floating', floats );
		// This makes the browser keep the caret clear of the panel. For the panel's own buttons it must not try.
		const covered = floats && !this.hasFocus() ? this.$element.outerHeight() + 'px' : '';
		document.documentElement.style.scrollPaddingBottom = covered;
	}

	hasFocus() {
		return this.$element[ 0 ].contains( document.activeElement );
	}

	/**
	 * Say what an action did.
	 *
	 * @param {string} text
	 * @param {Function} [undo]
	 */
	note( text, undo ) {
		this.keepingFocus( () => this.$note.text( text ) );
		if ( undo ) {
			$( '<button>' ).addClass( 'cdx-button' ).attr( 'type', 'button' )
				.text( mw.msg( 'dejawiki-action-undo' ) ).on( 'click', undo ).appendTo( this.$note );
		}
		this.float();
	}

	/**
	 * Someone who works by keyboard must not be thrown to the top of the page when a button goes.
	 *
	 * @param {Function} update
	 */
	keepingFocus( update ) {
		const hadFocus = this.hasFocus();
		update();
		if ( hadFocus && !this.hasFocus() ) {
			this.$state[ 0 ].focus( { preventScroll: true } );
		}
	}

	destroy() {
		document.documentElement.style.scrollPaddingBottom = '';
		this.$element.remove();
	}
}

module.exports = PanelView;
