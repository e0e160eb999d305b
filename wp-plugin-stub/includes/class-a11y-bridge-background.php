<?php

defined( 'ABSPATH' ) || exit;

/**
 * Empties the outbox where nobody waits for it: in a request that the site makes to itself, so without WP-Cron.
 *
 * That request is a logged-out one to the front end, so the statement is rendered as it is for visitors.
 */
final class A11y_Bridge_Background {

	private const FIELD = 'a11y_bridge_background';
	private const RETRY = 'a11y_bridge_retry';

	private static bool $is_wanted = false;

	public static function add_hooks(): void {
		add_action( 'wp_loaded', array( self::class, 'serve' ), PHP_INT_MAX );
		add_action( 'shutdown', array( self::class, 'start' ), PHP_INT_MAX );
		add_action( self::RETRY, array( self::class, 'flush' ), 10, 0 );
	}

	/** Asks for a round when this request ends. WP-Cron stands in if it dies first. */
	public static function wake(): void {
		self::$is_wanted = true;
		self::arm();
	}

	public static function arm(): void {
		if ( ! wp_next_scheduled( self::RETRY ) ) {
			wp_schedule_single_event( time() + MINUTE_IN_SECONDS, self::RETRY );
		}
	}

	public static function disarm(): void {
		wp_clear_scheduled_hook( self::RETRY );
	}

	public static function flush(): void {
		self::arm(); // First, because WP-Cron has already dropped its event and this request may die.
		$sender = new A11y_Bridge_Sender();
		$sender->send_waiting();
		if ( A11y_Bridge_Connection::is_set_up() ) {
			A11y_Bridge_Statement::catch_up(); // It renders a page, so it runs second: its failure holds up nothing.
			$sender->send_waiting();
		}
		self::disarm();
		// A copy would try for ever. It asks again at its next change.
		if ( A11y_Bridge_Connection::is_live() && ( A11y_Bridge_Outbox::count() || A11y_Bridge_Statement::is_due() ) ) {
			self::arm();
		}
	}

	public static function start(): void {
		// Nobody waits for the heartbeat of an open admin page, which also gets through where a site cannot reach itself.
		$is_unwatched = 'cli' === PHP_SAPI || wp_doing_cron() || wp_doing_ajax() && 'heartbeat' === ( $_POST['action'] ?? '' );
		$finish       = self::finisher();
		$is_retry     = ( $finish || $is_unwatched && wp_doing_ajax() ) && ( wp_next_scheduled( self::RETRY ) ?: PHP_INT_MAX ) < time();
		if ( ! ( self::is_wanted() || $is_retry ) || defined( 'WP_UNINSTALL_PLUGIN' ) || ! A11y_Bridge_Connection::is_set_up() ) {
			return;
		}
		if ( $is_unwatched ) {
			self::flush();
			return;
		}
		if ( $is_retry ) {
			self::disarm(); // So that the next visitors do not all try too.
			self::arm();
		}
		if ( $finish ) {
			$finish();
		}
		if ( ! self::call_self( $finish ? 5 : 1 ) && $finish ) {
			self::flush();
		}
	}

	public static function serve(): void {
		$key = $_POST[ self::FIELD ] ?? null;
		if ( ! is_string( $key ) || ! hash_equals( self::key(), $key ) ) {
			return;
		}
		remove_action( 'shutdown', array( self::class, 'start' ), PHP_INT_MAX );
		ignore_user_abort( true );
		status_header( 204 ); // It has no body, so the caller goes on as soon as it has the headers.
		header( 'Connection: close' );
		wp_ob_end_flush_all();
		flush();
		if ( self::finisher() ) {
			self::finisher()();
		}
		self::flush();
		exit;
	}

	/** The block editor saves meta boxes by a second request, and announces that in the first. One scan follows both. */
	private static function is_wanted(): bool {
		$is_second = $_POST && isset( $_GET['meta-box-loader'] );
		return $is_second || self::$is_wanted && ! isset( $_SERVER['HTTP_X_A11Y_BRIDGE_CONTINUED'] );
	}

	private static function call_self( int $timeout ): bool {
		$request = array(
			'body'        => array( self::FIELD => self::key() ),
			'timeout'     => $timeout,
			'redirection' => 0,
			'sslverify'   => apply_filters( 'https_local_ssl_verify', false ), // As WP-Cron does.
		);
		return 204 === wp_remote_retrieve_response_code( wp_remote_post( trailingslashit( get_option( 'home' ) ) . 'index.php', $request ) );
	}

	/** The function with which this server ends a response while PHP goes on. Apache's module has none. */
	private static function finisher(): ?string {
		return current( array_filter( array( 'fastcgi_finish_request', 'litespeed_finish_request' ), 'function_exists' ) ) ?: null;
	}

	private static function key(): string {
		return wp_hash( self::FIELD );
	}
}
