<?php

defined( 'ABSPATH' ) || exit;

/**
 * The notice of a statement that is outdated or unconfirmed, and the page with the draft and the confirmation.
 */
final class A11y_Bridge_Review {

	private const SLUG = 'a11y-bridge-statement';

	public static function add_hooks(): void {
		add_action( 'admin_menu', array( self::class, 'add_page' ), 11 );
		add_action( 'admin_notices', array( self::class, 'show_notice' ) );
	}

	public static function url(): string {
		return admin_url( 'admin.php?page=' . self::SLUG );
	}

	public static function add_page(): void {
		$title = __( 'Accessibility statement', 'a11y-bridge' );
		$hook  = add_submenu_page( A11y_Bridge_Barriers::SLUG, $title, __( 'Statement', 'a11y-bridge' ), A11y_Bridge_Barriers::CAPABILITY, self::SLUG, array( self::class, 'show_page' ) );
		add_action( "load-$hook", array( A11y_Bridge_View::class, 'add_style' ) );
	}

	public static function show_notice(): void {
		$screen = get_current_screen();
		if ( $screen->is_block_editor() || ! current_user_can( A11y_Bridge_Barriers::CAPABILITY ) || ! A11y_Bridge_Connection::is_live() ) {
			return;
		}
		if ( A11y_Bridge_Statement::is_unread() ) {
			printf( '<div class="notice notice-warning"><p>%s</p></div>', esc_html( A11y_Bridge_View::statement_unread() ) );
		}
		if ( self::SLUG === ( $GLOBALS['plugin_page'] ?? '' ) ) {
			return;
		}
		// The dashboard's widget reads it anyway. Other screens should seldom wait for it.
		$statements = A11y_Bridge_Site::statements( 'dashboard' === $screen->id ? A11y_Bridge_Cache::MAX_AGE : 5 * MINUTE_IN_SECONDS );
		$statement  = current( array_filter( $statements->items(), fn( $one ) => $one['outdated'] || A11y_Bridge_View::unstated_criteria( $one ) ) );
		if ( $statement ) {
			A11y_Bridge_View::show( 'outdated', compact( 'statements', 'statement' ) );
		}
	}

	public static function show_page(): void {
		printf( '<div class="wrap a11y-bridge"><h1>%s</h1><hr class="wp-header-end">', esc_html__( 'Accessibility statement', 'a11y-bridge' ) );
		A11y_Bridge_Actions::show_result();
		if ( A11y_Bridge_Connection::is_live() ) {
			$statements = A11y_Bridge_Site::statements( 5 );
			$drafts     = array();
			foreach ( array_column( $statements->items(), 'locale' ) ?: array( get_locale() ) as $locale ) {
				$drafts[ A11y_Bridge_Site::language( $locale ) ] = A11y_Bridge_Site::draft( $locale );
			}
			A11y_Bridge_View::show( 'review', compact( 'statements', 'drafts' ) );
		} else {
			A11y_Bridge_View::show( 'unconnected' );
		}
		echo '</div>';
	}
}
