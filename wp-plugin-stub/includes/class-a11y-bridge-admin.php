<?php

defined( 'ABSPATH' ) || exit;

/**
 * Settings → a11y-bridge, its buttons, and the notices of a move and of a refusal.
 */
final class A11y_Bridge_Admin {

	private const CAPABILITY = 'manage_options';
	private const PAGE       = 'options-general.php?page=a11y-bridge';

	public static function add_hooks(): void {
		add_action( 'admin_init', array( A11y_Bridge_Settings::class, 'register' ) );
		add_action( 'admin_menu', array( self::class, 'add_page' ) );
		add_action( 'admin_notices', array( self::class, 'show_notices' ) );
		add_filter( 'plugin_action_links_' . plugin_basename( dirname( __DIR__ ) . '/a11y-bridge.php' ), array( self::class, 'add_link' ) );
		add_action( 'admin_post_a11y_bridge', array( self::class, 'handle_button' ) );
	}

	public static function add_page(): void {
		$hook = add_options_page( 'a11y-bridge', 'a11y-bridge', self::CAPABILITY, 'a11y-bridge', array( self::class, 'show_page' ) );
		add_action( "load-$hook", array( self::class, 'test_after_saving' ) );
	}

	/** Before the notices, which depend on the answer. */
	public static function test_after_saving(): void {
		if ( isset( $_GET['settings-updated'] ) ) {
			self::test_connection();
		}
	}

	public static function show_page(): void {
		$samples = array(
			'scan'        => __( 'Send a completed scan', 'a11y-bridge' ),
			'failed'      => __( 'Send a failed scan', 'a11y-bridge' ),
			'declaration' => __( 'Send a statement', 'a11y-bridge' ),
			'outdated'    => __( 'Send “outdated”', 'a11y-bridge' ),
		);
		$asked   = sanitize_key( $_GET['confirm'] ?? '' );
		$notice  = get_option( 'a11y_bridge_notice' );
		delete_option( 'a11y_bridge_notice' );
		require __DIR__ . ( isset( $samples[ $asked ] ) ? '/../views/confirm.php' : '/../views/settings.php' );
	}

	public static function add_link( array $links ): array {
		if ( current_user_can( self::CAPABILITY ) ) {
			array_unshift( $links, sprintf( '<a href="%s">%s</a>', esc_url( admin_url( self::PAGE ) ), esc_html__( 'Settings', 'a11y-bridge' ) ) );
		}
		return $links;
	}

	public static function show_notices(): void {
		if ( current_user_can( self::CAPABILITY ) && A11y_Bridge_Connection::foreign_address() ) {
			require __DIR__ . '/../views/moved.php';
		}
		$refusals = current_user_can( self::CAPABILITY ) ? get_option( 'a11y_bridge_refusals' ) : null;
		if ( $refusals ) {
			require __DIR__ . '/../views/refusals.php';
		}
	}

	/** For the views: a form with a button for each task. */
	public static function buttons( array $labels, bool $confirmed = false ): void {
		require __DIR__ . '/../views/buttons.php';
	}

	public static function handle_button(): void {
		if ( ! current_user_can( self::CAPABILITY ) ) {
			wp_die( esc_html__( 'You are not allowed to do this.', 'a11y-bridge' ), 403 );
		}
		check_admin_referer( 'a11y_bridge' );
		$task = sanitize_key( $_POST['task'] ?? '' );
		$next = self::PAGE;
		// The button names the site and address that its notice showed, since the token may have changed meanwhile.
		$is_move = 'move-' . A11y_Bridge_Connection::move() === $task;
		if ( $is_move ) {
			A11y_Bridge_Connection::confirm_move();
		}
		if ( 'test' === $task || $is_move ) {
			if ( self::test_connection() ) {
				( new A11y_Bridge_Sender() )->send_waiting(); // So that the next page counts what is left.
			}
		} elseif ( 'dismiss' === $task ) {
			delete_option( 'a11y_bridge_refusals' );
		} elseif ( in_array( $task, A11y_Bridge_Samples::KINDS, true ) ) {
			if ( empty( $_POST['confirmed'] ) && A11y_Bridge_Samples::asks_first( A11y_Bridge_Settings::get( 'token' ) ) ) {
				$next .= "&confirm=$task";
			} else {
				self::send_sample( $task );
			}
		}
		wp_safe_redirect( admin_url( $next ) );
		exit;
	}

	/** Tells the result on the next page. */
	private static function test_connection(): bool {
		$site = A11y_Bridge_Connection::ask_for_site( 5 );
		if ( is_wp_error( $site ) || ! A11y_Bridge_Connection::is_live() ) {
			$reason = is_wp_error( $site ) ? $site->get_error_message() : __( 'The token’s site has another address.', 'a11y-bridge' );
			/* translators: %s: the reason */
			self::tell( 'error', sprintf( __( 'Not connected: %s', 'a11y-bridge' ), $reason ) );
			return false;
		}
		A11y_Bridge_Cache::clear();
		A11y_Bridge_Background::wake();
		/* translators: %s: the site's name at the service */
		self::tell( 'success', sprintf( __( 'Connected as “%s”.', 'a11y-bridge' ), $site['name'] ) );
		return true;
	}

	private static function send_sample( string $kind ): void {
		$post = static function ( string $path, array $body ): array {
			$answer = A11y_Bridge_Client::call( 'POST', $path, $body );
			if ( is_wp_error( $answer ) ) {
				throw new RuntimeException( $answer->get_error_message() );
			}
			return $answer;
		};
		try {
			A11y_Bridge_Samples::send( $kind, $post );
			self::tell( 'success', __( 'The sample is sent.', 'a11y-bridge' ) );
			A11y_Bridge_Background::wake();
		} catch ( RuntimeException $failure ) {
			self::tell( 'error', $failure->getMessage() );
		}
	}

	private static function tell( string $type, string $text ): void {
		update_option( 'a11y_bridge_notice', compact( 'type', 'text' ), false );
	}
}
