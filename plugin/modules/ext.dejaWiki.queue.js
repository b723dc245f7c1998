// Choosing many cases at once. The list works without this, one checkbox at a time.
const form = document.querySelector( '.ext-dejawiki-list' );
const boxes = Array.from( form.querySelectorAll( 'input[name="ids[]"]' ) );
const bulk = form.querySelector( '.ext-dejawiki-bulk' );
const all = document.createElement( 'input' );
const label = document.createElement( 'label' );

function update() {
	const chosen = boxes.filter( ( box ) => box.checked ).length;
	all.checked = chosen === boxes.length;
	all.indeterminate = chosen > 0 && !all.checked;
	bulk.classList.toggle( 'ext-dejawiki-bulk-active', chosen > 0 );
	bulk.querySelector( 'strong' ).textContent =
		mw.msg( 'dejawiki-bulk-chosen', mw.language.convertNumber( chosen ) );
	for ( const control of bulk.querySelectorAll( 'button, select' ) ) {
		control.disabled = !chosen;
	}
}

all.type = 'checkbox';
all.id = label.htmlFor = 'ext-dejawiki-all';
label.textContent = mw.msg( 'dejawiki-select-all' );
// The label itself is shown only on a narrow screen.
all.setAttribute( 'aria-label', label.textContent );
all.addEventListener( 'change', () => {
	for ( const box of boxes ) {
		box.checked = all.checked;
	}
} );
form.querySelector( 'th' ).replaceChildren( all, label );
form.addEventListener( 'change', update );
// An unanswered question would cost the moderator their choice of rows.
bulk.addEventListener( 'click', ( event ) => {
	for ( const select of bulk.querySelectorAll( 'select' ) ) {
		select.required = event.target.value === 'verdict';
	}
} );
update();
