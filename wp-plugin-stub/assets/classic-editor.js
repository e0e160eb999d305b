/** The panel in the classic editor's meta box. That is below the content, so a notice leads to it. */
( ( bridge ) => {
	const { createElement: el, createPortal, createRoot, render, useEffect, Fragment } = wp.element;
	const box = document.getElementById( 'a11y-bridge-box' );
	const top = document.createElement( 'div' );

	function Box( { type, id } ) {
		const page = bridge.usePage( type, id );
		const text = bridge.noticeOf( page );
		useEffect( () => void ( text && wp.a11y.speak( text ) ), [ text ] );
		const unfold = () => box.closest( '.postbox.closed' )?.querySelector( '.handlediv' ).click();
		const notice = text && el( 'div', { id: 'a11y-bridge-warning', className: 'notice notice-warning inline' },
			el( 'p', null, text, ' ', el( 'a', { href: '#a11y-bridge', onClick: unfold }, bridge.texts.show ) )
		);
		return el( Fragment, null, el( bridge.Panel, { page } ), createPortal( notice, top ) );
	}

	if ( box ) {
		document.querySelector( '.wp-header-end' ).after( top );
		const content = el( Box, { ...box.dataset } );
		createRoot ? createRoot( box ).render( content ) : render( content, box );
	}
} )( window.a11yBridge );
