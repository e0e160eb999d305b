<?php
/**
 * Removes the settings, the waiting updates and the list of received events. Nothing changes at the service.
 */

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

function a11y_bridge_clean_site(): void {
	global $wpdb;
	foreach ( array( '', '_transient_', '_transient_timeout_' ) as $kind ) {
		$ours = $wpdb->esc_like( "{$kind}a11y_bridge_" ) . '%';
		array_map( 'delete_option', $wpdb->get_col( $wpdb->prepare( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE %s", $ours ) ) );
	}
	$ours = $wpdb->esc_like( '_a11y_bridge_' ) . '%';
	array_map( 'delete_post_meta_by_key', $wpdb->get_col( $wpdb->prepare( "SELECT DISTINCT meta_key FROM $wpdb->postmeta WHERE meta_key LIKE %s", $ours ) ) );
	foreach ( _get_cron_array() ?: array() as $hooks ) {
		array_map( 'wp_unschedule_hook', preg_grep( '/^a11y_bridge_/', array_keys( $hooks ) ) );
	}
}

if ( is_multisite() ) {
	foreach ( get_sites( array( 'fields' => 'ids', 'number' => 0 ) ) as $a11y_bridge_site ) {
		switch_to_blog( $a11y_bridge_site );
		a11y_bridge_clean_site();
		restore_current_blog();
	}
} else {
	a11y_bridge_clean_site();
}
