<?php

defined( 'ABSPATH' ) || exit;

/**
 * Keeps the service's declaration in step with the page that holds the accessibility statement.
 *
 * A change only marks the statement as due. It is read afterwards, when all of a form's settings and a post's fields are saved.
 */
final class A11y_Bridge_Statement {

	private const DUE  = 'a11y_bridge_statement_due';
	private const SENT = 'a11y_bridge_statement_sent';
	private const ECHO = 'a11y_bridge_statement_is_echo';

	private static bool $is_reading = false;

	public static function add_hooks(): void {
		add_action( 'wp_after_insert_post', array( self::class, 'post_changed' ), 10, 2 );
		add_action( 'deleted_post', array( self::class, 'post_changed' ), 10, 2 );
		foreach ( array( 'added', 'updated', 'deleted' ) as $change ) {
			add_action( "{$change}_post_meta", array( self::class, 'meta_changed' ), 10, 3 );
			add_action( "{$change}_option", array( self::class, 'option_changed' ) );
		}
		add_action( 'a11y_bridge_connected', array( self::class, 'report' ) );
	}

	public static function post_changed( int $id, WP_Post $post ): void {
		if ( self::page_id() === $id ) {
			self::report();
		} elseif ( self::page_id() && ( 'wp_block' === $post->post_type || in_array( $id, get_post_ancestors( self::page_id() ), true ) ) ) {
			self::mark( false ); // A synced pattern may be part of its text, and a parent is part of its address.
		}
	}

	public static function meta_changed( $meta_ids, $post_id, $key ): void {
		if ( self::page_id() === (int) $post_id && ! in_array( $key, array( '_edit_lock', '_edit_last' ), true ) ) {
			self::mark( false );
		}
	}

	public static function option_changed( $name ): void {
		if ( 'a11y_bridge_page' === $name ) {
			self::report();
		} elseif ( in_array( $name, array( 'a11y_bridge_conformance_status', 'a11y_bridge_assessed_at', 'WPLANG', 'permalink_structure' ), true ) ) {
			self::mark( false );
		}
	}

	/** Sends the statement even if it is unchanged: the service may have lost or withdrawn it. */
	public static function report(): void {
		self::mark( true );
	}

	/** 0.1.0 kept no note of what it had sent. */
	public static function assume_sent(): void {
		if ( self::page_id() && in_array( get_post_status( self::page_id() ), array( 'publish', 'trash' ), true ) ) {
			$sent = array( 'locale' => get_locale(), 'has_url' => true, 'token' => A11y_Bridge_Connection::token_digest() );
			add_option( self::SENT, $sent + array( 'digest' => '', 'text' => '', 'html' => '' ), '', false );
		}
	}

	public static function is_due(): bool {
		return null !== self::due();
	}

	/** Whether the page shows the service's own declaration, and so is not sent. */
	public static function is_echo(): bool {
		return (bool) get_option( self::ECHO );
	}

	/** Whether a page is chosen that is gone, or hidden from visitors. */
	public static function is_unread(): bool {
		return self::page_id() && ! self::public_page();
	}

	private static function public_page(): ?WP_Post {
		$page = self::page_id() ? get_post( self::page_id() ) : null;
		return $page && 'publish' === $page->post_status && '' === $page->post_password ? $page : null;
	}

	public static function catch_up(): void {
		global $wpdb;
		$due = self::due();
		if ( null === $due ) {
			return;
		}
		A11y_Bridge_Settings::reload();
		$page             = self::public_page();
		self::$is_reading = true;
		try {
			$declaration = $page ? A11y_Bridge_Visitor_View::declaration( $page ) : null;
		} catch ( Throwable $failure ) {
			/* translators: %s: an error message */
			A11y_Bridge_Outbox::refused( sprintf( __( 'The statement’s page could not be read: %s', 'a11y-bridge' ), $failure->getMessage() ) );
		}
		self::$is_reading = false;
		// If the mark has changed, so has the page, and a later round sends that.
		if ( ! $wpdb->delete( $wpdb->options, array( 'option_name' => self::DUE, 'option_value' => $due ) ) || isset( $failure ) ) {
			return;
		}
		update_option( self::ECHO, (int) ( $page && ! $declaration ), false );
		if ( $declaration ) {
			self::publish( $declaration, 0 === strpos( $due, 'send' ) );
			return;
		}
		if ( ! $page ) {
			self::withdraw();
		}
		delete_option( self::SENT );
	}

