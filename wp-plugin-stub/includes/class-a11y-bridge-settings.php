<?php

defined( 'ABSPATH' ) || exit;

/**
 * The options `url`, `token`, `webhook_secret`, `page`, `conformance_status` and `assessed_at`.
 * A constant such as A11Y_BRIDGE_URL overrides its option.
 */
final class A11y_Bridge_Settings {

	public static function get( string $name ): string {
		return trim( (string) ( self::is_fixed( $name ) ? constant( self::constant( $name ) ) : get_option( "a11y_bridge_$name" ) ) );
	}

	/** A round may have read settings and posts before the change that it sends. It also frees the memory of many posts. */
	public static function reload(): void {
		if ( wp_cache_supports( 'flush_runtime' ) ) {
			wp_cache_flush_runtime();
		}
	}

	public static function constant( string $name ): string {
		return 'A11Y_BRIDGE_' . strtoupper( $name );
	}

	public static function is_fixed( string $name ): bool {
		return defined( self::constant( $name ) );
	}

	public static function register(): void {
		register_setting( 'a11y_bridge', 'a11y_bridge_url', array( 'sanitize_callback' => array( self::class, 'clean_url' ) ) );
		foreach ( array( 'a11y_bridge_token', 'a11y_bridge_webhook_secret' ) as $option ) {
			// The form never shows a secret, so an empty field means: keep it.
			$clean = fn( $typed ) => preg_replace( '/[^!-~]/', '', is_string( $typed ) ? $typed : '' ) ?: get_option( $option, '' );
			register_setting( 'a11y_bridge', $option, array( 'sanitize_callback' => $clean ) );
		}
		// Saved after the token, so that a round that is under way cannot take them to the earlier token's site.
		register_setting( 'a11y_bridge', 'a11y_bridge_page', array( 'sanitize_callback' => 'absint' ) );
		$status = fn( $chosen ) => in_array( $chosen, array( 'full', 'partial', 'none' ), true ) ? $chosen : '';
		register_setting( 'a11y_bridge', 'a11y_bridge_conformance_status', array( 'sanitize_callback' => $status ) );
		register_setting( 'a11y_bridge', 'a11y_bridge_assessed_at', array( 'sanitize_callback' => array( self::class, 'clean_day' ) ) );
	}

	/** Takes 2026-03-09 and 9.3.2026. */
	public static function clean_day( $typed ): string {
		$typed = is_string( $typed ) ? trim( $typed ) : '';
		if ( '' === $typed ) {
			return '';
		}
		$day = preg_replace_callback( '/^(\d\d?)\. ?(\d\d?)\. ?(\d{4})$/', fn( $part ) => sprintf( '%d-%02d-%02d', $part[3], $part[2], $part[1] ), $typed );
		if ( preg_match( '/^(2\d{3})-(\d\d)-(\d\d)$/', $day, $part ) && checkdate( $part[2], $part[3], $part[1] ) && $day <= wp_date( 'Y-m-d' ) ) {
			return $day;
		}
		add_settings_error( 'a11y_bridge', 'assessed_at', __( 'The date of assessment must be a day that is not in the future.', 'a11y-bridge' ) );
		return (string) get_option( 'a11y_bridge_assessed_at' );
	}

	/** @param mixed $typed Null while a constant fixes the address, as its field is then not sent. */
	public static function clean_url( $typed ): string {
		if ( is_string( $typed ) ) {
			$typed = trim( $typed );
			$url   = esc_url_raw( '' === $typed || false !== strpos( $typed, '://' ) ? $typed : "https://$typed" );
			// Plain HTTP would show the token to the network.
			if ( preg_match( '#^($|https://|http://(localhost|127\.0\.0\.1)(:\d+)?([/?\#]|$))#', $url ) ) {
				return A11y_Bridge_Client::origin( $url );
			}
			add_settings_error( 'a11y_bridge', 'url', __( 'The address must begin with https://.', 'a11y-bridge' ) );
		}
		return (string) get_option( 'a11y_bridge_url' );
	}
}
