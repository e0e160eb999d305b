<?php

defined( 'ABSPATH' ) || exit;

/**
 * Where this WordPress was connected, and to which of the service's sites.
 */
final class A11y_Bridge_Connection {

	/** Stored in Base64, so that a search and replace in a copy of the database leaves it alone. */
	private const HOME = 'a11y_bridge_connected_at';

	/** The site's id for each recent token's digest; '' for a token that the service never accepted. */
	private const SITES = 'a11y_bridge_token_sites';

	public static function add_hooks(): void {
		add_action( 'init', array( self::class, 'is_live' ), 20, 0 ); // Constants and upgrades connect without a form.
		add_action( 'add_option_a11y_bridge_url', array( self::class, 'is_live' ), 10, 0 );
		add_action( 'add_option_a11y_bridge_token', array( self::class, 'token_changed' ), 10, 0 );
		add_action( 'update_option_a11y_bridge_token', array( self::class, 'token_changed' ), 10, 0 );
	}

	public static function is_set_up(): bool {
		return A11y_Bridge_Settings::get( 'url' ) && A11y_Bridge_Settings::get( 'token' );
	}

	/** Whether anything may be sent. The first call with an address and a token notes where that was. */
	public static function is_live(): bool {
		if ( self::is_set_up() && ! self::home() && add_option( self::HOME, base64_encode( self::here() ) ) ) {
			do_action( 'a11y_bridge_first_connected' );
		}
		return self::is_set_up() && ! self::has_moved();
	}

	public static function has_moved(): bool {
		return self::home() && self::home() !== self::here();
	}

	public static function why_silent(): string {
		/* translators: 1: the earlier address, 2: the present one */
		$text = __( 'This site was connected at %1$s, and is now at %2$s. It may be a copy, so it sends nothing to a11y-bridge.', 'a11y-bridge' );
		return sprintf( $text, self::home(), self::here() );
	}

	public static function confirm_move(): void {
		update_option( self::HOME, base64_encode( self::here() ) );
		A11y_Bridge_Outbox::release_held();
		do_action( 'a11y_bridge_connected' );
	}

	/** A copy that is given a token of its own is a site of its own, and what it inherited is not its to send. */
	public static function token_changed(): void {
		if ( A11y_Bridge_Settings::is_fixed( 'token' ) || ! A11y_Bridge_Settings::get( 'token' ) ) {
			return;
		}
		if ( self::has_moved() ) {
			$home      = self::home();
			$inherited = array_filter( get_option( self::SITES, array() ) );
			$site      = A11y_Bridge_Client::identify();
			// Another token of the original's site makes the copy no less a copy.
			if ( is_wp_error( $site ) || in_array( $site['id'], $inherited, true ) || self::plain( $site['url'] ) === $home ) {
				return;
			}
			array_map( 'delete_option', A11y_Bridge_Outbox::waiting() );
			update_option( self::HOME, base64_encode( self::here() ) );
		}
		self::is_live();
		do_action( 'a11y_bridge_connected' );
	}

	/** Names the token without holding it; '' without one. */
	public static function token_digest(): string {
		$token = A11y_Bridge_Settings::get( 'token' );
		return $token ? 't' . substr( hash( 'sha256', $token ), 0, 24 ) : '';
	}

	/** @return string|null Null if the service has never answered for that token. */
	public static function site_id( string $token_digest ): ?string {
		return get_option( self::SITES, array() )[ $token_digest ] ?? null;
	}

	/** @return array|WP_Error The token's site, asked for now. */
	public static function site( int $timeout = 10 ) {
		$site = A11y_Bridge_Client::call( 'GET', '/sites/current', null, $timeout );
		if ( ! is_wp_error( $site ) ) {
			self::note_site( (string) ( $site['id'] ?? '' ) );
		} elseif ( A11y_Bridge_Client::is_refusal( $site, 401 ) && null === self::site_id( self::token_digest() ) ) {
			self::note_site( '' );
		}
		return $site;
	}

	/** Whether the service knows that site by this WordPress's address. */
	public static function is_this_site( array $site ): bool {
		$host  = fn( $address ) => preg_replace( '#[:/].*#', '', self::plain( $address ) );
		$known = array_map( $host, array_merge( array( $site['url'] ?? '' ), $site['other_hosts'] ?? array() ) );
		return in_array( $host( self::here() ), $known, true );
	}

	private static function note_site( string $id ): void {
		$sites = array_merge( get_option( self::SITES, array() ), array( self::token_digest() => $id ) );
		update_option( self::SITES, array_slice( $sites, -20 ), false );
	}

	private static function home(): string {
		return (string) base64_decode( (string) get_option( self::HOME ) );
	}

	/** The option follows WP_HOME. Unlike home_url(), it does not change with the language of a request. */
	private static function here(): string {
		return self::plain( (string) get_option( 'home' ) );
	}

	private static function plain( string $address ): string {
		return preg_replace( '#^(https?://)?(www\.)?|:(80|443)(?=/|$)#', '', rtrim( strtolower( $address ), '/' ) );
	}
}
