<?php

defined( 'ABSPATH' ) || exit;

/**
 * This site as the service knows it: totals, barriers and statements.
 */
final class A11y_Bridge_Site {

	public static function summary( int $max_age = A11y_Bridge_Cache::MAX_AGE ): A11y_Bridge_Reading {
		return A11y_Bridge_Cache::read( '/sites/current/summary', array(), $max_age );
	}

	/** The most urgent first, in the user's language. */
	public static function barriers( array $filter, int $max_age = A11y_Bridge_Cache::MAX_AGE ): A11y_Bridge_Reading {
		return A11y_Bridge_Cache::read( '/sites/current/barriers', $filter + array( 'language' => self::language( determine_locale() ) ), $max_age );
	}

	/** What is known of one page, with its barriers and questions. */
	public static function page( string $url, int $max_age ): A11y_Bridge_Reading {
		return A11y_Bridge_Cache::read( '/sites/current/page-report', array( 'url' => $url, 'language' => self::language( determine_locale() ) ), $max_age );
	}

	public static function findings( string $barrier_id ): A11y_Bridge_Reading {
		return A11y_Bridge_Cache::read( '/barriers/' . rawurlencode( $barrier_id ) . '/findings', array( 'limit' => 100 ) );
	}

	/** The current version in each locale. */
	public static function statements( int $max_age = A11y_Bridge_Cache::MAX_AGE ): A11y_Bridge_Reading {
		return A11y_Bridge_Cache::read( '/sites/current/declarations', array( 'current' => 'true' ), $max_age );
	}

	/** In the statement's language, which may not be the user's. */
	public static function draft( string $locale ): A11y_Bridge_Reading {
		return A11y_Bridge_Cache::read( '/sites/current/declaration-draft', array( 'language' => self::language( $locale ) ), 5 );
	}

	public static function language( string $locale ): string {
		return preg_match( '/^de([_-]|$)/', $locale ) ? 'de' : 'en';
	}

	/** Where the user can edit the post at this address, if there is one and they may. */
	public static function edit_link( ?string $page_url ): ?string {
		$post_id = $page_url ? url_to_postid( $page_url ) : 0;
		return $post_id ? get_edit_post_link( $post_id, 'raw' ) : null;
	}
}
