<?php

defined( 'ABSPATH' ) || exit;

/**
 * Keeps each update until the service has answered it.
 *
 * An update is a row of its own among the options, so two requests never overwrite each other's. It is a whole request,
 * or the last state of a subject: a page that is saved a hundred times while the service is away is one row.
 */
final class A11y_Bridge_Outbox {

	public const DECLARATIONS = '/sites/current/declarations';
	public const PREFIX       = 'a11y_bridge_waiting_';

	private const MOST_REQUESTS = 500;
	private const MOST_BYTES    = 32 * MB_IN_BYTES;

	/** Names are the prefix and a random key for a request, and the prefix, the kind, `_` and a digest for a subject. */
	private const ONLY_REQUESTS = "AND option_name NOT LIKE 'a11y\\_bridge\\_waiting\\_%\\_%'";

	private static int $reported = 0;

	public static function add_hooks(): void {
		add_action( 'a11y_bridge_report_scan', array( self::class, 'report_scan' ) );
		add_action( 'a11y_bridge_report_declaration', array( self::class, 'report_declaration' ) );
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
			( new A11y_Bridge_Sender() )->send_waiting();
		}
	}

	public static function report_declaration( $declaration ): void {
		self::add( 'POST', self::DECLARATIONS, (array) $declaration );
	}

	/** Stores a request. It leaves once the present one has been answered. */
	public static function add( string $method, string $path, array $body, ?string $token_digest = null ): void {
		$json   = wp_json_encode( $body ?: new stdClass() );
		$update = compact( 'method', 'path', 'json' ) + array_filter( array( 'token' => $token_digest ) ) + self::origin();
		if ( ! $json || strlen( $json ) > self::MOST_BYTES / 2 || ! self::write( array( bin2hex( random_bytes( 16 ) ) => $update ) ) ) {
			self::refused( __( 'The update is no valid JSON, or too large for this site’s database.', 'a11y-bridge' ) );
			return;
		}
		self::keep_bounds();
	}

	/** @param array<string|int, mixed> $values By subject. Each replaces what waits for that subject. */
	public static function put( string $kind, array $values ): void {
		if ( ! A11y_Bridge_Connection::is_set_up() ) {
			return;
		}
		$origin  = self::origin();
		$updates = array();
		foreach ( $values as $subject => $value ) {
			$updates[ self::key( $kind, (string) $subject ) ] = compact( 'kind', 'subject', 'value' ) + $origin;
		}
		array_map( array( self::class, 'write' ), array_chunk( $updates, 200, true ) );
	}

	public static function has( string $kind, string $subject ): bool {
		return self::count( array(), self::key( $kind, $subject ) ) > 0;
	}

	/** @param string[] $except Names. */
	public static function count( array $except = array(), string $key_begins = '' ): int {
		global $wpdb;
		return (int) $wpdb->get_var( 'SELECT COUNT(*) ' . self::rows( $except, $key_begins ) );
	}

	/**
	 * The oldest updates, read past the cache. Those from 0.1.0 have only `path` and `json`.
	 *
	 * @param string[] $except Names.
	 * @return array[] Each with its `name` and `row`.
	 */
	public static function read( int $limit, array $except = array(), string $key_begins = '' ): array {
		global $wpdb;
		$rows     = $wpdb->get_results( 'SELECT option_id, option_name, option_value ' . self::rows( $except, $key_begins ) . "ORDER BY option_id LIMIT $limit" );
		$defaults = array( 'kind' => 'request', 'method' => 'POST', 'path' => '', 'at' => 0, 'token' => '', 'home' => '', 'held' => false, 'strikes' => 0 );
		return array_map( fn( $row ) => array( 'name' => $row->option_name, 'row' => (int) $row->option_id ) + (array) maybe_unserialize( $row->option_value ) + $defaults, $rows );
	}

	/** By row, so that a subject's later state stays. */
	public static function remove( array $updates ): void {
		global $wpdb;
		$wpdb->query( "DELETE FROM $wpdb->options WHERE option_id IN (" . implode( ',', array( 0, ...array_column( $updates, 'row' ) ) ) . ')' );
	}

	/** Neither this nor `put_last` brings back an update that is gone. */
	public static function amend( array $update ): void {
		global $wpdb;
		$wpdb->update( $wpdb->options, array( 'option_value' => serialize( $update ) ), array( 'option_id' => $update['row'] ) );
	}

	public static function put_last( array $update ): void {
		global $wpdb;
		$copy = "REPLACE INTO $wpdb->options (option_name, option_value, autoload) SELECT option_name, option_value, autoload FROM $wpdb->options WHERE option_id = %d";
		$wpdb->query( $wpdb->prepare( $copy, $update['row'] ) );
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

	/** Tells admins of an update that will not be sent. */
	public static function refused( string $detail ): void {
		$refusals = array_merge( array_diff( get_option( 'a11y_bridge_refusals', array() ), array( $detail ) ), array( $detail ) );
		update_option( 'a11y_bridge_refusals', array_slice( $refusals, -5 ), false );
	}

	/** When and where an update was made, and whether that was a site which may not send. */
	private static function origin(): array {
		return array(
			'at'    => time(),
			'token' => A11y_Bridge_Connection::token_digest(),
			'home'  => A11y_Bridge_Connection::home_digest(),
			'held'  => null !== A11y_Bridge_Connection::foreign_address(),
		);
	}

	/** @param array<string, array> $updates By key. One that replaces another gets a new row. */
	private static function write( array $updates ): bool {
		global $wpdb;
		$row = fn( $key, $update ) => $wpdb->prepare( "(%s, %s, 'no')", self::PREFIX . $key, serialize( $update ) );
		A11y_Bridge_Background::wake();
		return (bool) $wpdb->query( "REPLACE INTO $wpdb->options (option_name, option_value, autoload) VALUES " . implode( ',', array_map( $row, array_keys( $updates ), $updates ) ) );
	}

	/** Drops the oldest requests, but the last word on a statement only if nothing else is left. */
	private static function keep_bounds(): void {
		global $wpdb;
		while ( true ) {
			list( $count, $bytes ) = $wpdb->get_row( 'SELECT COUNT(*), SUM(LENGTH(option_value)) ' . self::rows() . self::ONLY_REQUESTS, ARRAY_N );
			if ( $count <= self::MOST_REQUESTS && $bytes <= self::MOST_BYTES || ! delete_option( self::most_expendable() ) ) {
				return;
			}
			self::refused( __( 'Too many updates were waiting, so the oldest were dropped.', 'a11y-bridge' ) );
		}
	}

	private static function most_expendable(): string {
		global $wpdb;
		$names      = $wpdb->get_col( 'SELECT option_name ' . self::rows() . self::ONLY_REQUESTS . ' ORDER BY option_id' );
		$statements = array();
		foreach ( $names as $name ) {
			$update = current( self::read( 1, array(), substr( $name, strlen( self::PREFIX ) ) ) );
			$locale = $update ? self::statement_of( $update ) : null;
			if ( null === $locale || isset( $statements[ $locale ] ) ) {
				return null === $locale ? $name : $statements[ $locale ];
			}
			$statements[ $locale ] = $name;
		}
		return $names[0] ?? '';
	}

	private static function key( string $kind, string $subject ): string {
		return $kind . '_' . md5( $subject );
	}

	private static function rows( array $except = array(), string $key_begins = '' ): string {
		global $wpdb;
		$others = "AND option_name NOT IN ('" . implode( "','", esc_sql( $except ) ) . "') ";
		return $wpdb->prepare( "FROM $wpdb->options WHERE option_name LIKE %s ", $wpdb->esc_like( self::PREFIX . $key_begins ) . '%' ) . $others;
	}
}
