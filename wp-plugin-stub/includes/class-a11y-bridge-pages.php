<?php

defined( 'ABSPATH' ) || exit;

/**
 * Tells the service which pages exist and where they are edited, and requests scans of those that changed.
 *
 * The `send_` methods are the Sender's, for their kinds of updates.
 */
final class A11y_Bridge_Pages {

	/** The service takes 200 in a request to scan. The rest is room for other pages that show these. */
	public const BATCH = 180;

	private const LINKS_BATCH = 500;

	public static function add_hooks(): void {
		add_action( 'a11y_bridge_connected', array( self::class, 'link_all' ) );
	}

	/** @param array<string, int> $posts By address: the post that is there now, or 0. */
	public static function note( array $posts ): void {
		A11y_Bridge_Outbox::put( 'page', $posts );
	}

	public static function link_all(): void {
		A11y_Bridge_Outbox::put( 'links', array( 0 => true ) );
	}

	/** @param array[] $updates Each has an address as its subject, and the post there as its value. */
	public static function send_changes( array $updates ) {
		$home  = home_url( '/' );
		$pages = array();
		$gone  = array();
		foreach ( array_column( $updates, 'value', 'subject' ) as $address => $id ) {
			if ( $id || $address === $home ) { // The start page outlives the post that it showed.
				$pages[] = self::page( $address, $id );
			} else {
				$gone[] = $address;
			}
		}
		// First, so that the scan's message has the editor's link, and finds a renamed page's barriers just left.
		$answer = A11y_Bridge_Client::call( 'POST', '/sites/current/page-changes', compact( 'pages', 'gone' ) );
		if ( is_wp_error( $answer ) ) {
			return $answer;
		}
		// Some plugins point a permalink at another site, and one such address would have the whole request refused.
		$foreign = array_filter( $answer['ignored'], fn( $address ) => 0 !== strpos( $address, $home ) );
		$to_scan = array_merge( array_diff( array_column( $pages, 'url' ), $foreign ), $answer['related'] ?? array() );
		return $to_scan ? self::request_scan( $updates, array( 'pages' => $to_scan ) ) : null;
	}

	public static function send_whole_site( array $updates ) {
		return self::request_scan( $updates, array() );
	}

	/** @param array[] $updates One, whose subject is the last post that has been sent. */
	public static function send_links( array $updates ) {
		global $wpdb;
		$types = "'" . implode( "','", esc_sql( array_filter( get_post_types(), array( A11y_Bridge_Posts::class, 'has_pages' ) ) ) ) . "'";
		$query = "SELECT ID FROM $wpdb->posts WHERE ID > %d AND post_status = 'publish' AND post_type IN ($types) ORDER BY ID LIMIT %d";
		$ids   = array_map( 'intval', $wpdb->get_col( $wpdb->prepare( $query, $updates[0]['subject'], self::LINKS_BATCH ) ) );

		$addresses = A11y_Bridge_Posts::addresses( $ids );
		$pages     = array_map( array( self::class, 'page' ), $addresses, array_keys( $addresses ) );
		$answer    = $pages ? A11y_Bridge_Client::call( 'POST', '/sites/current/page-changes', compact( 'pages' ) ) : null;
		if ( ! is_wp_error( $answer ) && self::LINKS_BATCH === count( $ids ) ) {
			A11y_Bridge_Outbox::put( 'links', array( end( $ids ) => true ) );
		}
		return $answer;
	}

	/** `get_edit_post_link` gives nothing without a signed-in user. */
	private static function page( string $address, int $id ): array {
		return array( 'url' => $address, 'edit_url' => $id ? admin_url( "post.php?post=$id&action=edit" ) : null );
	}

	/** Without a scanner the service refuses, and the request is not kept. */
	private static function request_scan( array $updates, array $body ) {
		$body += array_filter( array( 'changed_at' => max( array_column( $updates, 'at' ) ) ) );
		return A11y_Bridge_Client::call( 'POST', '/sites/current/scan-requests', $body );
	}
}
