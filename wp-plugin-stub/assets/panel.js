/** The list of a page's barriers and questions, for all editors. `a11yBridge` comes from the class Editor. */
( ( bridge ) => {
	const { createElement: el, useCallback, useEffect, useRef, useState } = wp.element;
	const { sprintf } = wp.i18n;
	const { texts } = bridge;
	const [ SOON, LATER ] = [ 2000, 30000 ];
	const MOST_SOON = 150; // requests in a row; a scan of the whole site can take an hour
	const NOT_LOADED = { lines: [ texts.loading ], barriers: [] };

	/** What the class Panel says of the subject, kept fresh. `send` asks at once, with a button's fields if any. */
	bridge.usePage = ( type, id ) => {
		const [ page, setPage ] = useState( NOT_LOADED );
		const polling = useRef( { timer: 0, newest: 0, soon: 0 } ).current;

		const load = useCallback( async ( fields ) => {
			clearTimeout( polling.timer );
			const number = ++polling.newest;
			const body = new URLSearchParams( { ...bridge.request, type, id, ...fields } );
			const answer = await fetch( bridge.url, { method: 'POST', body } ).then( ( response ) => response.json() ).catch( () => null );
			const data = answer?.success ? answer.data : null;
			if ( number === polling.newest ) {
				setPage( ( known ) => data ?? { ...known, lines: [], trouble: [ texts.failed ] } );
				const delay = data?.isExpecting && polling.soon++ < MOST_SOON ? SOON : LATER;
				polling.timer = setTimeout( () => document.hidden || load(), delay );
			}
			return data?.result ?? { type: 'error', text: texts.failed };
		}, [ type, id ] );

		const send = useCallback( ( fields ) => {
			polling.soon = 0;
			return load( fields );
		}, [ load ] );

		useEffect( () => {
			const resume = () => id && ! document.hidden && send();
			setPage( NOT_LOADED );
			resume();
			document.addEventListener( 'visibilitychange', resume );
			return () => {
				document.removeEventListener( 'visibilitychange', resume );
				clearTimeout( polling.timer );
				polling.newest++;
			};
		}, [ send ] );
		return { ...page, send };
	};

	const headline = ( barrier ) => barrier.question ?? `${ barrier.title }.`;

	/** What the editor should be told unasked, or nothing. */
	bridge.noticeOf = ( { barriers, hasFailed } ) => {
		const titles = new Set( barriers.filter( ( one ) => one.isOwn ).map( headline ) );
		if ( hasFailed ) {
			return texts.notScanned;
		}
		return titles.size ? sprintf( texts.notice, [ ...titles ].slice( 0, 3 ).join( ' ' ) + ( titles.size > 3 ? ' …' : '' ) ) : '';
	};

	bridge.Button = ( props ) => el( 'button', { type: 'button', className: 'button', ...props } );

	function Contrast( { ratio, required_ratio: required, passing_foreground: passing } ) {
		const number = ( value ) => value.toLocaleString( document.documentElement.lang.split( '-' )[ 0 ] );
		return el( 'p', null, sprintf( texts.contrast, number( ratio ), number( required ) ), ' ', passing && sprintf( texts.passing, passing ) );
	}

	/** `place` is the element's block, if the editor has blocks and it was found among them. */
	function Element( { barrier, element, choose, id, titleId } ) {
		const { place } = element;
		return el( 'div', { className: 'a11y-bridge-element' },
			el( 'p', { id }, element.gist ? el( 'q', null, element.gist ) : el( 'code', null, element.html_snippet ?? element.selector ) ),
			place?.hint && el( 'p', null, place.hint ),
			place && el( bridge.Button, { onClick: () => choose( headline( barrier ), place, barrier.remedy ), 'aria-describedby': `${ titleId } ${ id }` }, texts.select )
		);
	}

	function Barrier( { barrier, choose, answer, prefix } ) {
		const [ isPictureMissing, setPictureMissing ] = useState( false );
		const titleId = `${ prefix }-${ barrier.id }`;
		const answerButton = ( word ) => el( bridge.Button, { onClick: ( event ) => answer( barrier, word, event ), 'aria-describedby': titleId }, texts[ word ] );
		return el( 'li', null,
			el( 'p', null,
				el( 'span', { className: `a11y-bridge-severity a11y-bridge-${ barrier.question ? 'question' : barrier.severity }` }, barrier.badge ),
				' ',
				el( 'strong', { id: titleId }, barrier.question ?? barrier.title )
			),
			barrier.description && el( 'p', null, barrier.description ),
			barrier.picture && ! isPictureMissing && el( 'img', { src: barrier.picture, alt: texts.picture, loading: 'lazy', onError: () => setPictureMissing( true ) } ),
			barrier.answerKey && el( 'div', { className: 'a11y-bridge-actions' }, answerButton( 'yes' ), answerButton( 'no' ) ),
			barrier.contrast && el( Contrast, barrier.contrast ),
			barrier.elements.map( ( element, index ) => el( Element, { key: index, barrier, element, choose, id: `${ titleId }-${ index }`, titleId } ) ),
			barrier.remedy && el( 'details', null, el( 'summary', null, texts.remedy ), el( 'p', null, barrier.remedy ) )
		);
	}

	/** `prefix` keeps the ids apart where the panel stands twice. */
	bridge.Panel = ( { page, choose, prefix = 'a11y-bridge' } ) => {
		const [ told, setTold ] = useState( null );
		const status = useRef();
		const isSending = useRef( false );

		// The second click of a double click may land on the next question's button.
		async function press( event, fields, undo ) {
			if ( isSending.current || event.detail > 1 ) {
				return;
			}
			isSending.current = true;
			const result = await page.send( fields );
			isSending.current = false;
			setTold( { ...result, undo: result.type === 'success' && undo } );
			if ( fields.answer ) {
				status.current?.focus(); // The pressed button is gone.
			}
		}

		function answer( barrier, word, event ) {
			const about = { barrier: barrier.id, key: barrier.answerKey };
			press( event, { ...about, answer: word }, { ...about, answer: 'undo' } );
		}

		const list = ( barriers ) => barriers.length > 0 && el( 'ul', { className: 'a11y-bridge-list' },
			barriers.map( ( barrier ) => el( Barrier, { key: barrier.id, barrier, choose, answer, prefix } ) )
		);
		const paragraphs = ( lines ) => lines.map( ( line ) => el( 'p', { key: line }, line ) );
		const others = page.barriers.filter( ( one ) => ! one.isOwn );
		return el( 'div', { className: 'a11y-bridge a11y-bridge-panel' },
			el( 'div', { role: 'status', tabIndex: -1, ref: status },
				page.trouble?.length > 0 && el( 'div', { className: 'a11y-bridge-trouble' }, paragraphs( page.trouble ) ),
				paragraphs( page.lines ),
				told && ( told.undo || told.type === 'error' ) && el( 'p', null, el( 'strong', null, told.text ) )
			),
			told?.undo && el( 'p', null, el( bridge.Button, { onClick: ( event ) => press( event, told.undo ) }, texts.undo ) ),
			list( page.barriers.filter( ( one ) => one.isOwn ) ),
			others.length > 0 && el( 'details', { className: 'a11y-bridge-others' }, el( 'summary', null, `${ page.others }: ${ others.length }` ), list( others ) ),
			el( 'div', { className: 'a11y-bridge-actions' },
				page.mayCheck && el( bridge.Button, { onClick: ( event ) => press( event, { check: 1 } ) }, texts.check ),
				bridge.allBarriers && el( 'a', { href: bridge.allBarriers }, texts.allBarriers )
			)
		);
	};
} )( window.a11yBridge );
