<?php

defined( 'ABSPATH' ) || exit;

/**
 * Empties the outbox where nobody waits for it: in a request that the site makes to itself, so without WP-Cron.
 *
 * That request is a logged-out one to the front end, so the statement is rendered as it is for visitors.
 */
final class A11y_Bridge_Background {

	private const FIELD = 'a11y_bridge_background';

	private static bool $is_wanted = false;

	public static function add_hooks(): void {
		add_action( 'wp_loaded', array( self::class, 'serve' ), PHP_INT_MAX );
		add_action( 'shutdown', array( self::class, 'start' ), PHP_INT_MAX );
	}

	/** Asks for a round when this request ends. WP-Cron stands in if it dies first. */
	public static function wake(): void {
		self::$is_wanted = true;
		A11y_Bridge_Outbox::arm();
	}

	public static function start(): void {
		// Nobody waits for the heartbeat of an open admin page, which also gets through where a site cannot reach itself.
		$is_unwatched = 'cli' === PHP_SAPI || wp_doing_cron() || wp_doing_ajax() && 'heartbeat' === ( $_POST['action'] ?? '' );
		$finish       = self::finisher();
		$is_retry     = ( $finish || $is_unwatched && wp_doing_ajax() ) && A11y_Bridge_Outbox::is_overdue();
		if ( ! ( self::$is_wanted || $is_retry ) || defined( 'WP_UNINSTALL_PLUGIN' ) || ! A11y_Bridge_Connection::is_live() ) {
			return;
		}
		if ( $is_unwatched ) {
			A11y_Bridge_Outbox::flush( 'cli' === PHP_SAPI ? 3 : 10 );
			return;
		}
		if ( $is_retry ) {
			A11y_Bridge_Outbox::disarm(); // So that the next visitors do not all try too.
			A11y_Bridge_Outbox::arm();
		}
		if ( $finish ) {
			$finish();
		}
		if ( ! self::call_self( $finish ? 5 : 1 ) && $finish ) {
			A11y_Bridge_Outbox::flush();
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
		A11y_Bridge_Outbox::flush();
		exit;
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
