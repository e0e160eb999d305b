<?php

defined( 'ABSPATH' ) || exit;

/**
 * What an editor's panel shows of its page. It says only what is known.
 */
final class A11y_Bridge_Panel {

	private const MAX_AGE = 1;

	/** For this long after a change, a result is expected even if nothing is seen to be under way. */
	private const EXPECTING = MINUTE_IN_SECONDS;

	public static function of( A11y_Bridge_Subject $subject ): array {
		if ( ! $subject->address ) {
			return array( 'lines' => self::why_not_scanned( $subject ), 'barriers' => array() );
		}
		// In this order, so that a change which moves on meanwhile is seen at one of its steps.
		$is_waiting = A11y_Bridge_Outbox::has( 'page', $subject->address ) || A11y_Bridge_Outbox::has( 'site', 'whole' );
		$reading    = A11y_Bridge_Site::page( $subject->address, self::MAX_AGE );
		$page       = $reading->data ?? array();
		$barriers   = array_map( fn( $barrier ) => self::barrier( $barrier, $subject ), $page['barriers'] ?? array() );
		$is_ahead   = strtotime( $page['scanned_at'] ?? '@0' ) < $subject->changed_at;
		$is_busy    = $is_waiting || ! empty( $page['scanning'] );
		$is_known   = ! empty( $page['scanned_at'] ) && ! ( $is_ahead || $is_busy || $reading->error || $page['error'] || $page['has_more'] );
		$lines      = array(
			/* translators: %s: a page's address */
			$subject->is_page ? '' : sprintf( __( 'This is about one page: %s', 'a11y-bridge' ), rawurldecode( $subject->address ) ),
			$page ? self::last_scan( $page ) : '',
			self::next_scan( $page, $is_waiting, $is_ahead ),
			$is_known && $subject->is_page && ! array_filter( array_column( $barriers, 'isOwn' ) ) ? __( 'The scan found nothing to do here. It cannot find every barrier.', 'a11y-bridge' ) : '',
			empty( $page['has_more'] ) ? '' : __( 'This page has more barriers. These are the most urgent.', 'a11y-bridge' ),
		);
		return array(
			'lines'       => array_values( array_filter( $lines ) ),
			'trouble'     => A11y_Bridge_View::trouble_lines( $reading ),
			'barriers'    => $barriers,
			'others'      => $subject->is_page ? __( 'In the theme', 'a11y-bridge' ) : __( 'Elsewhere on that page', 'a11y-bridge' ),
			'isPart'      => '' === $subject->other_region,
			'hasFailed'   => ! empty( $page['error'] ) && ! $is_busy,
			'mayCheck'    => ! empty( $page['scanner_running'] ),
			'isExpecting' => $is_busy || $is_ahead && time() - $subject->changed_at < self::EXPECTING,
		);
	}

	private static function why_not_scanned( A11y_Bridge_Subject $subject ): array {
		if ( ! $subject->is_page ) {
			return array( __( 'This is scanned once a public page shows it.', 'a11y-bridge' ) );
		}
		$is_statement = (int) A11y_Bridge_Settings::get( 'page' ) === $subject->post_id;
		return array_merge( array( __( 'This page is scanned once it is public.', 'a11y-bridge' ) ), $is_statement ? array( A11y_Bridge_View::statement_unread() ) : array() );
	}

	private static function last_scan( array $page ): string {
		if ( ! $page['scanned_at'] ) {
			return __( 'This page is not scanned yet.', 'a11y-bridge' );
		}
		$time = A11y_Bridge_View::time( strtotime( $page['scanned_at'] ) );
		/* translators: 1: a date and time, 2: the reason */
		$failed = __( 'This page could not be scanned (%1$s). %2$s', 'a11y-bridge' );
		/* translators: %s: a date and time */
		return $page['error'] ? sprintf( $failed, $time, $page['error'] ) : sprintf( __( 'Scanned: %s', 'a11y-bridge' ), $time );
	}

	private static function next_scan( array $page, bool $is_waiting, bool $is_ahead ): string {
		if ( $is_waiting ) {
			return __( 'The last change waits to be sent to a11y-bridge.', 'a11y-bridge' );
		}
		if ( ! empty( $page['scanning'] ) ) {
			return __( 'This page is being scanned.', 'a11y-bridge' );
		}
		return $is_ahead && ! empty( $page['scanned_at'] ) ? __( 'The last change is not scanned yet.', 'a11y-bridge' ) : '';
	}

	private static function barrier( array $barrier, A11y_Bridge_Subject $subject ): array {
		$regions = array_column( $barrier['elements'], 'region' );
		// A barrier that a person entered has no elements. It belongs to the pages that were named for it.
		$is_own = $subject->is_page && ! $regions || array_filter( $regions, fn( $region ) => $subject->other_region !== $region );
		// An answer holds on all pages, so an author gives one only for an own page's content.
		$may_answer = $barrier['needs_review'] && ( $is_own && $subject->is_page || A11y_Bridge_Actions::is_allowed( 'dismiss' ) );
		return wp_array_slice_assoc( $barrier, array( 'id', 'rule', 'title', 'description', 'remedy', 'severity', 'contrast', 'elements' ) ) + array(
			'isOwn'     => $is_own,
			'badge'     => $barrier['needs_review'] ? __( 'Question', 'a11y-bridge' ) : A11y_Bridge_View::severity( $barrier['severity'] ),
			'question'  => $barrier['needs_review'] ? $barrier['question'] : null,
			'picture'   => $barrier['picture_url'] ? A11y_Bridge_Editor::picture_url( $barrier['id'] ) : null,
			'answerKey' => $may_answer ? A11y_Bridge_Editor::answer_key( $barrier['id'] ) : null,
		);
	}
}
