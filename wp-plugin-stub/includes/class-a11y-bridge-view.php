<?php

defined( 'ABSPATH' ) || exit;

/**
 * What the screens on barriers and statements share: views, styles and words.
 */
final class A11y_Bridge_View {

	public static function add_style(): void {
		wp_enqueue_style( 'a11y-bridge', self::asset( 'admin.css' ), array(), null );
	}

	/** An address that changes with the file, so that browsers fetch an update. */
	public static function asset( string $name ): string {
		return add_query_arg( 'ver', filemtime( __DIR__ . "/../assets/$name" ), plugins_url( "assets/$name", __DIR__ ) );
	}

	public static function show( string $view, array $values = array() ): void {
		extract( $values, EXTR_SKIP );
		require __DIR__ . "/../views/$view.php";
	}

	/** Says so if one of the readings failed. */
	public static function trouble( A11y_Bridge_Reading ...$readings ): void {
		$lines = current( array_filter( array_map( array( self::class, 'trouble_lines' ), $readings ) ) );
		if ( $lines ) {
			printf( '<p class="a11y-bridge-trouble">%s</p>', implode( '<br>', array_map( 'esc_html', $lines ) ) );
		}
	}

	/** @return string[] The cause is for admins. */
	public static function trouble_lines( A11y_Bridge_Reading $reading ): array {
		if ( ! $reading->error ) {
			return array();
		}
		/* translators: %s: a date and time */
		$earlier = sprintf( __( 'a11y-bridge cannot be read at the moment. This is the state of %s.', 'a11y-bridge' ), self::time( $reading->read_at ) );
		$line    = null === $reading->data ? __( 'a11y-bridge cannot be read at the moment.', 'a11y-bridge' ) : $earlier;
		return current_user_can( 'manage_options' ) ? array( $line, $reading->error ) : array( $line );
	}

	public static function time( int $timestamp ): string {
		/* translators: a format for PHP's date() */
		return wp_date( __( 'Y-m-d H:i', 'a11y-bridge' ), $timestamp );
	}

	public static function severity( string $severity ): string {
		$names = array(
			'critical' => __( 'Critical', 'a11y-bridge' ),
			'serious'  => __( 'Serious', 'a11y-bridge' ),
			'moderate' => __( 'Moderate', 'a11y-bridge' ),
			'minor'    => __( 'Minor', 'a11y-bridge' ),
		);
		return $names[ $severity ] ?? $severity;
	}

	public static function dismissal_reasons(): array {
		return array(
			'false_positive' => __( 'False positive: the scanner is wrong', 'a11y-bridge' ),
			'accepted'       => __( 'Accepted: it is real, and stays for now', 'a11y-bridge' ),
		);
	}

	public static function statement_unread(): string {
		return __( 'Visitors cannot read the page of the accessibility statement, so this site has none. Publish it, or choose another page in the settings.', 'a11y-bridge' );
	}

	/** @return string[] The failed criteria that it is outdated for, or only presumed to cover. */
	public static function unstated_criteria( array $statement ): array {
		$criteria = array_merge( $statement['outdated_criteria'], $statement['presumed_criteria'] ?? array() );
		sort( $criteria, SORT_NATURAL );
		return $criteria;
	}

	public static function statement_state( array $statement ): string {
		if ( ! $statement['outdated'] ) {
			$states = array(
				'up_to_date'  => __( 'The accessibility statement is up to date.', 'a11y-bridge' ),
				/* translators: %s: WCAG success criteria, such as 1.1.1, 2.4.4 */
				'unconfirmed' => sprintf( __( 'Nobody has confirmed that the accessibility statement covers these failed WCAG criteria: %s.', 'a11y-bridge' ), implode( ', ', self::unstated_criteria( $statement ) ) ),
			);
			return $states[ $statement['status'] ?? '' ] ?? __( 'The accessibility statement has not been checked against a scan yet.', 'a11y-bridge' );
		}
		$claim   = __( 'The statement claims full conformance. Fix the barriers, or change the claim.', 'a11y-bridge' );
		$reasons = array(
			/* translators: %s: WCAG success criteria, such as 1.1.1, 2.4.4 */
			'findings_changed' => ! $statement['outdated_criteria'] ? $claim : sprintf( __( 'It does not name these failed WCAG criteria: %s.', 'a11y-bridge' ), implode( ', ', $statement['outdated_criteria'] ) ),
			'manual'           => __( 'Someone marked it for review.', 'a11y-bridge' ),
			'review_due'       => __( 'Its regular review is due.', 'a11y-bridge' ),
		);
		return __( 'The accessibility statement is outdated.', 'a11y-bridge' ) . ' ' . ( $reasons[ $statement['outdated_reason'] ] ?? '' );
	}
}
