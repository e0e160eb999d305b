<?php

defined( 'ABSPATH' ) || exit;

/**
 * Receives the service's webhooks, and fires `a11y_bridge_event` once for each event.
 */
final class A11y_Bridge_Webhook {

	private const PREFIX    = 'a11y_bridge_seen_';
	private const TOLERANCE = 5 * MINUTE_IN_SECONDS;
	private const MEMORY    = 35 * DAY_IN_SECONDS; // The service can send an event again for 30 days, and then for 72 hours.

	public static function add_hooks(): void {
		add_action( 'rest_api_init', array( self::class, 'add_route' ) );
	}

	public static function url(): string {
		return rest_url( 'a11y-bridge/v1/webhook' );
	}

	public static function add_route(): void {
		$route = array(
			'methods'             => 'POST',
			'permission_callback' => array( self::class, 'is_signed' ),
			'callback'            => array( self::class, 'receive' ),
		);
		register_rest_route( 'a11y-bridge/v1', '/webhook', $route );
		// WordPress would refuse broken JSON before it asks for permission. The signature comes first.
		$ours = fn( $handler ) => $route['callback'] === $handler['callback'];
		add_filter( 'rest_request_before_callbacks', fn( $error, $handler ) => $ours( $handler ) ? null : $error, 0, 2 );
	}

	public static function is_signed( WP_REST_Request $request ): bool {
		$secret = A11y_Bridge_Settings::get( 'webhook_secret' );
		$parts  = array_map( 'trim', explode( ',', (string) $request->get_header( 'A11y-Signature' ) ) );
		$time   = substr( (string) current( preg_grep( '/^t=\d{1,12}$/', $parts ) ), 2 );
		if ( '' === $secret || abs( time() - (int) $time ) > self::TOLERANCE ) {
			return false;
		}
		$expected = 'v1=' . hash_hmac( 'sha256', $time . '.' . $request->get_body(), $secret );
		return (bool) array_filter( $parts, fn( $part ) => hash_equals( $expected, $part ) );
	}

	public static function receive( WP_REST_Request $request ): WP_REST_Response {
		global $wpdb;
		$event = json_decode( $request->get_body(), true );
		if ( ! is_string( $event['id'] ?? null ) ) {
			return new WP_REST_Response( null, 400 );
		}
		$name = self::PREFIX . md5( $event['id'] );
		$note = time() . ' ' . sanitize_text_field( $event['type'] ?? '' );
		// The database ends this lock with the request, however that ends: by wp_die(), exit or a killed process.
		$lock = md5( DB_NAME . $wpdb->options . $name );
		if ( '0' === $wpdb->get_var( $wpdb->prepare( 'SELECT GET_LOCK(%s, 5)', $lock ) ) ) {
			return new WP_REST_Response( null, 503 );
		}
		try {
			if ( ! $wpdb->get_var( $wpdb->prepare( "SELECT option_id FROM $wpdb->options WHERE option_name = %s", $name ) ) ) {
				self::fire( $event );
				add_option( $name, $note, '', false );
				$wpdb->query( $wpdb->prepare( "DELETE FROM $wpdb->options WHERE option_name LIKE %s AND option_value < %s", self::pattern(), time() - self::MEMORY ) );
			}
		} finally {
			$wpdb->query( $wpdb->prepare( 'SELECT RELEASE_LOCK(%s)', $lock ) );
		}
		return new WP_REST_Response( null, 204 );
	}

	/** A handler that ends the request would leave the status at 200, and the service would not try again. */
	private static function fire( array $event ): void {
		$is_done = false;
		header_register_callback(
			static function () use ( &$is_done ): void {
				if ( ! $is_done ) {
					status_header( 500 );
				}
			}
		);
		ob_start(); // What a handler prints would send that status early.
		do_action( 'a11y_bridge_event', $event );
		ob_end_clean();
		$is_done = true;
	}

	/** @return array[] The Unix time and type of the last events, the newest first. */
	public static function recent(): array {
		global $wpdb;
		$notes = $wpdb->get_col( $wpdb->prepare( "SELECT option_value FROM $wpdb->options WHERE option_name LIKE %s ORDER BY option_id DESC LIMIT 10", self::pattern() ) );
		return array_map( fn( $note ) => explode( ' ', $note, 2 ), $notes );
	}

	private static function pattern(): string {
		global $wpdb;
		return $wpdb->esc_like( self::PREFIX ) . '%';
	}
}
