<?php

defined( 'ABSPATH' ) || exit;

/**
 * Watches the posts that a request saves or deletes, and notes at its end which addresses changed.
 *
 * Only then is a save complete: terms, meta and a parent's slug can each still move a post after `save_post`.
 */
final class A11y_Bridge_Posts {

	/** A scan of a whole site covers no more pages. */
	private const MOST_MOVED = 2000;

	/** @var array<int, array<int, string|null>> By blog and post: its address before this request. */
	private static array $before = array();

	/** @var array<int, array<int, true>> By blog: the posts that were saved themselves, and not just moved by a parent. */
	private static array $saved = array();

	/** The whole site is scanned after a move, so its pages need no scans of their own. */
	private static bool $all_move = false;

	public static function add_hooks(): void {
		// At `pre_post_update`, a post on its way to the trash has already lost its slug.
		add_filter( 'wp_insert_post_parent', array( self::class, 'before_save' ), 10, 4 );
		add_action( 'before_delete_post', array( self::class, 'remember_family' ), 0 );
		add_action( 'transition_post_status', array( self::class, 'after_save' ), 10, 3 );
		add_action( 'shutdown', array( self::class, 'note_changes' ), 0 );
	}

	/** Where visitors read the post, or null if they cannot. */
	public static function address( int $id ): ?string {
		$post = $id ? get_post( $id ) : null;
		if ( ! $post || ! self::has_pages( $post->post_type ) || '' !== $post->post_password || ! is_post_publicly_viewable( $post ) ) {
			return null;
		}
		return get_permalink( $post ) ?: null;
	}

	/** @return array<int, string> By post, for those that visitors can read. */
	public static function addresses( array $ids ): array {
		_prime_post_caches( $ids, true, false );
		return array_filter( array_combine( $ids, array_map( array( self::class, 'address' ), $ids ) ) );
	}

	public static function has_pages( string $type ): bool {
		return 'attachment' !== $type && is_post_type_viewable( $type );
	}

	/** A filter, which changes nothing. */
	public static function before_save( $parent_id, $id = 0, $defaults = array(), $given = array() ) {
		$post = $id ? get_post( $id ) : null;
		if ( $post ) {
			$stays = array( $post->post_parent, $post->post_name, $post->post_status ) === array( (int) $parent_id, $given['post_name'] ?? null, $given['post_status'] ?? null );
			$stays ? self::remember( $post ) : self::remember_family( $post->ID );
		}
		return $parent_id;
	}

	/** A filter on a setting that moves pages, which changes nothing. */
	public static function before_move( $value, $former ) {
		if ( $value != $former && A11y_Bridge_Connection::is_set_up() ) { // Loosely, as a stored number is text.
			self::$all_move = true;
			$types          = array_values( array_filter( get_post_types(), array( self::class, 'has_pages' ) ) );
			$query          = array( 'post_type' => $types, 'numberposts' => self::MOST_MOVED, 'update_post_meta_cache' => false );
			array_map( array( self::class, 'remember' ), get_posts( $query ) );
		}
		return $value;
	}

	public static function remember_family( $id ): void {
		$post = get_post( $id );
		if ( ! $post || ! self::remember( $post ) || ! is_post_type_hierarchical( $post->post_type ) ) {
			return;
		}
		$seen = array( $post->ID );
		for ( $parents = $seen; $parents; $seen = array_merge( $seen, $parents ) ) {
			$children = get_posts(
				array(
					'post_type'              => $post->post_type,
					'post_status'            => array_keys( get_post_stati() ), // A draft can have published children.
					'post_parent__in'        => $parents,
					'post__not_in'           => $seen,
					'numberposts'            => -1,
					'update_post_meta_cache' => false,
				)
			);
			array_map( array( self::class, 'remember' ), $children );
			$parents = wp_list_pluck( $children, 'ID' );
		}
	}

	/** Also fires for an unchanged status, and is all that fires when a scheduled post goes live. */
	public static function after_save( $status, $former_status, $post ): void {
		if ( $post instanceof WP_Post && self::is_watched( $post ) ) {
			self::$before[ get_current_blog_id() ][ $post->ID ] ??= null;
			self::$saved[ get_current_blog_id() ][ $post->ID ]    = true;
		}
	}

	public static function note_changes(): void {
		foreach ( self::$before as $blog => $addresses ) {
			$elsewhere = get_current_blog_id() !== $blog && switch_to_blog( $blog );
			$gone      = array();
			$current   = array();
			foreach ( $addresses as $id => $former ) {
				$address = self::address( $id );
				if ( $former && $former !== $address ) {
					$gone[ $former ] = 0;
				}
				if ( $address && ( ( $former !== $address && ! self::$all_move ) || isset( self::$saved[ $blog ][ $id ] ) ) ) {
					$current[ $address ] = $id;
				}
			}
			A11y_Bridge_Pages::note( $current + $gone ); // One post can take the address that another leaves.
			if ( $elsewhere ) {
				restore_current_blog();
			}
		}
		self::$before   = array();
		self::$saved    = array();
		self::$all_move = false;
	}

	/** @return bool Whether the post is watched. */
	private static function remember( WP_Post $post ): bool {
		if ( ! self::is_watched( $post ) ) {
			return false;
		}
		$blog = get_current_blog_id();
		if ( ! array_key_exists( $post->ID, self::$before[ $blog ] ?? array() ) ) {
			self::$before[ $blog ][ $post->ID ] = self::address( $post->ID );
		}
		return true;
	}

	private static function is_watched( WP_Post $post ): bool {
		return self::has_pages( $post->post_type ) && A11y_Bridge_Connection::is_set_up();
	}
}
