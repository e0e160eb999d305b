<?php

defined( 'ABSPATH' ) || exit;

/**
 * Keeps each update until the service has answered it.
 *
 * Each update is an option of its own, so two requests never overwrite each other's. Two may send the same one, and its
 * name, which is its idempotency key, then makes that count once.
 */
final class A11y_Bridge_Outbox {

	public const DECLARATIONS = '/sites/current/declarations';

	private const PREFIX       = 'a11y_bridge_waiting_';
	private const RETRY        = 'a11y_bridge_retry';
	private const MOST_UPDATES = 500;
	private const MOST_BYTES   = 32 * MB_IN_BYTES;

	private static int $reported = 0;

	public static function add_hooks(): void {
		add_action( 'a11y_bridge_report_scan', array( self::class, 'report_scan' ) );
		add_action( 'a11y_bridge_report_declaration', array( self::class, 'report_declaration' ) );
		add_action( 'a11y_bridge_first_connected', array( self::class, 'adopt' ) );
		add_action( self::RETRY, array( self::class, 'flush' ), 10, 0 );
	}

	public static function report_scan( $scan ): void {
		$scan = (array) $scan;
		if ( 'running' !== ( $scan['status'] ?? '' ) ) {
			// Sent days later, it keeps its time. And with an id it counts once even after its key has expired.
			$scan += array( 'finished_at' => time(), 'external_id' => wp_generate_uuid4() );
		}
		self::add( 'POST', '/sites/current/scans', $scan );
		// An import of thousands must not overflow the outbox while the service is there to take them.
		if ( 0 === ++self::$reported % 100 && ! A11y_Bridge_Sender::was_away() ) {
			( new A11y_Bridge_Sender( 10 ) )->send_waiting();
		}
	}

	public static function report_declaration( $declaration ): void {
		self::add( 'POST', self::DECLARATIONS, (array) $declaration );
	}

	/** Only stores. The update leaves once this request has been answered, and only for the site of that or the present token. */
	public static function add( string $method, string $path, ?array $body = null, ?string $token_digest = null ): void {
		$json   = wp_json_encode( $body ?: new stdClass() );
		$update = compact( 'method', 'path', 'json' ) + array(
			'token' => $token_digest ?? A11y_Bridge_Connection::token_digest(),
			'held'  => A11y_Bridge_Connection::has_moved(),
		);
		if ( ! $json || strlen( $json ) > self::MOST_BYTES / 2 || ! add_option( self::PREFIX . bin2hex( random_bytes( 16 ) ), $update, '', false ) ) {
			self::refused( __( 'The update is no valid JSON, or too large for this site’s database.', 'a11y-bridge' ) );
			return;
		}
		self::keep_bounds();
		A11y_Bridge_Background::wake();
	}

	/** @return string[] The names of the waiting updates' options, the oldest first. */
	public static function waiting(): array {
		global $wpdb;
		return $wpdb->get_col( 'SELECT option_name ' . self::rows() . ' ORDER BY option_id' );
	}

	/** Reads past the cache, as another request may just have sent it. Updates from 0.1.0 have only `path` and `json`. */
	public static function read( string $name ): ?array {
		global $wpdb;
		$update = maybe_unserialize( $wpdb->get_var( $wpdb->prepare( "SELECT option_value FROM $wpdb->options WHERE option_name = %s", $name ) ) );
		return is_array( $update ) ? $update + array( 'method' => 'POST', 'token' => '', 'held' => false, 'tried' => false, 'strikes' => 0 ) : null;
	}

	/** Unlike update_option(), this cannot bring back an update that has been sent meanwhile. */
	public static function amend( string $name, array $changes ): void {
		global $wpdb;
		$update = self::read( $name );
		if ( $update ) {
			$wpdb->update( $wpdb->options, array( 'option_value' => serialize( $changes + $update ) ), array( 'option_name' => $name ) );
		}
	}

	/** The statement that an update publishes or withdraws, as its locale; null for any other update. */
	public static function statement_of( array $update ): ?string {
		if ( self::DECLARATIONS !== $update['path'] ) {
			return null;
		}
		$locale = json_decode( $update['json'], true )['locale'] ?? 'de';
		$locale = preg_replace( '/-(in)?formal/', '', strtolower( strtr( is_string( $locale ) ? $locale : '', '_', '-' ) ) );
		return preg_replace( '/^(\w+)-\1$|^(en)-us$/', '$1$2', $locale ); // To the service, de is de-DE.
	}

	public static function flush( int $timeout = 10 ): void {
		self::arm(); // First, because WP-Cron has already dropped its event and this request may die.
		$sender = new A11y_Bridge_Sender( $timeout );
		$sender->send_waiting();
		if ( A11y_Bridge_Connection::is_live() ) {
			/** For work that makes updates, and is too slow for a save. It runs second, so its failure holds up nothing. */
			do_action( 'a11y_bridge_background' );
			$sender->send_waiting();
		}
		self::disarm();
		if ( self::waiting() || A11y_Bridge_Statement::is_due() ) {
			self::arm();
		}
	}

	public static function arm(): void {
		if ( ! wp_next_scheduled( self::RETRY ) ) {
			wp_schedule_single_event( time() + MINUTE_IN_SECONDS, self::RETRY );
		}
	}

	public static function disarm(): void {
		wp_clear_scheduled_hook( self::RETRY );
	}

	public static function is_overdue(): bool {
		return ( wp_next_scheduled( self::RETRY ) ?: PHP_INT_MAX ) < time();
	}

	/** What waits at the first connection, or at the upgrade from 0.1.0, belongs to the token of that moment. */
	public static function adopt(): void {
		foreach ( self::waiting() as $name ) {
			self::amend( $name, array( 'token' => A11y_Bridge_Connection::token_digest() ) );
			A11y_Bridge_Background::wake();
		}
	}

	/** What was stored at an unconfirmed address was real after all. */
	public static function release_held(): void {
		foreach ( self::waiting() as $name ) {
			self::amend( $name, array( 'held' => false ) );
		}
	}

	/** Tells admins of an update that will not be sent. */
	public static function refused( string $detail ): void {
		$refusals = array_merge( array_diff( get_option( 'a11y_bridge_refusals', array() ), array( $detail ) ), array( $detail ) );
		update_option( 'a11y_bridge_refusals', array_slice( $refusals, -5 ), false );
	}

	/** Drops the oldest updates, but the last word on a statement only if nothing else is left. */
	private static function keep_bounds(): void {
		global $wpdb;
		while ( true ) {
			list( $count, $bytes ) = $wpdb->get_row( 'SELECT COUNT(*), SUM(LENGTH(option_value)) ' . self::rows(), ARRAY_N );
			if ( $count <= self::MOST_UPDATES && $bytes <= self::MOST_BYTES || ! delete_option( self::most_expendable() ) ) {
				return;
			}
			self::refused( __( 'Too many updates were waiting, so the oldest were dropped.', 'a11y-bridge' ) );
		}
	}

	private static function most_expendable(): string {
		$names      = self::waiting();
		$statements = array();
		foreach ( $names as $name ) {
			$update = self::read( $name );
			$locale = $update ? self::statement_of( $update ) : null;
			if ( null === $locale || isset( $statements[ $locale ] ) ) {
				return null === $locale ? $name : $statements[ $locale ];
			}
			$statements[ $locale ] = $name;
		}
		return $names[0] ?? '';
	}

	private static function rows(): string {
		global $wpdb;
		return $wpdb->prepare( "FROM $wpdb->options WHERE option_name LIKE %s", $wpdb->esc_like( self::PREFIX ) . '%' );
	}
}
