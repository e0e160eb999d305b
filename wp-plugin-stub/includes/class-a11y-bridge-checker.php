<?php

defined( 'ABSPATH' ) || exit;

/**
 * Passes on what Equalize Digital's Accessibility Checker has found in a public post.
 */
final class A11y_Bridge_Checker {

	private const SEVERITIES = array( 1 => 'critical', 2 => 'serious', 3 => 'moderate', 4 => 'minor' );

	public static function add_hooks(): void {
		add_action( 'edac_validate_before_sending_rest_response', array( self::class, 'checked' ) );
		add_action( 'edac_after_ignore_change', array( self::class, 'dismissal_changed' ) );
	}

	/** Reads the results now, since the Checker's next run rewrites its table row by row. */
	public static function checked( $post_id ): void {
		$post_id = (int) $post_id;
		$address = A11y_Bridge_Posts::address( $post_id );
		if ( ! $address || ! function_exists( 'edac_register_rules' ) || ! A11y_Bridge_Connection::is_set_up() ) {
			return;
		}
		$results = self::results( $post_id );
		if ( null === $results ) {
			return;
		}
		$scan = array(
			'status'      => 'completed',
			'scanner'     => 'accessibility-checker',
			'external_id' => wp_generate_uuid4(),
			'finished_at' => time(),
			'pages'       => array( $address ),
			'findings'    => array_map( fn( $result ) => $result['finding'] + array( 'page_url' => $address ), $results ),
		);
		A11y_Bridge_Outbox::put( 'results', array( $post_id => $scan ) );
	}

	public static function dismissal_changed( $change ): void {
		global $wpdb;
		$table = $wpdb->prefix . 'accessibility_checker';
		$query = empty( $change['large_batch'] )
			? "SELECT postid FROM $table WHERE id = %d"
			: "SELECT DISTINCT postid FROM $table WHERE object = (SELECT object FROM $table WHERE id = %d)";
		A11y_Bridge_Outbox::put( 'dismissals', array_fill_keys( $wpdb->get_col( $wpdb->prepare( $query, $change['issue_id'] ?? 0 ) ), true ) );
	}

	/** @param array[] $updates One, with a post as its subject and the scan as its value. */
	public static function send_results( array $updates ) {
		list( 'subject' => $post_id, 'value' => $scan ) = $updates[0];
		if ( A11y_Bridge_Posts::address( $post_id ) !== $scan['pages'][0] ) {
			return null; // Results that waited must not bring back an address that is gone.
		}
		$answer = A11y_Bridge_Client::call( 'POST', '/sites/current/scans', $scan );
		if ( ! is_wp_error( $answer ) ) {
			A11y_Bridge_Outbox::put( 'dismissals', array( $post_id => true ) ); // Only now do their barriers exist.
		}
		return $answer;
	}

	/**
	 * Who dismissed a result, and their comment, stay in the table.
	 *
	 * @return array[]|null Each `finding`, with the `dismissed` reason or null. Null if the table cannot be read.
	 */
	public static function results( int $post_id ): ?array {
		global $wpdb;
		$rows = $wpdb->get_results( $wpdb->prepare( "SELECT * FROM {$wpdb->prefix}accessibility_checker WHERE postid = %d", $post_id ), ARRAY_A );
		if ( $wpdb->last_error ) {
			return null;
		}
		$rules   = array_column( edac_register_rules(), null, 'slug' );
		$results = array();
		foreach ( $rows as $row ) {
			if ( isset( $rules[ $row['rule'] ] ) ) { // The Checker hides the rows of a rule that is switched off.
				$results[] = array( 'finding' => self::finding( $row, $rules[ $row['rule'] ] ), 'dismissed' => self::reason( $row ) );
			}
		}
		return $results;
	}

	private static function finding( array $row, array $rule ): array {
		preg_match_all( '/\b[1-4]\.\d\.\d\d?\b/', (string) ( $rule['wcag'] ?? '' ), $criteria ); // Its best practices are 0.1 to 0.3.
		return array(
			'rule'             => $row['rule'],
			'title'            => html_entity_decode( $rule['title'] ?? $row['rule'], ENT_QUOTES, 'UTF-8' ),
			'severity'         => self::SEVERITIES[ $rule['severity'] ?? 3 ] ?? 'moderate',
			'success_criteria' => $criteria[0],
			'advisory'         => 'error' !== ( $rule['rule_type'] ?? '' ) || ! $criteria[0],
			'selector'         => (string) $row['selector'],
			'html_snippet'     => mb_substr( htmlspecialchars_decode( $row['object'], ENT_QUOTES ), 0, 2000 ),
		);
	}

	private static function reason( array $row ): ?string {
		if ( ! $row['ignre'] ) {
			return null;
		}
		return in_array( $row['ignre_reason'] ?? '', array( 'false_positive', 'accessible', 'remediated' ), true ) ? 'false_positive' : 'accepted';
	}
}
