/** Keeps the edit screen's box fresh, and warns of barriers in the post's own content. */
( () => {
	const box = document.getElementById( 'a11y-bridge-box' );
	if ( ! box ) {
		return;
	}
	const [ content, status ] = box.children;
	const SOON = 5000;
	const LATER = 45000;
	const isBlockEditor = document.body.classList.contains( 'block-editor-page' );
	let shown = { html: '', warning: '' };
	let timer;
	let isChecking = false;

	function refreshIn( delay ) {
		clearTimeout( timer );
		timer = setTimeout( () => document.hidden || refresh(), delay );
	}

	async function refresh( more = {} ) {
		refreshIn( LATER ); // Stands if the request fails.
		const body = new URLSearchParams( { ...JSON.parse( box.dataset.request ), ...more } );
		const response = await fetch( window.ajaxurl, { method: 'POST', body } ).catch( () => null );
		if ( ! response?.ok ) {
			status.textContent = box.dataset.failed;
			shown.html = ''; // So that the next answer clears the message.
			return;
		}
		const { data } = await response.json();
		if ( data.html !== shown.html ) {
			replace( data.html );
			status.textContent = '';
		}
		if ( data.message ) {
			status.textContent = data.message;
		}
		if ( data.warning !== shown.warning ) {
			warn( data.warning );
		}
		shown = data;
		refreshIn( data.expecting ? SOON : LATER );
	}

	/** Keeps the focus, and whether the theme's barriers are unfolded. */
	function replace( html ) {
		const focused = content.contains( document.activeElement ) && document.activeElement.localName;
		const wasOpen = Boolean( content.querySelector( 'details[open]' ) );
		content.innerHTML = html;
		content.querySelector( 'details' )?.toggleAttribute( 'open', wasOpen );
		if ( focused ) {
			content.querySelector( focused )?.focus();
		}
	}

	/** The box is below the content, and so often out of sight. */
	function warn( text ) {
		const id = 'a11y-bridge-warning';
		if ( isBlockEditor ) {
			const notices = wp.data.dispatch( 'core/notices' );
			notices.removeNotice( id );
			if ( text ) {
				// The editor hands a notice's text to screen readers as HTML.
				notices.createWarningNotice( text.replace( /</g, '‹' ).replace( />/g, '›' ), { id } );
			}
			return;
		}
		document.getElementById( id )?.remove();
		if ( text ) {
			const notice = Object.assign( document.createElement( 'div' ), { id, className: 'notice notice-warning' } );
			notice.appendChild( document.createElement( 'p' ) ).textContent = text;
			document.querySelector( '.wp-header-end' ).after( notice );
			wp.a11y.speak( text );
		}
	}

	box.addEventListener( 'click', ( event ) => {
		if ( event.target.matches( 'button' ) && event.detail < 2 && ! isChecking ) {
			isChecking = true;
			refresh( { check: 1 } ).finally( () => ( isChecking = false ) );
		}
	} );
	document.addEventListener( 'visibilitychange', () => refreshIn( 0 ) );
	window.addEventListener( 'load', () => {
		refreshIn( 0 );
		if ( isBlockEditor ) {
			let wasSaving = false;
			wp.data.subscribe( () => {
				const isSaving = wp.data.select( 'core/editor' ).isSavingPost();
				if ( wasSaving && ! isSaving ) {
					refreshIn( 1000 );
				}
				wasSaving = isSaving;
			} );
		}
	} );
} )();
