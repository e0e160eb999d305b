<?php

defined( 'ABSPATH' ) || exit;

/**
 * Brings what earlier versions have stored into today's form, once.
 */
final class A11y_Bridge_Upgrade {

	private const OPTION = 'a11y_bridge_storage';
	private const FORMAT = 3;

	public static function add_hooks(): void {
		add_action( 'init', array( self::class, 'run' ), 0, 0 );
	}

	public static function run(): void {
		if ( (int) get_option( self::OPTION ) >= self::FORMAT ) {
			return;
		}
		$connected_at = get_option( 'a11y_bridge_connected_at' ); // Only 0.2.0 has it.
		if ( $connected_at ) {
			self::queue_changes();
			self::note_where_updates_were_made( md5( base64_decode( $connected_at ) ) );
		} elseif ( A11y_Bridge_Connection::is_set_up() ) {
			A11y_Bridge_Statement::assume_sent();
		}
		update_option( self::OPTION, self::FORMAT );
		delete_option( 'a11y_bridge_connected_at' );
	}

	/** 0.2.0 kept changed pages and their like in a queue of their own. */
	private static function queue_changes(): void {
		global $wpdb;
		$query = "SELECT option_id, option_name, option_value FROM $wpdb->options WHERE option_name LIKE 'a11y\\_bridge\\_changed\\_%'";
		foreach ( $wpdb->get_results( $query ) as $row ) {
			$key    = substr( $row->option_name, strlen( 'a11y_bridge_changed_' ) );
			$update = array_combine( array( 'subject', 'value' ), json_decode( $row->option_value, true ) );
			$update = $update + array( 'kind' => strtok( $key, '_' ), 'token' => A11y_Bridge_Connection::token_digest() );
			$wpdb->update( $wpdb->options, array( 'option_name' => A11y_Bridge_Outbox::PREFIX . $key, 'option_value' => serialize( $update ) ), array( 'option_id' => $row->option_id ) );
		}
	}

	/** 0.2.0 only marked those as `held` that were not made where the site was connected. */
	private static function note_where_updates_were_made( string $connected_at ): void {
		$here      = A11y_Bridge_Connection::home_digest();
		$elsewhere = $here === $connected_at ? '' : $here;
		foreach ( A11y_Bridge_Outbox::read( PHP_INT_MAX ) as $update ) {
			A11y_Bridge_Outbox::amend( array( 'home' => $update['held'] ? $elsewhere : $connected_at ) + $update );
		}
	}
}
