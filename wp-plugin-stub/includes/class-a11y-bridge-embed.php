<?php

defined( 'ABSPATH' ) || exit;

/**
 * The block and the shortcode that show the service's statement to visitors.
 *
 * The last version is kept in an option, since a transient may go at any time, and the service may be away for long.
 */
final class A11y_Bridge_Embed {

	public const BLOCK     = 'a11y-bridge/statement';
	public const SHORTCODE = 'a11y_bridge_statement';
	public const CSS_CLASS = 'a11y-bridge-statement';

	private const KEPT    = 'a11y_bridge_kept_statements';
	private const MAX_AGE = 5 * MINUTE_IN_SECONDS;

	public static function add_hooks(): void {
		add_action( 'init', array( self::class, 'register' ), 11 );
		add_action( 'a11y_bridge_event', array( self::class, 'follow_event' ) );
	}

	public static function register(): void {
		$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-server-side-render' );
		wp_register_script( self::CSS_CLASS, A11y_Bridge_View::asset( 'statement-block.js' ), $needs, null, true );
		register_block_type(
			self::BLOCK,
			array(
				'api_version'     => 3,
				'title'           => __( 'Accessibility statement', 'a11y-bridge' ),
				'description'     => __( 'Shows the statement that is published in a11y-bridge.', 'a11y-bridge' ),
				'category'        => 'widgets',
				'icon'            => 'universal-access-alt',
				'supports'        => array( 'html' => false, 'multiple' => false, 'customClassName' => false ),
				'editor_script'   => self::CSS_CLASS,
				'render_callback' => array( self::class, 'render' ),
			)
		);
		add_shortcode( self::SHORTCODE, array( self::class, 'render' ) );
	}

	/** @param array|string $attributes A shortcode without any gives a string. */
	public static function render( $attributes ): string {
		self::refresh();
		$kept   = get_option( self::KEPT, array() );
		$locale = self::nearest( array_keys( $kept ), ( (array) $attributes )['locale'] ?? get_locale() );
		if ( null === $locale ) {
			$hint = current_user_can( 'edit_posts' ) ? __( 'No accessibility statement is published in a11y-bridge, so visitors see nothing here.', 'a11y-bridge' ) : '';
			return sprintf( '<div class="%s">%s</div>', self::CSS_CLASS, esc_html( $hint ) );
		}
		// In a theme's large headings, “Durchsetzungsverfahren” is wider than a phone.
		return sprintf( '<div class="%s" style="overflow-wrap:break-word" lang="%s">%s</div>', self::CSS_CLASS, esc_attr( $locale ), self::as_content( $kept[ $locale ] ) );
	}

	/** Many page caches drop a page when WordPress drops its own copy of the post. */
	public static function follow_event( array $event ): void {
		if ( 0 === strpos( $event['type'] ?? '', 'declaration.' ) && false !== get_option( self::KEPT ) && self::refresh() ) {
			clean_post_cache( (int) A11y_Bridge_Settings::get( 'page' ) );
		}
	}

	/** @return bool Whether a statement has changed. */
	private static function refresh(): bool {
		$reading = A11y_Bridge_Connection::is_live() ? A11y_Bridge_Site::statements( self::MAX_AGE ) : null;
		if ( ! $reading || null === $reading->data || $reading->error ) {
			return false;
		}
		$real = array_filter( $reading->items(), fn( $one ) => 'sample' !== ( $one['status'] ?? '' ) );
		return update_option( self::KEPT, array_column( $real, 'html', 'locale' ), false );
	}

	/** The same locale, or else the same language, or else any. */
	private static function nearest( array $locales, string $wanted ): ?string {
		$wanted   = strtolower( strtr( $wanted, '_', '-' ) ) . '-';
		$language = fn( $locale ) => strtolower( strstr( "$locale-", '-', true ) );
		$likeness = fn( $locale ) => array( $language( $locale ) === $language( $wanted ), 0 === stripos( $wanted, "$locale-" ), strlen( $locale ) );
		usort( $locales, fn( $one, $other ) => $likeness( $other ) <=> $likeness( $one ) );
		return $locales[0] ?? null;
	}

	/** The page has its own title, and WordPress must find no shortcode in the statement's words. */
	private static function as_content( string $html ): string {
		$html = preg_replace( array( '#^\s*<h1\b.*?</h1>#s', '#<(/?)h1\b#' ), array( '', '<$1h2' ), $html );
		$tags = wp_kses_allowed_html( 'post' ) + array_fill_keys( array( 'source', 'time' ), array( 'src' => true, 'type' => true, 'datetime' => true ) );
		return strtr( wp_kses( $html, $tags ), array( '[' => '&#91;', ']' => '&#93;' ) );
	}
}
