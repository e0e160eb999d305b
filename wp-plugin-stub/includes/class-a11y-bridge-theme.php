<?php

defined( 'ABSPATH' ) || exit;

/**
 * Notes the changes that can touch every page, and so call for a scan of the whole site.
 */
final class A11y_Bridge_Theme {

	/** What the site editor and the Customizer store as posts. */
	public const POST_TYPES = array( 'wp_template', 'wp_template_part', 'wp_global_styles', 'wp_navigation', 'custom_css' );

	/** These move pages to other addresses. */
	private const OPTIONS = array( 'permalink_structure', 'show_on_front', 'page_on_front' );

	public static function add_hooks(): void {
		add_action( 'switch_theme', array( self::class, 'changed' ) );
		add_action( 'customize_save_after', array( self::class, 'changed' ) );
		add_action( 'upgrader_process_complete', array( self::class, 'upgraded' ), 10, 2 );
		add_action( 'transition_post_status', array( self::class, 'saved' ), 10, 3 );
		add_action( 'deleted_post', array( self::class, 'deleted' ), 10, 2 );
		foreach ( self::OPTIONS as $option ) {
			add_filter( "pre_update_option_$option", array( A11y_Bridge_Posts::class, 'before_move' ), PHP_INT_MAX, 2 );
			add_action( "update_option_$option", array( self::class, 'moved' ) );
		}
	}

	/** Waits for the request's end, when an update has left maintenance mode. */
	public static function changed(): void {
		add_action( 'shutdown', array( self::class, 'note' ), 0 );
	}

	public static function note(): void {
		A11y_Bridge_Outbox::put( 'site', array( 'whole' => true ) );
	}

	public static function moved(): void {
		self::changed();
		add_action( 'shutdown', array( A11y_Bridge_Pages::class, 'link_all' ), 0 );
	}

	public static function upgraded( $upgrader, $what = array() ): void {
		if ( 'theme' !== ( $what['type'] ?? '' ) ) {
			return;
		}
		// A zip that replaces a theme counts as an install, and only its result names the theme.
		$themes = (array) ( $what['themes'] ?? $what['theme'] ?? ( is_array( $upgrader->result ?? null ) ? $upgrader->result['destination_name'] : array() ) );
		if ( array_intersect( $themes, array( get_stylesheet(), get_template() ) ) ) {
			self::changed();
		}
	}

	public static function saved( $status, $former_status, $post ): void {
		// WordPress makes an empty set of global styles when an editor is first opened, and a menu for the first visitor.
		$is_blank = 'new' === $former_status && in_array( $post->post_type, array( 'wp_global_styles', 'wp_navigation' ), true );
		if ( ! $is_blank && in_array( $post->post_type, self::POST_TYPES, true ) && in_array( 'publish', array( $status, $former_status ), true ) ) {
			self::changed();
		}
	}

	public static function deleted( $id, $post ): void {
		self::saved( 'deleted', $post->post_status, $post );
	}
}
