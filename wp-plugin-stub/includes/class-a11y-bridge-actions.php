<?php

defined( 'ABSPATH' ) || exit;

/**
 * The buttons on barriers and statements. Each calls the service at once, and the next page tells the result.
 */
final class A11y_Bridge_Actions {

	public const ACTION = 'a11y_bridge_act';

	private const CAPABILITIES = array(
		'dismiss' => 'edit_others_posts',
		'reopen'  => 'edit_others_posts',
		'resolve' => 'edit_others_posts',
		'check'   => 'edit_others_posts',
		'confirm' => 'manage_options', // It vouches for a legal text.
	);

	public static function add_hooks(): void {
		add_action( 'admin_post_' . self::ACTION, array( self::class, 'handle' ) );
	}

	public static function is_allowed( string $task ): bool {
		return current_user_can( self::CAPABILITIES[ $task ] ?? 'do_not_allow' );
	}

	public static function handle(): void {
		$task = self::posted( 'task' );
		if ( ! self::is_allowed( $task ) ) {
			wp_die( esc_html__( 'You are not allowed to do this.', 'a11y-bridge' ), 403 );
		}
		check_admin_referer( self::ACTION );
		$result = self::$task( rawurlencode( self::posted( 'id' ) ) );
		A11y_Bridge_Cache::clear();
		self::tell( $result );
		wp_safe_redirect( wp_get_referer() ?: A11y_Bridge_Barriers::url() );
		exit;
	}

	/** Keeps a notice's `type` and `text` for this user's next page. */
	public static function tell( array $result ): void {
		set_transient( self::result_key(), $result, MINUTE_IN_SECONDS );
	}

	/** Shows the result of this user's last button, once. */
	public static function show_result(): void {
		$result = get_transient( self::result_key() );
		if ( $result ) {
			delete_transient( self::result_key() );
			A11y_Bridge_View::show( 'result', $result );
		}
	}

	/** @param string[]|null $pages Null for the whole site. */
	public static function request_scan( ?array $pages ): array {
		$done = __( 'The scan is requested. The result for a single page usually takes less than a minute.', 'a11y-bridge' );
		return self::post( '/sites/current/scan-requests', $pages ? compact( 'pages' ) : null, $done );
	}

	/** @param string $word `yes`, `no` or `undo`. What someone else has said meanwhile is left as it is. */
	public static function answer( string $barrier_id, string $word ): array {
		$barrier = A11y_Bridge_Client::call( 'GET', "/barriers/$barrier_id" );
		if ( is_wp_error( $barrier ) ) {
			return self::failure( $barrier );
		}
		if ( 'undo' === $word && 'accepted' !== ( $barrier['dismissal']['reason'] ?? '' ) ) {
			return self::reopen( $barrier_id );
		}
		if ( ! $barrier['needs_review'] ) {
			return array( 'type' => 'error', 'text' => __( 'This question has been settled meanwhile, so your answer is not saved.', 'a11y-bridge' ) );
		}
		return 'yes' === $word
			? self::post( "/barriers/$barrier_id/confirm", null, __( 'Answered with yes, so it counts as a barrier.', 'a11y-bridge' ) )
			: self::post( "/barriers/$barrier_id/dismiss", array( 'reason' => 'false_positive' ), __( 'Answered with no. It is not asked again.', 'a11y-bridge' ) );
	}

	private static function dismiss( string $barrier_id ): array {
		$body = array( 'reason' => self::posted( 'reason' ), 'note' => self::posted( 'note' ) );
		if ( ! isset( A11y_Bridge_View::dismissal_reasons()[ $body['reason'] ] ) ) {
			return array( 'type' => 'error', 'text' => __( 'Choose a reason.', 'a11y-bridge' ) );
		}
		$result = self::post( "/barriers/$barrier_id/dismiss", $body, __( 'The barrier is dismissed on all pages.', 'a11y-bridge' ) );
		return $result + ( 'success' === $result['type'] ? array( 'undo' => $barrier_id ) : array( 'unsent_note' => $body['note'] ) );
	}

	private static function reopen( string $barrier_id ): array {
		return self::post( "/barriers/$barrier_id/reopen", null, __( 'That is taken back.', 'a11y-bridge' ) );
	}

	private static function resolve( string $barrier_id ): array {
		$result = self::post( "/barriers/$barrier_id/resolve", null, __( 'The barrier is marked as fixed.', 'a11y-bridge' ) );
		return $result + ( 'success' === $result['type'] ? array( 'undo' => $barrier_id ) : array() );
	}

	/** A barrier is fixed only when all its pages are, so all are scanned. Without a barrier, the site is. */
	private static function check( string $barrier_id ): array {
		if ( '' === $barrier_id ) {
			return self::request_scan( null );
		}
		$findings = A11y_Bridge_Client::call( 'GET', "/barriers/$barrier_id/findings?limit=100" );
		if ( is_wp_error( $findings ) ) {
			return self::failure( $findings );
		}
		if ( ! $findings['data'] ) {
			return array( 'type' => 'success', 'text' => __( 'This barrier is already fixed.', 'a11y-bridge' ) );
		}
		return self::request_scan( $findings['next_cursor'] ? null : array_values( array_unique( array_column( $findings['data'], 'page_url' ) ) ) );
	}

	/** Confirms the criteria that the form showed, and none that has failed since. */
	private static function confirm( string $statement_id ): array {
		$body = array( 'confirmed_criteria' => wp_parse_list( self::posted( 'criteria' ) ) );
		return self::post( "/declarations/$statement_id/review", $body, __( 'Your review of the statement is noted.', 'a11y-bridge' ) );
	}

	private static function post( string $path, ?array $body, string $done ): array {
		// Both clicks of a double click send the form's random value, so the service acts on one.
		$key    = self::posted( 'once' ) ? md5( wp_json_encode( array( self::posted( 'once' ), $path, $body ) ) ) : null;
		$answer = A11y_Bridge_Client::call( 'POST', $path, $body ?? array(), null, $key );
		return is_wp_error( $answer ) ? self::failure( $answer ) : array( 'type' => 'success', 'text' => $done );
	}

	private static function failure( WP_Error $error ): array {
		$known = array(
			'no_scanner'  => __( 'No scanner is running at the service, so nothing can be scanned from here.', 'a11y-bridge' ),
			'claims_full' => __( 'The statement claims full conformance. Fix the barriers, or change the claim.', 'a11y-bridge' ),
		);
		/* translators: %s: an error message */
		$other = sprintf( __( 'That did not work: %s', 'a11y-bridge' ), $error->get_error_message() );
		return array( 'type' => 'error', 'text' => $known[ $error->get_error_code() ] ?? $other );
	}

	public static function posted( string $name ): string {
		return is_string( $_POST[ $name ] ?? null ) ? trim( wp_unslash( $_POST[ $name ] ) ) : '';
	}

	private static function result_key(): string {
		return 'a11y_bridge_result_' . get_current_user_id();
	}
}
