<?php

defined( 'ABSPATH' ) || exit;

/**
 * Tells the service which pages exist and where they are edited, and requests scans of those that changed.
 *
 * Each `send_` method returns whether it is done with its changes.
 */
final class A11y_Bridge_Pages {

	/** The service's limit for one request to scan. */
	public const BATCH = 200;

	private const LINKS_BATCH = 500;
	private const LINKED      = 'a11y_bridge_linked';

	public static function add_hooks(): void {
		add_action( 'shutdown', array( self::class, 'link_after_connecting' ), 0 );
	}

	/** @param array<string, int> $posts By address: the post that is there now, or 0. */
	public static function note( array $posts ): void {
		A11y_Bridge_Changes::put( 'page', $posts );
	}

	/** Compares rather than listens, because constants can connect a site too. Not in a visitor's request. */
	public static function link_after_connecting(): void {
		$is_visit = ! is_admin() && ! wp_doing_cron() && 'cli' !== PHP_SAPI;
		if ( ! $is_visit && A11y_Bridge_Connection::is_live() && get_option( self::LINKED ) !== A11y_Bridge_Sync::destination() ) {
			self::link_all();
		}
	}

	public static function link_all(): void {
		if ( A11y_Bridge_Connection::is_live() ) {
			update_option( self::LINKED, A11y_Bridge_Sync::destination() );
			A11y_Bridge_Changes::put( 'links', array( 0 => true ) );
		}
	}

	/** @param array<int, array> $changes Pairs of address and post. */
	public static function send_changes( array $changes ): bool {
		$posts = array_column( $changes, 1, 0 );
		$home  = home_url( '/' );
		$pages = array();
		$gone  = array();
		foreach ( $posts as $address => $id ) {
			if ( $id || $address === $home ) { // The start page outlives the post that it showed.
				$pages[] = self::page( $address, $id );
			} else {
				$gone[] = $address;
			}
		}
		// First, so that the scan's message has the editor's link, and finds a renamed page's barriers just left.
		$answer = A11y_Bridge_Sync::call( 'POST', '/sites/current/page-changes', compact( 'pages', 'gone' ) );
		if ( is_wp_error( $answer ) ) {
			return A11y_Bridge_Sync::is_settled( $answer );
		}
		// Some plugins point a permalink at another site, and one such address would have the whole request refused.
		$foreign = array_filter( $answer['ignored'] ?? array(), fn( $address ) => 0 !== strpos( $address, $home ) );
		$to_scan = array_values( array_diff( array_column( $pages, 'url' ), $foreign ) );
		return ! $to_scan || self::request_scan( array( 'pages' => $to_scan ) );
	}

	public static function send_whole_site(): bool {
		return self::request_scan( array() );
	}

	/** @param array<int, array> $changes One, whose subject is the last post that has been sent. */
	public static function send_links( array $changes ): bool {
		global $wpdb;
		$types = "'" . implode( "','", esc_sql( array_filter( get_post_types(), array( A11y_Bridge_Posts::class, 'has_pages' ) ) ) ) . "'";
		$query = "SELECT ID FROM $wpdb->posts WHERE ID > %d AND post_status = 'publish' AND post_type IN ($types) ORDER BY ID LIMIT %d";
		$ids   = array_map( 'intval', $wpdb->get_col( $wpdb->prepare( $query, reset( $changes )[0], self::LINKS_BATCH ) ) );
		_prime_post_caches( $ids, true, false );
		$addresses = array_filter( array_combine( $ids, array_map( array( A11y_Bridge_Posts::class, 'address' ), $ids ) ) );
		$pages     = array_map( array( self::class, 'page' ), $addresses, array_keys( $addresses ) );
		if ( wp_cache_supports( 'flush_runtime' ) ) {
			wp_cache_flush_runtime(); // A large site's posts do not fit into memory together.
		}
		if ( $pages && ! A11y_Bridge_Sync::is_settled( A11y_Bridge_Sync::call( 'POST', '/sites/current/page-changes', compact( 'pages' ) ) ) ) {
			return false;
		}
		if ( self::LINKS_BATCH === count( $ids ) ) {
			A11y_Bridge_Changes::put( 'links', array( end( $ids ) => true ) );
		}
		return true;
	}

	/** `get_edit_post_link` gives nothing without a signed-in user. */
	private static function page( string $address, int $id ): array {
		return array( 'url' => $address, 'edit_url' => $id ? admin_url( "post.php?post=$id&action=edit" ) : null );
	}

	/** Without a scanner the service refuses, and the request is not kept. */
	private static function request_scan( array $body ): bool {
		return A11y_Bridge_Sync::is_settled( A11y_Bridge_Sync::call( 'POST', '/sites/current/scan-requests', $body ) );
	}
}
