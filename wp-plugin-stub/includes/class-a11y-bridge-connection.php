<?php

defined( 'ABSPATH' ) || exit;

/**
 * Which of the service's sites the token belongs to, and whether that is this WordPress.
 *
 * It is if both have the same address, or an admin has confirmed it at this one. Addresses are stored encoded, so that
 * a search and replace in a copy of the database leaves them alone.
 */
final class A11y_Bridge_Connection {

	/** By the digest of each recent token: its site's id, and its site's address. */
	private const SITES     = 'a11y_bridge_token_sites';
	private const ADDRESSES = 'a11y_bridge_token_addresses';

	private const CONFIRMED = 'a11y_bridge_confirmed_move';
	private const CONNECTED = 'a11y_bridge_linked';

	public static function add_hooks(): void {
		add_action( 'shutdown', array( self::class, 'notice_connecting' ), 0 );
	}

	public static function is_set_up(): bool {
		return A11y_Bridge_Settings::get( 'url' ) && A11y_Bridge_Settings::get( 'token' );
	}

	/** False once the token is known to be another site's. */
	public static function is_live(): bool {
		return self::is_set_up() && null === self::foreign_address();
	}

	/** Whether the service has ever answered for this token. */
	public static function knows_site(): bool {
		return '' !== self::site_address();
	}

	/** The address of the token's site, if that is not this one. */
	public static function foreign_address(): ?string {
		$address = self::site_address();
		$is_own  = '' === $address || self::plain( $address ) === self::here() || get_option( self::CONFIRMED ) === self::move();
		return $is_own ? null : $address;
	}

	public static function why_silent(): string {
		/* translators: 1: the site's address at the service, 2: this WordPress's address */
		$text = __( 'The token belongs to the site at %1$s, and this one is at %2$s. It may be a copy, so it sends nothing to a11y-bridge.', 'a11y-bridge' );
		return sprintf( $text, self::foreign_address(), get_option( 'home' ) );
	}

	public static function confirm_move(): void {
		update_option( self::CONFIRMED, self::move() );
	}

	/** Differs from site to site and from address to address, so a confirmation holds for no copy and no other site. */
	public static function move(): string {
		return md5( self::site_id( self::token_digest() ) . ' ' . self::here() );
	}

	/** @return array|WP_Error The token's site, asked for now. */
	public static function ask_for_site( ?int $timeout = null ) {
		$token = self::token_digest();
		$site  = A11y_Bridge_Client::identify( $timeout );
		if ( ! is_wp_error( $site ) ) {
			foreach ( array( self::SITES => $site['id'], self::ADDRESSES => base64_encode( $site['url'] ) ) as $option => $value ) {
				update_option( $option, array_slice( array_merge( get_option( $option, array() ), array( $token => $value ) ), -20 ), true );
			}
		}
		return $site;
	}

	/** Whether that token, or none, is of the same site as the present one. */
	public static function is_same_site( string $token_digest ): bool {
		return '' === $token_digest || self::site_id( $token_digest ) === self::site_id( self::token_digest() );
	}

	/** Compares rather than listens, because constants can connect a site too. Not in a visitor's request. */
	public static function notice_connecting(): void {
		$is_visit = ! is_admin() && ! wp_doing_cron() && 'cli' !== PHP_SAPI;
		if ( ! $is_visit && ! defined( 'WP_UNINSTALL_PLUGIN' ) && self::is_set_up() && update_option( self::CONNECTED, self::destination() ) ) {
			do_action( 'a11y_bridge_connected' );
		}
	}

	/** Differs once what has been sent so far may be unknown at the other end. */
	public static function destination(): string {
		return md5( self::token_digest() . get_option( 'home' ) );
	}

	/** Names the token without holding it; '' without one. */
	public static function token_digest(): string {
		$token = A11y_Bridge_Settings::get( 'token' );
		return $token ? 't' . substr( hash( 'sha256', $token ), 0, 24 ) : '';
	}

	public static function home_digest(): string {
		return md5( self::here() );
	}

	private static function site_id( string $token_digest ): string {
		return get_option( self::SITES, array() )[ $token_digest ] ?? '';
	}

	private static function site_address(): string {
		return base64_decode( get_option( self::ADDRESSES, array() )[ self::token_digest() ] ?? '' );
	}

	/** The option follows WP_HOME. Unlike home_url(), it does not change with the language of a request. */
	private static function here(): string {
		return self::plain( (string) get_option( 'home' ) );
	}

	private static function plain( string $address ): string {
		return preg_replace( '#^(https?://)?(www\.)?|:(80|443)(?=/|$)#', '', rtrim( strtolower( rawurldecode( $address ) ), '/' ) );
	}
}
