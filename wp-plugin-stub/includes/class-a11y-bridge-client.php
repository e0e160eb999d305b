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
	public static function call( string $method, string $path, ?array $body = null, int $timeout = 10, ?string $idempotency_key = null ) {
		return self::request( $method, $path, null === $body ? null : wp_json_encode( $body ?: new stdClass() ), $timeout, $idempotency_key );
	}

	/** @return array|WP_Error As from call(). */
	public static function request( string $method, string $path, ?string $json, int $timeout, ?string $idempotency_key = null ) {
		if ( ! A11y_Bridge_Connection::is_set_up() ) {
			return self::error( __( 'Enter the address and the token first.', 'a11y-bridge' ) );
		}
		if ( ! A11y_Bridge_Connection::is_live() ) {
			return self::error( A11y_Bridge_Connection::why_silent() );
		}
		return self::exchange( $method, $path, $json, $timeout, $idempotency_key );
	}

	/** @return array|WP_Error The token's site. A copy may ask this too, when an admin gives it a new token. */
	public static function identify() {
		return self::exchange( 'GET', '/sites/current', null, 5, null );
	}

	/** @return array|WP_Error */
	private static function exchange( string $method, string $path, ?string $json, int $timeout, ?string $idempotency_key ) {
		$response = wp_remote_request(
			self::address() . "/v1$path",
			array(
				'method'      => $method,
				'body'        => $json,
				'timeout'     => $timeout,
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
		if ( is_wp_error( $response ) ) {
			return self::error( $response->get_error_message() );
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

	/** The service's address, without the API's path. */
	public static function address(): string {
		return preg_replace( '#((/api)?/v1)?/*$#', '', A11y_Bridge_Settings::get( 'url' ) );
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
