<?php

defined( 'ABSPATH' ) || exit;

/**
 * One round through the outbox, the oldest update first.
 *
 * An update that fails while the service answers other requests gets a strike, and the rest pass it. A statement may
 * pass an earlier one of its locale from the second strike on, and then replaces it: an old text never follows a new one.
 */
final class A11y_Bridge_Sender {

	/** From the service itself, these refuse the update. Anything else, a wrong token or address too, can be mended. */
	private const FOR_GOOD = array( 400, 409, 410, 413, 415, 422 );

	private int $timeout;
	private bool $is_away = false;
	private array $seen   = array();

	/** By locale: the strikes of each statement that failed in this round, by its name. */
	private array $stuck = array();

	/** A request waits for an absent service once, however much it reports. */
	private static bool $was_away = false;

	public function __construct( int $timeout ) {
		$this->timeout = $timeout;
	}

	public static function was_away(): bool {
		return self::$was_away;
	}

	public function send_waiting(): void {
		$names = A11y_Bridge_Connection::is_live() ? array_diff( A11y_Bridge_Outbox::waiting(), $this->seen ) : array();
		if ( $names ) {
			A11y_Bridge_Settings::reload();
		}
		if ( $names && ! $this->is_away && ! A11y_Bridge_Connection::site_id( A11y_Bridge_Connection::token_digest() ) ) {
			$this->ask_for_site();
		}
		$last = array();
		foreach ( $this->is_away ? array() : $names as $name ) {
			$this->seen[] = $name;
			$update       = A11y_Bridge_Outbox::read( $name );
			if ( $update && $update['strikes'] > 2 && null === A11y_Bridge_Outbox::statement_of( $update ) ) {
				$last[] = $name; // Each may take a whole timeout.
			} elseif ( $update ) {
				$this->send( $name, $update );
			}
		}
		foreach ( $last as $name ) {
			$update = A11y_Bridge_Outbox::read( $name );
			if ( $update ) {
				$this->send( $name, $update );
			}
		}
		self::$was_away = $this->is_away;
	}

	private function send( string $name, array $update ): void {
		$locale = A11y_Bridge_Outbox::statement_of( $update );
		$passed = null === $locale ? array() : $this->stuck[ $locale ] ?? array();
		if ( $this->is_away || in_array( 1, $passed, true ) ) {
			return;
		}
		if ( $update['held'] ) {
			delete_option( $name ); // It was made on a copy, whose database has come back here.
			return;
		}
		if ( ! $this->is_for_this_site( $update['token'] ) ) {
			if ( ! $this->is_away ) {
				delete_option( $name );
			}
			if ( ! $this->is_away && 'DELETE' !== $update['method'] ) {
				A11y_Bridge_Outbox::refused( __( 'Updates that waited for the earlier token’s site were dropped.', 'a11y-bridge' ) );
			}
			return;
		}
		$answer = null !== $locale && 'DELETE' === $update['method']
			? $this->withdraw( $name, json_decode( $update['json'], true ) )
			: A11y_Bridge_Client::request( $update['method'], $update['path'], 'DELETE' === $update['method'] ? null : $update['json'], $this->timeout, $name );
		$error  = is_wp_error( $answer ) && 'no_scanner' !== $answer->get_error_code() ? $answer : null;
		self::note( $error );
		if ( ! $error ) {
			array_map( 'delete_option', array_merge( array_keys( $passed ), array( $name ) ) );
		} elseif ( A11y_Bridge_Client::is_refusal( $error, ...self::FOR_GOOD ) ) {
			delete_option( $name );
			A11y_Bridge_Outbox::refused( $error->get_error_message() );
		} else {
			$this->failed( $name, $update, $error );
			return;
		}
		/** Fires when the service has accepted or refused an update. */
		do_action( 'a11y_bridge_sent', $update['path'], $answer );
	}

	private function failed( string $name, array $update, WP_Error $error ): void {
		$status        = $error->get_error_data()['status'];
		$this->is_away = in_array( $status, array( 401, 429 ), true ) || ! $status && ! $update['tried'];
		if ( ! $this->is_away ) {
			$this->ask_for_site();
		}
		$strikes = $update['strikes'] + ( $this->is_away ? 0 : 1 );
		A11y_Bridge_Outbox::amend( $name, array( 'tried' => true, 'strikes' => $strikes ) );
		$locale = A11y_Bridge_Outbox::statement_of( $update );
		if ( null !== $locale ) {
			$this->stuck[ $locale ][ $name ] = $strikes;
		}
	}

	/** If the service never answered for the earlier token, only the new site's address can tell. */
	private function is_for_this_site( string $token_digest ): bool {
		$present = A11y_Bridge_Connection::token_digest();
		if ( '' === $token_digest || $present === $token_digest ) {
			return true;
		}
		$id = A11y_Bridge_Connection::site_id( $token_digest );
		if ( null === $id ) {
			return A11y_Bridge_Connection::is_this_site( $this->ask_for_site() );
		}
		return '' === $id || A11y_Bridge_Connection::site_id( $present ) === $id;
	}

	/** @return array|WP_Error */
	private function withdraw( string $name, array $statement ) {
		$query = '?current=true&locale=' . rawurlencode( $statement['locale'] );
		$list  = A11y_Bridge_Client::call( 'GET', A11y_Bridge_Outbox::DECLARATIONS . $query, null, $this->timeout );
		if ( is_wp_error( $list ) ) {
			return $list;
		}
		$current = $list['data'][0] ?? null;
		// One without an address was published since by other means. And another request may be past this update.
		if ( ! $current || $statement['has_url'] && ! $current['public_url'] || ! A11y_Bridge_Outbox::read( $name ) ) {
			return array();
		}
		return A11y_Bridge_Client::call( 'DELETE', "/declarations/{$current['id']}", null, $this->timeout );
	}

	private function ask_for_site(): array {
		$site          = A11y_Bridge_Connection::site( $this->timeout );
		$this->is_away = is_wp_error( $site );
		if ( $this->is_away ) {
			self::note( $site );
		}
		return $this->is_away ? array() : $site;
	}

	private static function note( ?WP_Error $error ): void {
		update_option( 'a11y_bridge_last_send', array( 'at' => time(), 'error' => $error ? $error->get_error_message() : null ), false );
	}
}
