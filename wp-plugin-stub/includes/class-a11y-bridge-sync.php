<?php

defined( 'ABSPATH' ) || exit;

/**
 * Sends the waiting changes in each background round, the most urgent kind first.
 */
final class A11y_Bridge_Sync {

	/** By kind: how many changes go together, and what sends them and says whether it is done with them. */
	private const KINDS = array(
		'page'       => array( A11y_Bridge_Pages::BATCH, array( A11y_Bridge_Pages::class, 'send_changes' ) ),
		'site'       => array( 1, array( A11y_Bridge_Pages::class, 'send_whole_site' ) ),
		'results'    => array( 1, array( A11y_Bridge_Checker::class, 'send_results' ) ),
		'dismissals' => array( 1, array( A11y_Bridge_Checker_Dismissals::class, 'send' ) ),
		'links'      => array( 1, array( A11y_Bridge_Pages::class, 'send_links' ) ),
	);

	/** From the service itself, these mean that trying again is of no use. */
	private const FOR_GOOD = array( 400, 404, 409, 410, 413, 415, 422 );

	private const ROUND_SECONDS = 20;

	private static bool $is_away = false;

	public static function add_hooks(): void {
		add_action( 'a11y_bridge_background', array( self::class, 'send_waiting' ) );
	}

	public static function send_waiting(): void {
		global $wpdb;
		self::$is_away = A11y_Bridge_Sender::was_away();
		$lock          = 'a11y_bridge_' . md5( DB_NAME . $wpdb->options );
		$end           = time() + self::ROUND_SECONDS;
		$failed        = array();
		// One round at a time keeps the order. The holder looks again after each release, so it misses nothing.
		while ( ! self::$is_away && time() < $end && self::next( $failed ) && '0' !== $wpdb->get_var( "SELECT GET_LOCK('$lock', 0)" ) ) {
			list( $send, $changes ) = self::next( $failed ) ?? array( null, array() );
			if ( $changes && $send( $changes ) ) {
				A11y_Bridge_Changes::done( $changes );
			} else {
				$failed += $changes;
			}
			$wpdb->query( "SELECT RELEASE_LOCK('$lock')" );
		}
		if ( A11y_Bridge_Changes::waiting() ) {
			// Later, because the outbox ends this round by calling off its retry.
			register_shutdown_function( array( A11y_Bridge_Outbox::class, 'arm' ) );
		}
	}

	/** @return array|WP_Error */
	public static function call( string $method, string $path, ?array $body = null ) {
		$answer = A11y_Bridge_Client::call( $method, $path, $body, 'cli' === PHP_SAPI ? 3 : 10 );
		if ( ! self::is_settled( $answer ) ) {
			self::$is_away = in_array( $answer->get_error_data()['status'], array( 0, 401, 429, 502, 503 ), true );
		} elseif ( is_wp_error( $answer ) && 'no_scanner' !== $answer->get_error_code() ) {
			A11y_Bridge_Outbox::refused( $answer->get_error_message() );
		} elseif ( 'POST' === $method ) {
			do_action( 'a11y_bridge_sent', $path, $answer );
		}
		return $answer;
	}

	/** @param array|WP_Error $answer Settled if the service has accepted the request, or refused it for good. */
	public static function is_settled( $answer ): bool {
		return ! is_wp_error( $answer ) || A11y_Bridge_Client::is_refusal( $answer, ...self::FOR_GOOD );
	}

	/** Differs once what has been sent so far may be unknown at the other end. */
	public static function destination(): string {
		return md5( A11y_Bridge_Connection::token_digest() . get_option( 'home' ) );
	}

	/** @return array|null What sends the next changes, and those changes. What failed in this round holds up no others. */
	private static function next( array $failed ): ?array {
		foreach ( self::KINDS as $kind => list( $batch, $send ) ) {
			$changes = array_diff_key( A11y_Bridge_Changes::waiting( $kind, $batch + count( $failed ) ), $failed );
			if ( $changes ) {
				return array( $send, array_slice( $changes, 0, $batch, true ) );
			}
		}
		return null;
	}
}