	private static function publish( array $declaration, bool $even_unchanged ): void {
		$sent = get_option( self::SENT );
		$text = A11y_Bridge_Visitor_View::digest( (string) ( $declaration['html'] ?? '' ) );
		if ( $sent && $sent['text'] === $text && isset( $declaration['html'] ) ) {
			$declaration['html'] = $sent['html']; // Only generated ids differ, which make no new version.
		}
		$now = array(
			'locale'  => $declaration['locale'] ?? 'de',
			'has_url' => ! empty( $declaration['public_url'] ),
			'token'   => A11y_Bridge_Connection::token_digest(),
			'digest'  => md5( (string) wp_json_encode( $declaration ) ),
			'text'    => $text,
			'html'    => $declaration['html'] ?? '',
		);
		if ( $now === $sent && ! $even_unchanged ) {
			return;
		}
		$statement = fn( $one ) => A11y_Bridge_Outbox::statement_of( array( 'path' => A11y_Bridge_Outbox::DECLARATIONS, 'json' => wp_json_encode( array( 'locale' => $one['locale'] ) ) ) );
		if ( $sent && $statement( $sent ) !== $statement( $now ) ) {
			self::withdraw();
		}
		do_action( 'a11y_bridge_report_declaration', $declaration );
		update_option( self::SENT, $now, false );
	}

	/** It goes under the token that published, so it cannot reach another site's statement. */
	private static function withdraw(): void {
		$sent = get_option( self::SENT );
		if ( $sent ) {
			A11y_Bridge_Outbox::add( 'DELETE', A11y_Bridge_Outbox::DECLARATIONS, wp_array_slice_assoc( $sent, array( 'locale', 'has_url' ) ), $sent['token'] );
		}
	}

	/** @return array|WP_Error|null */
	public static function send_withdrawal( array $sent ) {
		$list = A11y_Bridge_Client::call( 'GET', A11y_Bridge_Outbox::DECLARATIONS . '?current=true&locale=' . rawurlencode( $sent['locale'] ) );
		if ( is_wp_error( $list ) ) {
			return $list;
		}
		$current = $list['data'][0] ?? null;
		// One without an address was published since by other means.
		return $current && ( ! $sent['has_url'] || $current['public_url'] ) ? A11y_Bridge_Client::call( 'DELETE', "/declarations/{$current['id']}" ) : null;
	}

	private static function mark( bool $even_unchanged ): void {
		global $wpdb;
		if ( self::$is_reading || defined( 'WP_UNINSTALL_PLUGIN' ) || ! self::page_id() && ! get_option( self::SENT ) && ! self::is_echo() ) {
			return;
		}
		$mark = ( $even_unchanged || 0 === strpos( (string) self::due(), 'send' ) ? 'send ' : 'compare ' ) . wp_generate_uuid4();
		$wpdb->replace( $wpdb->options, array( 'option_name' => self::DUE, 'option_value' => $mark, 'autoload' => 'no' ) );
		A11y_Bridge_Background::wake();
	}

	private static function due(): ?string {
		global $wpdb;
		return $wpdb->get_var( $wpdb->prepare( "SELECT option_value FROM $wpdb->options WHERE option_name = %s", self::DUE ) );
	}

	private static function page_id(): int {
		return (int) A11y_Bridge_Settings::get( 'page' );
	}
}
