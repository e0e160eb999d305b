<?php

defined( 'ABSPATH' ) || exit;

/**
 * One request to the service, with the site's token.
 */
final class A11y_Bridge_Client {

	/**
	 * @return array|WP_Error The service's object (empty after a DELETE), or why there is none. An error's data has
	 *                        `status` (0 without an answer) and `code` (null unless the service itself refused).
	 */
	public static function call( string $method, string $path, ?array $body = null, ?int $timeout = null, ?string $idempotency_key = null ) {
		return self::request( $method, $path, null === $body ? null : wp_json_encode( $body ?: new stdClass() ), $timeout, $idempotency_key );
	}

	/** @return array|WP_Error As from call(). */
	public static function request( string $method, string $path, ?string $json, ?int $timeout, ?string $idempotency_key = null ) {
		return self::why_not( $timeout ) ?? self::read( $method, self::exchange( $method, $path, $json, $timeout, $idempotency_key ) );
	}

	/** @return array|WP_Error The token's site. This alone is asked while that may be another site. */
	public static function identify( ?int $timeout ) {
		if ( ! A11y_Bridge_Connection::is_set_up() ) {
			return self::error( __( 'Enter the address and the token first.', 'a11y-bridge' ) );
		}
		return self::read( 'GET', self::exchange( 'GET', '/sites/current', null, $timeout ) );
	}

	/** @return string|null A barrier's picture, as WebP. */
	public static function picture( string $barrier_id ): ?string {
		$response = self::why_not( 3 ) ?? self::exchange( 'GET', '/barriers/' . rawurlencode( $barrier_id ) . '/picture', null, 3 );
		return 'image/webp' === wp_remote_retrieve_header( $response, 'content-type' ) ? wp_remote_retrieve_body( $response ) : null;
	}

	private static function why_not( ?int $timeout ): ?WP_Error {
		$site = A11y_Bridge_Connection::is_set_up() && A11y_Bridge_Connection::knows_site() ? null : A11y_Bridge_Connection::ask_for_site( $timeout );
		if ( is_wp_error( $site ) ) {
			return $site;
		}
		return A11y_Bridge_Connection::is_live() ? null : self::error( A11y_Bridge_Connection::why_silent() );
	}

	/** @return array|WP_Error WordPress's response. */
	private static function exchange( string $method, string $path, ?string $json, ?int $timeout, ?string $idempotency_key = null ) {
		return wp_remote_request(
			self::address() . "/v1$path",
			array(
				'method'      => $method,
				'body'        => $json,
				'timeout'     => $timeout ?? ( 'cli' === PHP_SAPI ? 3 : 10 ), // Someone waits for a command.
				'redirection' => 0, // A redirect would pass the token on, and may turn POST into GET.
				'headers'     => array_filter(
					array(
						'Authorization'   => 'Bearer ' . A11y_Bridge_Settings::get( 'token' ),
						'Content-Type'    => 'application/json',
						'Idempotency-Key' => $idempotency_key,
					)
				),
			)
		);
	}

	/** @return array|WP_Error */
	private static function read( string $method, $response ) {
		if ( is_wp_error( $response ) ) {
			return self::error( self::in_plain_words( $response->get_error_message() ) );
		}
		$status = (int) wp_remote_retrieve_response_code( $response );
		$answer = json_decode( wp_remote_retrieve_body( $response ), true );
		// A parked domain or a login page answers 200 too, but has stored nothing.
		if ( $status < 300 && ( isset( $answer['object'] ) || 'GET' === $method && is_array( $answer['data'] ?? null ) ) || 204 === $status && 'DELETE' === $method ) {
			return (array) $answer;
		}
		// A proxy may answer in JSON too, but not with all of these.
		if ( isset( $answer['title'] ) && ( $answer['status'] ?? 0 ) === $status && is_string( $answer['code'] ?? 0 ) && is_string( $answer['detail'] ?? 0 ) ) {
			return self::error( $answer['detail'], $status, $answer['code'] );
		}
		/* translators: %d: an HTTP status */
		return self::error( sprintf( __( 'The answer, with status %d, did not come from a11y-bridge. Check the address.', 'a11y-bridge' ), $status ), $status );
	}

	private static function in_plain_words( string $message ): string {
		if ( ! preg_match( '/^cURL error (\d+)/', $message, $curl ) ) {
			return $message;
		}
		$reasons = array(
			6  => __( 'No server has this name. Check the address.', 'a11y-bridge' ),
			7  => __( 'Nothing answers at this address. Check it, and whether a11y-bridge is running.', 'a11y-bridge' ),
			28 => __( 'a11y-bridge did not answer in time.', 'a11y-bridge' ),
			35 => __( 'No secure connection came about. Check that a11y-bridge can be opened with https:// at this address.', 'a11y-bridge' ),
			60 => __( 'This server does not trust the certificate at this address. It may have expired, or be for another name.', 'a11y-bridge' ),
		);
		return $reasons[ $curl[1] ] ?? __( 'The connection to a11y-bridge broke off.', 'a11y-bridge' );
	}

	public static function address(): string {
		return self::origin( A11y_Bridge_Settings::get( 'url' ) );
	}

	/** The service has no path of its own, so that of a pasted link is left out. */
	public static function origin( string $url ): string {
		return preg_replace( '#^(\w+://[^/?\#]*).*#s', '$1', $url );
	}

	/** Whether the service itself answered, with one of these statuses. */
	public static function is_refusal( WP_Error $error, int ...$statuses ): bool {
		$data = $error->get_error_data();
		return $data['code'] && in_array( $data['status'], $statuses, true );
	}

	private static function error( string $message, int $status = 0, ?string $code = null ): WP_Error {
		return new WP_Error( $code ?? 'a11y_bridge', $message, compact( 'status', 'code' ) );
	}
}
