<?php

defined( 'ABSPATH' ) || exit;

/**
 * What is open in an editor, and the page on which visitors meet it.
 */
final class A11y_Bridge_Subject {

	/** Null while visitors cannot. */
	public ?string $address;

	/** False for a template or pattern, for which one of the pages that show it stands. */
	public bool $is_page;

	/** The region of the page that is not edited here: `template` or `content`. '' for a part, which only its blocks tell. */
	public string $other_region;

	/** Unix time. */
	public int $changed_at;

	/** 0 for a template that is still the theme's file. */
	public int $post_id;

	/** @return self|null Null unless the user may edit it. */
	public static function of( string $type, string $id ): ?self {
		if ( in_array( $type, array( 'wp_template', 'wp_template_part' ), true ) ) {
			$template = current_user_can( 'edit_theme_options' ) ? get_block_template( $id, $type ) : null;
			return $template ? new self( self::page_of_template( $template ), get_post( $template->wp_id ?: -1 ), $type ) : null;
		}
		$post = ctype_digit( $id ) && current_user_can( 'edit_post', (int) $id ) ? get_post( (int) $id ) : null;
		return $post ? new self( self::page_of_post( $post ), $post, $post->post_type ) : null;
	}

	private function __construct( ?string $address, ?WP_Post $post, string $type ) {
		$this->address      = $address;
		$this->is_page      = A11y_Bridge_Posts::has_pages( $type );
		$this->other_region = $this->is_page ? 'template' : ( 'wp_template' === $type ? 'content' : '' );
		$this->post_id      = $post->ID ?? 0;
		// A scheduled post goes public at its date, and keeps its time of change.
		$this->changed_at = $post ? min( time(), max( get_post_timestamp( $post, 'modified' ), get_post_timestamp( $post ) ) ) : 0;
	}

	private static function page_of_post( WP_Post $post ): ?string {
		if ( 'wp_block' === $post->post_type ) {
			return A11y_Bridge_Patterns::first_page( $post->ID );
		}
		return 'wp_navigation' === $post->post_type ? home_url( '/' ) : A11y_Bridge_Posts::address( $post->ID );
	}

	/** The newest post of the template's type, or else the start page. */
	private static function page_of_template( WP_Block_Template $template ): string {
		$types = array( 'page' => 'page', 'single' => 'post', 'singular' => 'post' );
		$type  = 'wp_template' === $template->type ? $types[ $template->slug ] ?? preg_replace( '/^single-/', '', $template->slug ) : '';
		$posts = post_type_exists( $type ) ? get_posts( array( 'post_type' => $type, 'numberposts' => 1, 'has_password' => false ) ) : array();
		return A11y_Bridge_Posts::address( $posts[0]->ID ?? 0 ) ?? home_url( '/' );
	}
}
