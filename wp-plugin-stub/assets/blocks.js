/** What is known of blocks: which one wrote an element of the page, which control mends it, and what plainly lacks. */
( ( bridge ) => {
	const IMAGES = [ 'core/image', 'core/media-text', 'core/cover' ];
	const ALT = Object.fromEntries( IMAGES.map( ( name ) => [ name, bridge.altLabel ] ) );

	/** By rule and block, with `*` for any. These are WordPress's own labels, so it translates them. */
	const CONTROLS = {
		'image-alt': ALT,
		'image-alt-empty': ALT,
		'image-alt-filename': ALT,
		'link-name': ALT,
		'table-no-headers': { 'core/table': 'Header section' },
		'heading-fake': { 'core/paragraph': 'Heading' },
		'list-fake': { 'core/paragraph': 'List' },
		'video-caption': { 'core/video': 'Text tracks' },
		'motion-no-pause': { 'core/video': 'Playback controls' },
		'pdf-untagged': { 'core/file': 'Replace' },
		'color-contrast': { 'core/html': null, 'core/freeform': null, '*': 'Color' },
		reflow: { 'core/columns': 'Stack on mobile' },
	};

	/** The rules that a block's attributes hint at. The scan decides. */
	const HINTS = {
		'core/image': ( { url, alt, isDecorative } ) => url && ! alt?.trim() && ! isDecorative && 'image-alt-empty',
		'core/media-text': ( { mediaType, mediaAlt } ) => mediaType === 'image' && ! mediaAlt?.trim() && 'image-alt-empty',
		'core/table': ( { head, body } ) => body?.length && ! [ ...head, ...body ].some( ( row ) => row.cells.some( ( cell ) => cell.tag === 'th' ) ) && 'table-no-headers',
		'core/video': ( { src, muted, controls, tracks } ) => src && ( controls || ! muted ) && ! tracks?.some( ( one ) => /^(captions|subtitles)$/.test( one.kind ?? 'subtitles' ) ) && 'video-caption',
	};

	const editor = () => wp.data.select( 'core/block-editor' );
	const allBlocks = () => editor().getClientIdsWithDescendants().map( ( clientId ) => editor().getBlock( clientId ) );

	/** A template's content is inert: it loads no file and runs no script. */
	const parse = ( html ) => Object.assign( document.createElement( 'template' ), { innerHTML: html } ).content;

	/** WordPress changes quotes, dashes and spaces on the way to the page. */
	const letters = ( text ) => text.toLowerCase().replace( /[^\p{L}\d]/gu, '' );

	/** Without its folder and size, which a CDN or the chosen resolution change. */
	const fileOf = ( node ) => ( node.getAttribute( 'data-src' ) ?? node.getAttribute( 'src' ) ?? '' ).split( '?' )[ 0 ].split( '/' ).pop().replace( /(-\d+x\d+|-scaled)?(\.\w+)*$/, '' );

	const traitsOf = ( node ) => [ ...node.classList, ...[ 'alt', 'href', 'style', 'role', 'id' ].map( ( name ) => `${ name }=${ node.getAttribute( name ) }` ), `first=${ node.firstElementChild?.localName }` ];

	const savedNodes = new WeakMap(); // by block

	/** As the block is saved. Of one that the server renders, as the canvas shows it. */
	function nodesOf( block ) {
		if ( ! savedNodes.has( block ) ) {
			savedNodes.set( block, [ ...parse( wp.blocks.getBlockContent( block ) ).querySelectorAll( '*' ) ] );
		}
		if ( savedNodes.get( block ).length ) {
			return savedNodes.get( block );
		}
		const canvas = document.querySelector( 'iframe[name="editor-canvas"]' )?.contentDocument ?? document;
		const shown = canvas.getElementById( `block-${ block.clientId }` );
		return shown ? [ shown, ...shown.querySelectorAll( '*' ) ].filter( ( node ) => node.closest( '[data-block]' ) === shown ) : [];
	}

	/** The blocks that have the element's tag, file and text, and the most of its other traits. Not those around them. */
	function blocksOf( { html_snippet: snippet, excerpt } ) {
		const tag = /^<(\w+)/.exec( snippet ?? '' )?.[ 1 ];
		const wanted = tag && parse( snippet ).querySelector( tag );
		if ( ! wanted ) {
			return [];
		}
		const [ text, file, traits ] = [ letters( excerpt ?? wanted.textContent ), fileOf( wanted ), traitsOf( wanted ) ];
		const hasText = ( node ) => ( excerpt ? letters( node.textContent ).startsWith( text ) : letters( node.textContent ) === text );
		const isLike = ( node ) => node.localName === wanted.localName && fileOf( node ) === file && hasText( node );
		const scoreOf = ( node ) => traitsOf( node ).filter( ( trait ) => traits.includes( trait ) ).length;
		const found = allBlocks().flatMap( ( block ) => nodesOf( block ).filter( isLike ).map( ( node ) => [ block.clientId, scoreOf( node ) ] ) );
		const most = Math.max( ...found.map( ( [ , score ] ) => score ) );
		const best = [ ...new Set( found.filter( ( [ , score ] ) => score === most ).map( ( [ clientId ] ) => clientId ) ) ];
		const around = best.flatMap( ( clientId ) => editor().getBlockParents( clientId ) );
		return best.filter( ( clientId ) => ! around.includes( clientId ) );
	}

	/** The block to select for one of a barrier's elements, and the sentence that names its control. Null if there is none. */
	bridge.placeOf = ( barrier, element ) => {
		const alike = barrier.elements.filter( ( one ) => one.html_snippet === element.html_snippet && one.excerpt === element.excerpt );
		const blocks = blocksOf( element );
		const clientId = blocks[ alike.indexOf( element ) ] ?? blocks[ 0 ];
		return clientId ? placeAt( clientId, barrier.rule, barrier.question ? bridge.texts.controlIfSo : bridge.texts.control ) : null;
	};

	/** Within a pattern, a block may be out of reach, or offer only its texts. */
	function placeAt( clientId, rule, sentence = bridge.texts.control ) {
		const modeOf = ( one ) => editor().getBlockEditingMode?.( one ) ?? 'default';
		const reachable = [ clientId, ...editor().getBlockParents( clientId, true ) ].find( ( one ) => modeOf( one ) !== 'disabled' );
		const controls = { ...CONTROLS[ rule ] };
		const name = editor().getBlockName( clientId );
		const control = name in controls ? controls[ name ] : controls[ '*' ];
		const isOffered = modeOf( clientId ) === 'default' || ( reachable === clientId && ( ! control || control === bridge.altLabel ) );
		const hint = [ control && wp.i18n.sprintf( sentence, wp.i18n.__( control ) ), ! isOffered && bridge.texts.inPattern ];
		return reachable ? { clientId: reachable, hint: hint.filter( Boolean ).join( ' ' ) } : null;
	}

	bridge.hints = () => allBlocks().flatMap( ( { clientId, name, attributes } ) => {
		const rule = HINTS[ name ]?.( attributes );
		const place = rule && placeAt( clientId, rule );
		return place ? [ { key: clientId, title: bridge.texts.hints[ rule ], place } ] : [];
	} );
} )( window.a11yBridge );
