<?php

defined( 'ABSPATH' ) || exit;

/**
 * A change to a synced pattern is one to each page that shows it.
 */
final class A11y_Bridge_Patterns {

	public static function add_hooks(): void {
		add_action( 'post_updated', array( self::class, 'changed' ), 10, 2 );
		add_action( 'deleted_post', array( self::class, 'changed' ), 10, 2 );
	}

	public static function changed( int $id, WP_Post $post ): void {
		if ( 'wp_block' !== $post->post_type || ! A11y_Bridge_Connection::is_set_up() ) {
			return;
		}
		$holders = self::holders( $id );
		$widgets = implode( array_column( array_filter( get_option( 'widget_block', array() ), 'is_array' ), 'content' ) );
		$ids     = array_keys( $holders, 'wp_block', true );
		if ( count( $holders ) > A11y_Bridge_Pages::BATCH || array_intersect( $holders, A11y_Bridge_Theme::POST_TYPES ) || preg_match( '/' . self::reference( $ids ) . '/', $widgets ) ) {
			A11y_Bridge_Theme::changed();
		} else {
			A11y_Bridge_Pages::note( self::pages( $holders ) );
		}
	}

	/** Where visitors meet it, or null. */
	public static function first_page( int $id ): ?string {
		$holders = self::holders( $id );
		return key( self::pages( $holders ) ) ?? ( array_intersect( $holders, A11y_Bridge_Theme::POST_TYPES ) ? home_url( '/' ) : null );
	}

	/** @return array<string, int> Public posts by their address. */
	private static function pages( array $holders ): array {
		return array_flip( A11y_Bridge_Posts::addresses( array_slice( array_keys( $holders ), 0, A11y_Bridge_Pages::BATCH ) ) );
	}

	/** @return array<int, string> The pattern and the published posts that hold it, also within other patterns, with their types. */
	private static function holders( int $id ): array {
		global $wpdb;
		$holders = array( $id => 'wp_block' );
		for ( $patterns = array( $id ); $patterns; $patterns = array_keys( $found, 'wp_block', true ) ) {
			$query    = "SELECT ID, post_type FROM $wpdb->posts WHERE post_status = 'publish' AND post_content LIKE '%%wp:block {%%' AND post_content REGEXP %s ORDER BY ID";
			$found    = array_diff_key( array_column( $wpdb->get_results( $wpdb->prepare( $query, self::reference( $patterns ) ) ), 'post_type', 'ID' ), $holders );
			$holders += $found;
		}
		return $holders;
	}

	/** A regular expression for PHP and MySQL. No other post has a pattern's id, so the block's name need not be matched. */
	private static function reference( array $ids ): string {
		return '"ref": ?(' . implode( '|', $ids ) . ')[^0-9]';
	}
}
