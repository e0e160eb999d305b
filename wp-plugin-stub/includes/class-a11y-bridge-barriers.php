<?php

defined( 'ABSPATH' ) || exit;

/**
 * The list of the site's barriers, and the dashboard widget that leads to it.
 */
final class A11y_Bridge_Barriers {

	public const CAPABILITY = 'edit_others_posts';
	public const SLUG       = 'a11y-bridge-barriers';

	private const PER_PAGE = 20;
	private const EDIT     = 'a11y_bridge_edit';

	public static function add_hooks(): void {
		add_action( 'admin_menu', array( self::class, 'add_page' ) );
		add_action( 'wp_dashboard_setup', array( self::class, 'add_widget' ) );
		add_action( 'admin_post_' . self::EDIT, array( self::class, 'open_editor' ) );
	}

	public static function url( array $query = array() ): string {
		return add_query_arg( array( 'page' => self::SLUG ) + array_filter( $query ), admin_url( 'admin.php' ) );
	}

	/** If the barrier's first page is an archive, the post is looked for on a click, as that takes a read. */
	public static function edit_link( array $barrier ): ?string {
		$link = A11y_Bridge_Site::edit_link( $barrier['page_url'] );
		if ( $link || $barrier['pages'] < 2 || 'template' === ( $barrier['region'] ?? null ) ) {
			return $link;
		}
		return add_query_arg( array( 'action' => self::EDIT, 'id' => $barrier['id'], '_wpnonce' => wp_create_nonce( self::EDIT ) ), admin_url( 'admin-post.php' ) );
	}

	public static function open_editor(): void {
		if ( ! current_user_can( self::CAPABILITY ) ) {
			wp_die( esc_html__( 'You are not allowed to do this.', 'a11y-bridge' ), 403 );
		}
		check_admin_referer( self::EDIT );
		$findings = A11y_Bridge_Site::findings( sanitize_text_field( $_GET['id'] ?? '' ) );
		$links    = array_filter( array_map( array( A11y_Bridge_Site::class, 'edit_link' ), array_unique( array_column( $findings->items(), 'page_url' ) ) ) );
		if ( ! $links ) {
			$text = $findings->error ?? __( 'None of this barrier’s pages is a post that you can edit. It probably comes from the theme.', 'a11y-bridge' );
			A11y_Bridge_Actions::tell( array( 'type' => 'warning', 'text' => $text ) );
		}
		wp_safe_redirect( current( $links ) ?: wp_get_referer() ?: self::url() );
		exit;
	}

	public static function add_page(): void {
		$title = __( 'Barriers', 'a11y-bridge' );
		$hook  = add_menu_page( $title, __( 'Accessibility', 'a11y-bridge' ), self::CAPABILITY, self::SLUG, array( self::class, 'show_page' ), 'dashicons-universal-access-alt', 26 );
		add_submenu_page( self::SLUG, $title, $title, self::CAPABILITY, self::SLUG );
		add_action( "load-$hook", array( A11y_Bridge_View::class, 'add_style' ) );
	}

	public static function add_widget(): void {
		if ( current_user_can( self::CAPABILITY ) ) {
			wp_add_dashboard_widget( 'a11y_bridge', __( 'Accessibility', 'a11y-bridge' ), array( self::class, 'show_widget' ), null, null, 'normal', 'high' );
			A11y_Bridge_View::add_style();
		}
	}

	public static function show_widget(): void {
		if ( ! A11y_Bridge_Connection::is_live() ) {
			A11y_Bridge_View::show( 'unconnected' );
			return;
		}
		$summary    = A11y_Bridge_Site::summary();
		$barriers   = A11y_Bridge_Site::barriers( array( 'limit' => 3 ) );
		$statements = A11y_Bridge_Site::statements();
		A11y_Bridge_View::show( 'widget', compact( 'summary', 'barriers', 'statements' ) );
	}

	public static function show_page(): void {
		printf( '<div class="wrap a11y-bridge"><h1>%s</h1><hr class="wp-header-end">', esc_html__( 'Barriers', 'a11y-bridge' ) );
		A11y_Bridge_Actions::show_result();
		if ( A11y_Bridge_Connection::is_live() ) {
			self::show_list();
		} else {
			A11y_Bridge_View::show( 'unconnected' );
		}
		echo '</div>';
	}

	private static function show_list(): void {
		$statuses = array(
			'open'      => __( 'Open', 'a11y-bridge' ),
			'dismissed' => __( 'Dismissed', 'a11y-bridge' ),
			'fixed'     => __( 'Fixed', 'a11y-bridge' ),
		);
		$status   = in_array( $_GET['status'] ?? '', array_keys( $statuses ), true ) ? $_GET['status'] : 'open';
		$paged    = min( max( 1, (int) ( $_GET['paged'] ?? 1 ) ), 100000 );
		$summary  = A11y_Bridge_Site::summary( 15 );
		// The cursor of this list is an offset.
		$barriers = A11y_Bridge_Site::barriers( array( 'status' => $status, 'limit' => self::PER_PAGE, 'cursor' => ( $paged - 1 ) * self::PER_PAGE ), 15 );
		A11y_Bridge_View::show( 'barriers', compact( 'statuses', 'status', 'paged', 'summary', 'barriers' ) );
	}
}
