<?php

defined( 'ABSPATH' ) || exit;

/**
 * Loads the panel into the block editor, the site editor and the classic editor, and answers its requests.
 */
final class A11y_Bridge_Editor {

	private const PANEL   = 'a11y_bridge_panel';
	private const PICTURE = 'a11y_bridge_picture';

	public static function add_hooks(): void {
		add_action( 'enqueue_block_editor_assets', array( self::class, 'add_panel' ) );
		add_action( 'add_meta_boxes', array( self::class, 'add_box' ), 10, 2 );
		add_action( 'wp_ajax_' . self::PANEL, array( self::class, 'serve_panel' ) );
		add_action( 'wp_ajax_' . self::PICTURE, array( self::class, 'serve_picture' ) );
	}

	public static function add_panel(): void {
		$screen  = get_current_screen();
		$base    = $screen->base ?? '';
		$is_post = 'post' === $base && ( 'wp_block' === $screen->post_type || A11y_Bridge_Posts::has_pages( $screen->post_type ) );
		if ( ( $is_post || 'site-editor' === $base ) && A11y_Bridge_Connection::is_live() ) {
			self::add_scripts( array( 'blocks', 'block-editor' ), array( 'wp-plugins', $is_post ? 'wp-edit-post' : 'wp-edit-site' ) );
		}
	}

	/** @param mixed $post The hook also fires for comments and links. */
	public static function add_box( string $type, $post ): void {
		$is_classic = get_current_screen() && ! get_current_screen()->is_block_editor();
		if ( $is_classic && $post instanceof WP_Post && A11y_Bridge_Posts::has_pages( $type ) && A11y_Bridge_Connection::is_live() ) {
			$show = fn() => printf( '<div id="a11y-bridge-box" data-type="%s" data-id="%d"></div>', esc_attr( $type ), $post->ID );
			add_meta_box( 'a11y-bridge', __( 'Accessibility', 'a11y-bridge' ), $show, $type, 'normal', 'high' );
			self::add_scripts( array( 'classic-editor' ), array() );
		}
	}

	/** Does what a button asks for, and answers with the panel's content. */
	public static function serve_panel(): void {
		check_ajax_referer( self::PANEL );
		$posted  = array( A11y_Bridge_Actions::class, 'posted' );
		$subject = A11y_Bridge_Subject::of( $posted( 'type' ), $posted( 'id' ) );
		if ( ! $subject || ! A11y_Bridge_Connection::is_live() ) {
			wp_send_json_error( null, 403 );
		}
		$result = null;
		if ( $posted( 'check' ) && $subject->address ) {
			$result = A11y_Bridge_Actions::request_scan( array( $subject->address ) );
		} elseif ( $posted( 'answer' ) ) {
			check_ajax_referer( self::PANEL . $posted( 'barrier' ), 'key' );
			$result = A11y_Bridge_Actions::answer( rawurlencode( $posted( 'barrier' ) ), $posted( 'answer' ) );
		}
		if ( $result ) {
			A11y_Bridge_Cache::clear();
		}
		wp_send_json_success( A11y_Bridge_Panel::of( $subject ) + compact( 'result' ) );
	}

	/** Only a user whose panel has shown the question has its key. */
	public static function answer_key( string $barrier_id ): string {
		return wp_create_nonce( self::PANEL . $barrier_id );
	}

	/** Likewise. The browser has no token, so the picture comes through this site. */
	public static function picture_url( string $barrier_id ): string {
		$query = array( 'action' => self::PICTURE, 'barrier' => $barrier_id, '_wpnonce' => wp_create_nonce( self::PICTURE . $barrier_id ) );
		return add_query_arg( $query, admin_url( 'admin-ajax.php' ) );
	}

	public static function serve_picture(): void {
		$barrier_id = sanitize_text_field( $_GET['barrier'] ?? '' );
		check_ajax_referer( self::PICTURE . $barrier_id );
		$picture = A11y_Bridge_Client::picture( $barrier_id );
		if ( null === $picture ) {
			wp_die( '', '', 404 );
		}
		header_remove( 'Expires' );
		header( 'Content-Type: image/webp' );
		header( 'Cache-Control: private, max-age=600' );
		echo $picture;
		exit;
	}

	/** Each script needs those before it. */
	private static function add_scripts( array $names, array $needs ): void {
		$needs = array_merge( $needs, array( 'wp-element', 'wp-a11y', 'wp-i18n' ) );
		foreach ( array( 'panel', ...$names ) as $name ) {
			wp_enqueue_script( "a11y-bridge-$name", A11y_Bridge_View::asset( "$name.js" ), $needs, null, true );
			$needs[] = "a11y-bridge-$name";
		}
		$settings = array(
			'url'         => admin_url( 'admin-ajax.php' ),
			'request'     => array( 'action' => self::PANEL, '_wpnonce' => wp_create_nonce( self::PANEL ) ),
			'allBarriers' => current_user_can( A11y_Bridge_Barriers::CAPABILITY ) ? A11y_Bridge_Barriers::url() : null,
			'altLabel'    => is_wp_version_compatible( '6.3' ) ? 'Alternative text' : 'Alt text (alternative text)',
			'texts'       => require __DIR__ . '/../views/panel-texts.php',
		);
		wp_add_inline_script( 'a11y-bridge-panel', 'window.a11yBridge = ' . wp_json_encode( $settings ), 'before' );
		A11y_Bridge_View::add_style();
	}
}
