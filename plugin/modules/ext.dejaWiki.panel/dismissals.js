const KEY = 'dejawiki-dismissed';
/** As many values as one API parameter takes. */
const MOST = 50;

function load() {
	try {
		return Array.from( JSON.parse(
			mw.user.isNamed() ? mw.user.options.get( KEY ) : mw.storage.get( KEY )
		) );
	} catch ( nothingStored ) {
		return [];
	}
}

// Storage can be switched off, and a dismissal must then still hold while the editor is open.
let dismissals = load();

/**
 * @param {string} title
 * @return {string[]} The author's dismissals on a page, for the API to weigh
 */
function onPage( title ) {
	return dismissals.filter( ( kept ) => kept.title === title ).map( ( kept ) => kept.dismissal );
}

/**
 * Keep a dismissal with the author's preferences, or in the browser if they have no account.
 *
 * @param {mw.Api} api
 * @param {string} title
 * @param {string} dismissal As a hint carries it
 */
function add( api, title, dismissal ) {
	dismissals = dismissals.concat( { title, dismissal } ).slice( -MOST );
	const json = JSON.stringify( dismissals );
	if ( mw.user.isNamed() ) {
		api.saveOption( KEY, json );
	} else {
		mw.storage.set( KEY, json );
	}
}

module.exports = { onPage, add };
