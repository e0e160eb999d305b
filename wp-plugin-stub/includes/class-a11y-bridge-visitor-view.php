<?php

defined( 'ABSPATH' ) || exit;

/**
 * The statement's page as a logged-out visitor reads it.
 */
final class A11y_Bridge_Visitor_View {

	/** The shortcodes and blocks that show the service's declaration: ours, and the Barrierepruefung.de plugin's. */
	private const ECHO_SHORTCODE = '(' . A11y_Bridge_Embed::SHORTCODE . '|barrierefreiheitserklaerung)';
	private const ECHO_BLOCK     = '(' . A11y_Bridge_Embed::BLOCK . '|a11y-checker/|barrierepruefung[\w-]*/)';

	/** @return array|null The API's body, or null if the page shows the declaration that it would replace. */
	public static function declaration( WP_Post $page ): ?array {
		$html = self::render( $page );
		if ( null === $html ) {
			return null;
		}
		$declaration = array(
			'html'               => self::plain_addresses( $html ),
			'locale'             => self::site_locale(),
			'public_url'         => get_permalink( $page ),
			'conformance_status' => A11y_Bridge_Settings::get( 'conformance_status' ),
			'assessed_at'        => A11y_Bridge_Settings::get( 'assessed_at' ),
		);
		/** Lets a theme or plugin change it, or add `known_criteria`. */
		return (array) apply_filters( 'a11y_bridge_statement', array_filter( $declaration ), $page );
	}

	/** The same for two renderings that differ only in what is generated anew each time: ids, nonces, scripts. */
	public static function digest( string $html ): string {
		$html = preg_replace( '#<(script|style)\b.*?</\1>|<!--.*?-->|<input\b[^>]*>|_wpnonce=\w+#is', '', $html ) ?? $html;
		$ids  = '/\s(id|class|for|data-[\w-]+|aria-(controls|labelledby|describedby))=("[^"]*"|\'[^\']*\')|\shref="#[^"]*"/i';
		return md5( preg_replace_callback( '/<\w[^>]*>/', fn( $tag ) => preg_replace( $ids, '', $tag[0] ), $html ) ?? $html );
	}

	private static function render( WP_Post $page ): ?string {
		$is_echo = false;
		// Either may also come from a pattern or another shortcode.
		$watchers = array(
			'pre_do_shortcode_tag' => static function ( $output, $tag ) use ( &$is_echo ) {
				$is_echo = $is_echo || preg_match( '#^' . self::ECHO_SHORTCODE . '$#', $tag );
				return $is_echo ? '' : $output;
			},
			'pre_render_block'     => static function ( $output, $block ) use ( &$is_echo ) {
				$is_echo = $is_echo || preg_match( '#^' . self::ECHO_BLOCK . '#', (string) $block['blockName'] );
				return $is_echo ? '' : $output;
			},
		);
		$globals  = array();
		foreach ( array( 'post', 'wp_query', 'wp_the_query' ) as $name ) {
			$globals[ $name ] = $GLOBALS[ $name ] ?? null;
		}
		$user     = get_current_user_id();
		$switched = switch_to_locale( self::site_locale() );
		wp_set_current_user( 0 );
		foreach ( $watchers as $hook => $watcher ) {
			add_filter( $hook, $watcher, PHP_INT_MAX, 2 );
		}
		ob_start(); // Some shortcodes print, and visitors read that before the content.
		try {
			$query               = new WP_Query( array( 'page' === $page->post_type ? 'page_id' : 'p' => $page->ID, 'post_type' => $page->post_type ) );
			$GLOBALS['wp_query'] = $GLOBALS['wp_the_query'] = $query;
			$GLOBALS['post']     = $page;
			$query->in_the_loop  = true;
			$query->setup_postdata( $page );
			$content = apply_filters( 'the_content', $page->post_content );
			$html    = '<h1>' . get_the_title( $page ) . '</h1>' . ob_get_contents() . $content;
		} finally {
			ob_end_clean();
			foreach ( $watchers as $hook => $watcher ) {
				remove_filter( $hook, $watcher, PHP_INT_MAX );
			}
			foreach ( $globals as $name => $value ) {
				$GLOBALS[ $name ] = $value;
			}
			wp_set_current_user( $user );
			if ( $switched ) {
				restore_previous_locale();
			}
		}
		// While that plugin is off, its shortcode stays as it was typed. A page builder may have kept what ours once showed.
		return $is_echo || preg_match( '#\[' . self::ECHO_SHORTCODE . '|<div class="' . A11y_Bridge_Embed::CSS_CLASS . '"#', $html ) ? null : $html;
	}

	/** get_locale() keeps its first answer, even if this request has changed the site's language since. */
	private static function site_locale(): string {
		$first = $GLOBALS['locale'] ?? null;
		unset( $GLOBALS['locale'] );
		$locale            = get_locale();
		$GLOBALS['locale'] = $first;
		return $locale;
	}

	/** antispambot() encodes other characters of a mail address each time. */
	private static function plain_addresses( string $html ): string {
		$plain = fn( int $code, string $encoded ) => $code < 128 && preg_match( '/[\w.@+:-]/', chr( $code ) ) ? chr( $code ) : $encoded;
		$html  = preg_replace_callback( '/&#(\d{1,3});/', fn( $entity ) => $plain( (int) $entity[1], $entity[0] ), $html );
		$link  = fn( $address ) => preg_replace_callback( '/%([0-9a-f]{2})/i', fn( $byte ) => $plain( hexdec( $byte[1] ), $byte[0] ), $address[0] );
		return preg_replace_callback( '/mailto:[^"\'\s<>]+/i', $link, $html );
	}
}
