const PAUSE_MS = 800;
const RETRY_MS = 30000;

/**
 * Asks the wiki about the draft whenever the author pauses.
 */
class Checker {
	/**
	 * @param {Function} read Gives the draft
	 * @param {Function} ask Takes the draft, and gives the promise of an API request
	 * @param {Function} onAnswer Takes the answer, and the draft that it is true of
	 */
	constructor( read, ask, onAnswer ) {
		this.read = read;
		this.ask = ask;
		this.onAnswer = onAnswer;
		this.timer = null;
		this.asked = null;
		this.isWaiting = false;
		this.isStopped = false;
	}

	/**
	 * @param {number} [delay]
	 */
	schedule( delay = PAUSE_MS ) {
		clearTimeout( this.timer );
		this.timer = setTimeout( () => this.check(), delay );
	}

	/** Check at once, even if the draft is as it was. */
	refresh() {
		this.asked = null;
		this.schedule( 0 );
	}

	stop() {
		clearTimeout( this.timer );
		this.isStopped = true;
	}

	check() {
		const text = this.read();
		// One request at a time, so that a slow service ties up little of the wiki.
		if ( this.isWaiting || text === this.asked ) {
			return;
		}
		this.asked = text;
		this.isWaiting = true;
		// Half of a surrogate pair cannot be sent. Its stand-in is as long, so offsets still hold.
		this.ask( text.replace( /[\uD800-\uDFFF]/gu, '\uFFFD' ) ).then(
			( response ) => response.dejawikicheck,
			( code ) => code === 'dejawiki-toolong' ?
				{ state: 'failed', message: mw.msg( 'dejawiki-outcome-toolong' ), hints: [] } :
				{ state: 'failed', message: mw.msg( 'dejawiki-outcome-failed' ), hints: [], retry: true }
		).then( ( answer ) => {
			this.isWaiting = false;
			if ( this.isStopped ) {
				return;
			}
			if ( text !== this.asked || text !== this.read() ) {
				// The author may yet return to this text, which then needs its answer.
				this.asked = null;
				this.schedule();
				return;
			}
			if ( answer.retry ) {
				this.asked = null;
				this.schedule( RETRY_MS );
			}
			this.onAnswer( answer, text );
		} );
	}
}

module.exports = Checker;
