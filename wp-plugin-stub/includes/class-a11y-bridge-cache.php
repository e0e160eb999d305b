<?php

defined( 'ABSPATH' ) || exit;

/**
 * Reads from the service for wp-admin. Answers and failures are kept, so that a slow service delays few pages.
 */
final class A11y_Bridge_Cache {

	public const MAX_AGE = 30;

	private const TIMEOUT     = 3;
	private const RETRY_AFTER = 30;
	private const CLEARED     = 'a11y_bridge_cache_cleared';

	/** WordPress adds one of these to the address of the page that it shows after a save. */
	private const AFTER_SAVE = array( 'message', 'updated', 'settings-updated', 'trashed', 'untrashed', 'deleted', 'meta-box-loader' );

	public static function add_hooks(): void {
		add_action( 'a11y_bridge_event', array( self::class, 'clear' ), 0 );
	}

	/** Makes every answer due. They stay, to be shown if the service is away. */
	public static function clear(): void {
		update_option( self::CLEARED, (string) microtime( true ), false );
	}

	public static function read( string $path, array $query = array(), int $max_age = self::MAX_AGE ): A11y_Bridge_Reading {
		$path   .= $query ? '?' . http_build_query( $query, '', '&', PHP_QUERY_RFC3986 ) : '';
		$kept    = get_transient( self::key( $path ) ) ?: array( 'data' => null, 'at' => 0 );
		$failure = self::newer_than( self::RETRY_AFTER, get_transient( self::key( "failure $path" ) ) )
			?? self::newer_than( self::RETRY_AFTER, get_transient( self::key( 'outage' ) ) );
		if ( self::newer_than( $max_age, $kept ) ) {
			$failure = null;
		} elseif ( ! $failure && ! self::is_saving() ) {
			$at     = microtime( true ); // From before the call: a webhook that arrives during it makes the answer due.
			$answer = A11y_Bridge_Client::call( 'GET', $path, null, self::TIMEOUT );
			if ( is_wp_error( $answer ) ) {
				$failure = array( 'error' => $answer->get_error_message(), 'at' => microtime( true ) );
				// After a timeout, the page's other reads would each wait as long.
				$is_about_path = A11y_Bridge_Client::is_refusal( $answer, 404, 422 );
				set_transient( self::key( $is_about_path ? "failure $path" : 'outage' ), $failure, self::RETRY_AFTER );
			} else {
				$kept = array( 'data' => $answer, 'at' => $at );
				set_transient( self::key( $path ), $kept, WEEK_IN_SECONDS );
			}
		}
		return new A11y_Bridge_Reading( $kept['data'], (int) $kept['at'], $failure['error'] ?? null );
	}

	/** @param array|false $entry */
	private static function newer_than( int $seconds, $entry ): ?array {
		return $entry && $entry['at'] > max( microtime( true ) - $seconds, (float) get_option( self::CLEARED ) ) ? $entry : null;
	}

	/** Both editors call a save done only when the page after it has loaded. */
	private static function is_saving(): bool {
		return ! wp_doing_ajax() && ( $_POST || array_intersect( self::AFTER_SAVE, array_keys( $_GET ) ) );
	}

	/** Another token is another site, whose data must not be mixed with this one's. */
	private static function key( string $name ): string {
		return 'a11y_bridge_read_' . md5( A11y_Bridge_Client::address() . ' ' . A11y_Bridge_Connection::token_digest() . " $name" );
	}
}
