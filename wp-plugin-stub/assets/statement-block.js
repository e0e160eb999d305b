/** The statement's block in the editor. The class Embed describes and renders it. */
( ( name ) => {
	const { createElement: el } = wp.element;
	const ServerSideRender = wp.serverSideRender.ServerSideRender ?? wp.serverSideRender;

	wp.blocks.registerBlockType( name, {
		edit: () => el( 'div', wp.blockEditor.useBlockProps(), el( wp.components.Disabled, null, el( ServerSideRender, { block: name } ) ) ),
		save: () => null,
	} );
} )( 'a11y-bridge/statement' );
