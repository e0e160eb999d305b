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
		add_options_page( 'a11y-bridge', 'a11y-bridge', self::CAPABILITY, 'a11y-bridge', array( self::class, 'show_page' ) );
	}

	public static function show_page(): void {
		$samples = array(
			'scan'        => __( 'Send a completed scan', 'a11y-bridge' ),
			'failed'      => __( 'Send a failed scan', 'a11y-bridge' ),
			'declaration' => __( 'Send a declaration', 'a11y-bridge' ),
			'outdated'    => __( 'Send “outdated”', 'a11y-bridge' ),
		);
		$asked   = sanitize_key( $_GET['confirm'] ?? '' );
		$notice  = get_option( 'a11y_bridge_notice' );
		delete_option( 'a11y_bridge_notice' );
		if ( ! $notice && isset( $_GET['settings-updated'] ) ) {
			$notice = self::test_connection();
		}
		require __DIR__ . ( isset( $samples[ $asked ] ) ? '/../views/confirm.php' : '/../views/settings.php' );
	}

	public static function add_link( array $links ): array {
		if ( current_user_can( self::CAPABILITY ) ) {
			array_unshift( $links, sprintf( '<a href="%s">%s</a>', esc_url( admin_url( self::PAGE ) ), esc_html__( 'Settings', 'a11y-bridge' ) ) );
		}
		return $links;
	}

	public static function show_notices(): void {
		if ( current_user_can( self::CAPABILITY ) && A11y_Bridge_Connection::has_moved() ) {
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
		if ( 'moved' === $task && A11y_Bridge_Connection::has_moved() ) {
			A11y_Bridge_Connection::confirm_move();
		}
		if ( 'test' === $task || 'moved' === $task ) {
			self::tell( ...array_values( self::test_connection() ) );
			if ( 'error' !== get_option( 'a11y_bridge_notice' )['type'] ) {
				( new A11y_Bridge_Sender( 10 ) )->send_waiting(); // So that the next page counts what is left.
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

	/** @return array The notice's type and text. */
	private static function test_connection(): array {
		$site = A11y_Bridge_Connection::site( 5 );
		if ( is_wp_error( $site ) ) {
			/* translators: %s: the reason */
			return array( 'type' => 'error', 'text' => sprintf( __( 'Not connected: %s', 'a11y-bridge' ), $site->get_error_message() ) );
		}
		A11y_Bridge_Background::wake();
		/* translators: %s: the site's name at the service */
		$text = sprintf( __( 'Connected as “%s”.', 'a11y-bridge' ), $site['name'] );
		if ( A11y_Bridge_Connection::is_this_site( $site ) ) {
			return array( 'type' => 'success', 'text' => $text );
		}
		/* translators: 1: the site's address at the service, 2: this WordPress's address */
		$other = __( 'But that site has the address %1$s, and this one has %2$s. Check that the token is this site’s, or change the address in a11y-bridge.', 'a11y-bridge' );
		return array( 'type' => 'warning', 'text' => "$text " . sprintf( $other, $site['url'], get_option( 'home' ) ) );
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
