<?php

defined( 'ABSPATH' ) || exit;

/**
 * Lets the scanner tell a page cache's copy from the saved page: each page says when it was rendered.
 */
final class A11y_Bridge_Page_Cache {

	/** The scanner adds it to an address to get past a cache. */
	private const PARAMETER = 'a11y-bridge-fresh';

	public static function add_hooks(): void {
		add_action( 'plugins_loaded', array( self::class, 'forget_parameter' ), 0 );
		add_action( 'wp_head', array( self::class, 'show_time' ), 1 );
	}

	/** Else links and forms would carry it on, and differ from those that visitors get. */
	public static function forget_parameter(): void {
		if ( isset( $_GET[ self::PARAMETER ] ) ) {
			unset( $_GET[ self::PARAMETER ], $_REQUEST[ self::PARAMETER ] );
			$_SERVER['REQUEST_URI']  = remove_query_arg( self::PARAMETER );
			$_SERVER['QUERY_STRING'] = (string) wp_parse_url( $_SERVER['REQUEST_URI'], PHP_URL_QUERY );
		}
	}

	public static function show_time(): void {
		if ( A11y_Bridge_Connection::is_set_up() ) {
			printf( '<meta name="a11y-bridge-rendered" content="%d">' . "\n", time() );
		}
	}
}
