<?php

defined( 'ABSPATH' ) || exit;

/**
 * Tells a barrier in a post's content from one in the theme around it.
 *
 * The number of pages alone cannot: a post also shows in archives, and a new site may have one scanned page.
 */
final class A11y_Bridge_Origin {

	private const IN_CONTENT = '/entry-content|post-content|wp-post-image/';
	private const IN_THEME   = '/(^|[\s>.#-])(html|meta|header|footer|nav|aside|sidebar|menu|widget|masthead|colophon|site)\b(?!\s*>\s*body)/';

	public static function is_content_of( WP_Post $post, array $barrier ): bool {
		$selector = (string) $barrier['selector'];
		if ( preg_match( self::IN_CONTENT, $selector ) || self::holds( $post, (string) $barrier['html_snippet'] ) ) {
			return true;
		}
		return 1 === $barrier['pages'] && ! preg_match( self::IN_THEME, $selector );
	}

	/** Whether the post has the element's file, its opening tag or its words. */
	private static function holds( WP_Post $post, string $snippet ): bool {
		$content = $post->post_content . get_the_post_thumbnail_url( $post, 'full' );
		$marks   = array();
		if ( preg_match( '#^<[^>]*\ssrc="[^"?]*?(/[^"/?]+?)(-\d+x\d+|-scaled)?\.\w+["?]#', $snippet, $file ) ) {
			$marks = array( "$file[1].", "$file[1]-" );
		} elseif ( preg_match( '#^<\w+\s[^>]{10,}?(?=\s*/?>)#', $snippet, $tag ) ) {
			$marks = array( $tag[0] );
		}
		$words = wp_strip_all_tags( $snippet );
		if ( strlen( $words ) >= 20 ) { // Shorter ones, such as a menu's "Contact", are in many texts by chance.
			$marks[] = $words;
		}
		return (bool) array_filter( $marks, fn( $mark ) => false !== strpos( $content, $mark ) );
	}
}
