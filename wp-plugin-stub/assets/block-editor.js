/** The panel in the sidebar of the block editor and the site editor, its notice, and the hints before publishing. */
( ( bridge ) => {
	const { createElement: el, Fragment, useEffect, useMemo, useState } = wp.element;
	const { dispatch, select, useSelect } = wp.data;
	const { texts } = bridge;
	const NAME = 'a11y-bridge';
	const PANEL = `${ NAME }/panel`;

	// Since WordPress 6.6, both editors are one. Before it, the site editor has only room for a sidebar of our own.
	const isSiteEditor = window.pagenow === 'site-editor';
	const isUnified = Boolean( wp.editor.PluginDocumentSettingPanel );
	const hasOwnSidebar = isSiteEditor && ! isUnified;
	const slots = isUnified ? wp.editor : wp.editPost ?? {};
	const SCREEN = isSiteEditor ? 'core/edit-site' : 'core/edit-post';
	const PANELS = isUnified ? 'core/editor' : SCREEN;
	const TABS = hasOwnSidebar ? { list: PANEL, block: 'edit-site/block-inspector' } : { list: 'edit-post/document', block: 'edit-post/block' };

	const afterSave = new Set();

	// Meta boxes are saved by a second request, which the scan must wait for. See the class Background.
	wp.apiFetch.use( ( options, next ) => {
		if ( ( options.method ?? 'GET' ) === 'GET' || options.method === 'OPTIONS' || /\/(users|autosaves)\b/.test( options.path ) ) {
			return next( options );
		}
		const isContinued = ! isSiteEditor && select( SCREEN ).hasMetaBoxes() && select( 'core/editor' ).isSavingPost();
		const headers = { ...options.headers, ...( isContinued && { 'X-A11y-Bridge-Continued': '1' } ) };
		return next( { ...options, headers } ).finally( () => afterSave.forEach( ( listener ) => listener() ) );
	} );

	function showTab( tab ) {
		dispatch( PANELS ).closePublishSidebar?.();
		dispatch( SCREEN ).openGeneralSidebar( tab );
	}

	function unfold() {
		if ( ! hasOwnSidebar && ! select( PANELS ).isEditorPanelOpened( PANEL ) ) {
			dispatch( PANELS ).toggleEditorPanelOpened( PANEL );
		}
	}

	/** The sidebar takes some frames to come. */
	function focusPanel( tries = 60 ) {
		const status = document.querySelector( '.a11y-bridge-sidebar [role=status]' );
		status?.focus();
		status?.scrollIntoView( { block: 'center' } );
		if ( document.activeElement !== status && tries ) {
			requestAnimationFrame( () => focusPanel( tries - 1 ) );
		}
	}

	function showList() {
		dispatch( 'core/block-editor' ).clearSelectedBlock();
		showTab( TABS.list );
		unfold();
		focusPanel();
	}

	function useNotice( id, text, options ) {
		useEffect( () => {
			const notices = dispatch( 'core/notices' );
			const actions = [ { label: texts.show, onClick: showList, variant: 'primary' } ];
			if ( text ) {
				// The editor hands a notice's text to screen readers as HTML.
				notices.createWarningNotice( text.replace( /</g, '‹' ).replace( />/g, '›' ), { id, actions, ...options } );
			}
			return () => notices.removeNotice( id );
		}, [ text ] );
	}

	/** The page, with each element's `place`. Blocks are looked for anew when some come or go, and not at each key press. */
	function usePlaces( page ) {
		const clientIds = useSelect( ( read ) => page.barriers.length && read( 'core/block-editor' ).getClientIdsWithDescendants(), [ page.barriers ] );
		const barriers = useMemo( () => page.barriers.map( ( barrier ) => {
			const elements = barrier.elements.map( ( element ) => ( { ...element, place: bridge.placeOf( barrier, element ) } ) );
			return { ...barrier, elements, isOwn: page.isPart ? elements.some( ( one ) => one.place ) : barrier.isOwn };
		} ), [ page.barriers, String( clientIds ) ] );
		return { ...page, barriers };
	}

	function Hints( { hints, choose } ) {
		return el( 'div', { className: 'a11y-bridge a11y-bridge-panel' },
			el( 'ul', { className: 'a11y-bridge-list' }, hints.map( ( { key, title, place } ) => el( 'li', { key },
				el( 'p', { id: `${ NAME }-${ key }` }, el( 'strong', null, title ), ' ', place.hint ),
				el( 'p', null, el( bridge.Button, { onClick: () => choose( title, place ), 'aria-describedby': `${ NAME }-${ key }` }, texts.select ) )
			) ) ),
			el( 'p', null, texts.hints.intro )
		);
	}

	function BeforePublishing( { choose } ) {
		const blocks = useSelect( ( read ) => read( PANELS ).isPublishSidebarOpened() && read( 'core/block-editor' ).getBlocks(), [] );
		const hints = useMemo( () => ( blocks ? bridge.hints() : [] ), [ blocks ] );
		return hints.length > 0 && el( slots.PluginPrePublishPanel, { title: texts.title, initialOpen: true }, el( Hints, { hints, choose } ) );
	}

	function Plugin() {
		const type = useSelect( ( read ) => ( hasOwnSidebar ? read( SCREEN ).getEditedPostType() : read( 'core/editor' ).getCurrentPostType() ), [] );
		const id = useSelect( ( read ) => ( hasOwnSidebar ? read( SCREEN ).getEditedPostId() : read( 'core/editor' ).getCurrentPostId() ), [] );
		const page = usePlaces( bridge.usePage( type, id ) );
		useEffect( () => {
			const refresh = () => id && page.send();
			afterSave.add( refresh );
			return () => afterSave.delete( refresh );
		}, [ page.send ] );

		const toDo = bridge.noticeOf( page );
		useEffect( () => void ( toDo && unfold() ), [ toDo ] );
		useNotice( NAME, toDo );

		// With a block selected, the sidebar shows its controls in place of the list, so a message says which to use.
		const [ chosen, setChosen ] = useState( null );
		const isStillChosen = useSelect( ( read ) => read( 'core/block-editor' ).getSelectedBlockClientId() === chosen?.clientId, [ chosen ] );
		useNotice( `${ NAME }-control`, isStillChosen && chosen.toDo === toDo ? chosen.text : '', { type: 'snackbar', explicitDismiss: true } );

		function choose( title, { clientId, hint }, remedy ) {
			setChosen( { clientId, toDo, text: `${ title } ${ hint || remedy || '' }` } );
			dispatch( 'core/block-editor' ).selectBlock( clientId );
			showTab( TABS.block );
		}

		const list = ( prefix ) => el( bridge.Panel, { key: `${ type } ${ id }`, page, choose, prefix } );
		const inSidebar = el( 'div', { className: 'a11y-bridge-sidebar' }, list( NAME ) );
		if ( hasOwnSidebar ) {
			return el( wp.editSite.PluginSidebar, { name: 'panel', title: texts.title, icon: 'universal-access-alt' }, el( wp.components.PanelBody, null, inSidebar ) );
		}
		return el( Fragment, null,
			el( slots.PluginDocumentSettingPanel, { name: 'panel', title: texts.title }, inSidebar ),
			el( BeforePublishing, { choose } ),
			el( slots.PluginPostPublishPanel, { title: texts.title, initialOpen: true }, list( `${ NAME }-published` ) )
		);
	}

	wp.plugins.registerPlugin( NAME, { icon: null, render: Plugin } );
} )( window.a11yBridge );
