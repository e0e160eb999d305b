<?php

defined( 'ABSPATH' ) || exit;

/**
 * Dismisses a barrier when its result is dismissed in Accessibility Checker, and reopens it when that is taken back.
 *
 * Each dismissal is passed on once, so that a barrier which someone reopens at the service stays open.
 */
final class A11y_Bridge_Checker_Dismissals {

	/** Also tells these dismissals from a person's own, which are left alone. */
	private const NOTE = 'Accessibility Checker';

	/** The service files these rules under axe-core's rule for that element. */
	private const BY_TAG = array(
		'missing_form_label select' => 'select-name',
		'empty_button input'        => 'input-button-name',
		'img_alt_missing input'     => 'input-image-alt',
	);

	/** @param array[] $updates One, whose subject is the post. */
	public static function send( array $updates ): ?WP_Error {
		$post_id = (int) $updates[0]['subject'];
		$address = A11y_Bridge_Posts::address( $post_id );
		$results = $address && function_exists( 'edac_register_rules' ) ? A11y_Bridge_Checker::results( $post_id ) : null;
		$option  = "a11y_bridge_dismissed_$post_id";
		$sent    = get_option( $option, array() )[ A11y_Bridge_Connection::destination() ] ?? array();
		$still   = array();
		$undone  = array();
		foreach ( $results ?? array() as $result ) {
			$key = md5( $result['finding']['rule'] . ' ' . ( $result['finding']['selector'] ?: $result['finding']['html_snippet'] ) );
			if ( ! $result['dismissed'] ) {
				$undone = array_merge( $undone, $sent[ $key ] ?? array() );
				continue;
			}
			$barriers = $sent[ $key ] ?? self::dismiss( $address, $result['finding'], $result['dismissed'] );
			if ( is_wp_error( $barriers ) ) {
				return $barriers;
			}
			$still += $barriers ? array( $key => $barriers ) : array();
		}
		// Several results can be one barrier, which stays dismissed while one of them is.
		foreach ( array_diff( array_unique( $undone ), ...array_values( $still ) ) as $id ) {
			$answer = self::reopen( $id );
			if ( is_wp_error( $answer ) && ! A11y_Bridge_Client::is_refusal( $answer, 404 ) ) {
				return $answer;
			}
		}
		if ( null !== $results ) {
			$still ? update_option( $option, array( A11y_Bridge_Connection::destination() => $still ), false ) : delete_option( $option );
		}
		return null;
	}

	/** @return string[]|WP_Error The ids of the finding's barriers. */
	private static function dismiss( string $address, array $finding, string $reason ) {
		$ids = array();
		foreach ( array( 'dismissed', 'open' ) as $status ) {
			$barriers = self::barriers_of( $address, $finding, $status );
			if ( is_wp_error( $barriers ) ) {
				return $barriers;
			}
			foreach ( 'open' === $status ? $barriers : array() as $id ) {
				$answer = A11y_Bridge_Client::call( 'POST', "/barriers/$id/dismiss", array( 'reason' => $reason, 'note' => self::NOTE ) );
				if ( is_wp_error( $answer ) ) {
					return $answer;
				}
			}
			$ids = array_merge( $ids, $barriers );
		}
		return $ids;
	}

	/** @return array|WP_Error */
	private static function reopen( string $id ) {
		$barrier = A11y_Bridge_Client::call( 'GET', "/barriers/$id" );
		$is_ours = ! is_wp_error( $barrier ) && self::NOTE === ( $barrier['dismissal']['note'] ?? null );
		return $is_ours ? A11y_Bridge_Client::call( 'POST', "/barriers/$id/reopen", array() ) : $barrier;
	}

	/** @return string[]|WP_Error */
	private static function barriers_of( string $address, array $finding, string $status ) {
		$rule     = self::BY_TAG[ $finding['rule'] . ' ' . strtok( $finding['html_snippet'], '< >' ) ] ?? $finding['rule'];
		$filter   = array( 'page_url' => $address, 'rule' => $rule, 'status' => $status, 'advisory' => $finding['advisory'] ? 'true' : 'false' );
		$barriers = self::read_all( '/sites/current/barriers', $filter );
		if ( is_wp_error( $barriers ) ) {
			return $barriers;
		}
		$ids = array();
		foreach ( $barriers as $barrier ) {
			$places = 1 === $barrier['occurrences'] ? array( $barrier ) : self::read_all( "/barriers/{$barrier['id']}/findings", array() );
			if ( is_wp_error( $places ) ) {
				return $places;
			}
			if ( array_filter( $places, fn( $place ) => self::is_same_element( $place, $finding, $address ) ) ) {
				$ids[] = $barrier['id'];
			}
		}
		return $ids;
	}

	/** The service lists an element once, maybe with another scanner's selector, so equal markup counts too. */
	private static function is_same_element( array $place, array $finding, string $address ): bool {
		$page = fn( $url ) => array( rtrim( rawurldecode( (string) wp_parse_url( $url, PHP_URL_PATH ) ), '/' ), wp_parse_url( $url, PHP_URL_QUERY ) );
		$same = fn( $field ) => '' !== $finding[ $field ] && $finding[ $field ] === $place[ $field ];
		return $page( $place['page_url'] ) === $page( $address ) && ( $same( 'selector' ) || $same( 'html_snippet' ) );
	}

	/** @return array[]|WP_Error Every page of a list. */
	private static function read_all( string $path, array $query ) {
		$all = array();
		do {
			$answer = A11y_Bridge_Client::call( 'GET', "$path?" . http_build_query( $query + array( 'limit' => 100 ), '', '&' ) );
			if ( is_wp_error( $answer ) ) {
				return $answer;
			}
			$all             = array_merge( $all, $answer['data'] );
			$query['cursor'] = $answer['next_cursor'];
		} while ( $query['cursor'] );
		return $all;
	}
}
