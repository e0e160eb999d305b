<?php

defined( 'ABSPATH' ) || exit;

/**
 * A post's barriers on its edit screen. One meta box serves both editors, and assets/editor.js keeps it fresh.
 */
final class A11y_Bridge_Editor {

	private const ACTION = 'a11y_bridge_box';

	/** For this long after a change or a request, a result is expected, and the box asks often. */
	private const EXPECTING = 5 * MINUTE_IN_SECONDS;

	public static function add_hooks(): void {
		add_action( 'add_meta_boxes', array( self::class, 'add_box' ), 10, 2 );
		add_action( 'wp_ajax_' . self::ACTION, array( self::class, 'refresh' ) );
	}

	/** @param mixed $post The hook also fires for comments and links. */
	public static function add_box( string $type, $post ): void {
		if ( $post instanceof WP_Post && 'attachment' !== $type && is_post_type_viewable( $type ) && A11y_Bridge_Connection::is_live() ) {
			add_meta_box( 'a11y-bridge', __( 'Accessibility', 'a11y-bridge' ), array( self::class, 'show_box' ), $type, 'normal', 'high' );
			A11y_Bridge_View::add_style();
			wp_enqueue_script( 'a11y-bridge-editor', A11y_Bridge_View::asset( 'editor.js' ), array( 'wp-a11y' ), null, true );
		}
	}

	public static function show_box( WP_Post $post ): void {
		$request = array( 'action' => self::ACTION, 'post' => $post->ID, '_wpnonce' => wp_create_nonce( self::ACTION . $post->ID ) );
		$failed  = __( 'This box could not be refreshed. Save your work, and reload the page.', 'a11y-bridge' );
		printf( '<div id="a11y-bridge-box" class="a11y-bridge" data-request="%s" data-failed="%s"><div>', esc_attr( wp_json_encode( $request ) ), esc_attr( $failed ) );
		self::show_content( $post );
		echo '</div><p role="status"></p></div>';
	}

	/** Answers with the box's content, after requesting a scan if the button was pressed. */
	public static function refresh(): void {
		$post_id = absint( $_POST['post'] ?? 0 );
		check_ajax_referer( self::ACTION . $post_id );
		if ( ! $post_id || ! current_user_can( 'edit_post', $post_id ) || ! A11y_Bridge_Connection::is_live() ) {
			wp_send_json_error( null, 403 );
		}
		$post    = get_post( $post_id );
		$message = '';
		if ( isset( $_POST['check'] ) && self::is_public( $post ) ) {
			$message = A11y_Bridge_Actions::request_scan( array( get_permalink( $post ) ) )['text'];
			set_transient( "a11y_bridge_requested_$post_id", time(), self::EXPECTING );
		}
		ob_start();
		$warning = self::show_content( $post );
		$html    = ob_get_clean();
		wp_send_json_success( compact( 'html', 'message', 'warning' ) + array( 'expecting' => self::is_expecting( $post ) ) );
	}

	/** @return string What the editor should be warned of, if anything. */
	private static function show_content( WP_Post $post ): string {
		if ( ! self::is_public( $post ) ) {
			printf( '<p>%s</p>', esc_html__( 'This page is scanned once it is public.', 'a11y-bridge' ) );
			return '';
		}
		$max_age  = self::is_expecting( $post ) ? 4 : A11y_Bridge_Cache::MAX_AGE;
		$summary  = A11y_Bridge_Site::summary( $max_age ); // First, or a scan that ends in between would look clean.
		$barriers = A11y_Bridge_Site::barriers( array( 'page_url' => get_permalink( $post ), 'limit' => 100 ), $max_age );
		$own      = array_filter( $barriers->items(), fn( $barrier ) => A11y_Bridge_Origin::is_content_of( $post, $barrier ) );
		$shared   = array_diff_key( $barriers->items(), $own );
		$is_ahead = strtotime( $summary->data['last_scan_at'] ?? '@0' ) < get_post_timestamp( $post, 'modified' );
		A11y_Bridge_View::show( 'editor', compact( 'summary', 'barriers', 'own', 'shared', 'is_ahead' ) );
		/* translators: %s: the titles of up to three barriers */
		$warning = __( 'This page has barriers: %s. The box “Accessibility” below the content says how to fix them.', 'a11y-bridge' );
		return $own ? sprintf( $warning, implode( '; ', array_slice( array_unique( array_column( $own, 'title' ) ), 0, 3 ) ) ) : '';
	}

	private static function is_public( WP_Post $post ): bool {
		return is_post_publicly_viewable( $post ) && '' === $post->post_password;
	}

	private static function is_expecting( WP_Post $post ): bool {
		// A scheduled post goes public at its date, and keeps its time of change.
		$since = max( get_post_timestamp( $post, 'modified' ), get_post_timestamp( $post ), get_transient( "a11y_bridge_requested_$post->ID" ) );
		return self::is_public( $post ) && time() - $since < self::EXPECTING;
	}
}
