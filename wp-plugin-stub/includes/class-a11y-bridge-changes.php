<?php

defined( 'ABSPATH' ) || exit;

/**
 * What has changed here and is not yet known to the service.
 *
 * Unlike the outbox, it keeps only the last state of each subject. So a page that is saved a hundred times while the
 * service is away is one row, and many pages share a request.
 */
final class A11y_Bridge_Changes {

	private const PREFIX = 'a11y_bridge_changed_';

	/** @param array<string|int, mixed> $values By subject. Each replaces what waits for that subject. */
	public static function put( string $kind, array $values ): void {
		global $wpdb;
		if ( ! $values || ! A11y_Bridge_Connection::is_live() ) {
			return;
		}
		foreach ( array_chunk( $values, 200, true ) as $chunk ) {
			$rows = array();
			foreach ( $chunk as $subject => $value ) {
				$rows[] = $wpdb->prepare( "(%s, %s, 'no')", self::PREFIX . $kind . '_' . md5( (string) $subject ), wp_json_encode( array( $subject, $value ) ) );
			}
			// A replaced row gets a new id, so `done` leaves a change that came while the last one was being sent.
			$wpdb->query( "REPLACE INTO $wpdb->options (option_name, option_value, autoload) VALUES " . implode( ',', $rows ) );
		}
		A11y_Bridge_Background::wake();
	}

	/** @return array<int, array> Pairs of subject and value by their row, the oldest first. Without a kind, of all kinds. */
	public static function waiting( string $kind = '', int $limit = 1 ): array {
		global $wpdb;
		$query = "SELECT option_id, option_value FROM $wpdb->options WHERE option_name LIKE %s ORDER BY option_id LIMIT %d";
		$rows  = $wpdb->get_results( $wpdb->prepare( $query, $wpdb->esc_like( self::PREFIX . $kind ) . '%', $limit ) );
		return array_map( fn( $json ) => json_decode( $json, true ), array_column( $rows, 'option_value', 'option_id' ) );
	}

	/** @param array<int, array> $changes From `waiting`. */
	public static function done( array $changes ): void {
		global $wpdb;
		$wpdb->query( "DELETE FROM $wpdb->options WHERE option_id IN (" . implode( ',', array_map( 'intval', array_keys( $changes ) ) ) . ')' );
	}
}
