<?php

defined( 'ABSPATH' ) || exit;

/**
 * One round through the outbox, the oldest update first. It begins by asking whose token this is.
 *
 * An update that fails while the service answers other requests gets a strike, and the rest pass it. A statement may
 * pass an earlier one of its locale from the second strike on, and then replaces it: an old text never follows a new one.
 */
final class A11y_Bridge_Sender {

	/** By kind: how many updates go together, and what sends them. That gives a WP_Error unless it has succeeded. */
	private const KINDS = array(
		'request'    => array( 1, array( self::class, 'send_request' ) ),
		'page'       => array( A11y_Bridge_Pages::BATCH, array( A11y_Bridge_Pages::class, 'send_changes' ) ),
		'site'       => array( 1, array( A11y_Bridge_Pages::class, 'send_whole_site' ) ),
		'links'      => array( 1, array( A11y_Bridge_Pages::class, 'send_links' ) ),
		'results'    => array( 1, array( A11y_Bridge_Checker::class, 'send_results' ) ),
		'dismissals' => array( 1, array( A11y_Bridge_Checker_Dismissals::class, 'send' ) ),
	);

	/** From the service itself, these refuse the update. Anything else, a wrong token or address too, can be mended. */
	private const FOR_GOOD = array( 400, 404, 409, 410, 413, 415, 422 );

	/** Null until the service has been asked. */
	private ?bool $may_send = null;

	/** @var string[] The names of the updates that this round leaves. */
	private array $passed = array();

	/** @var array<string, array[]> By locale: the statements that failed in this round. */
	private array $stuck = array();

	/** A request waits for an absent service once, however much it reports. */
	private static bool $was_away = false;

	public static function was_away(): bool {
		return self::$was_away;
	}

	public function send_waiting(): void {
		global $wpdb;
		$lock = 'a11y_bridge_' . md5( DB_NAME . $wpdb->options );
		// One round at a time keeps the order. The holder looks again after each release, so it misses nothing.
		while ( A11y_Bridge_Outbox::count( $this->passed ) && $this->may_send() && '0' !== $wpdb->get_var( "SELECT GET_LOCK('$lock', 0)" ) ) {
			$this->send( $this->next() );
			$wpdb->query( "SELECT RELEASE_LOCK('$lock')" );
		}
	}

	private function may_send(): bool {
		A11y_Bridge_Settings::reload();
		if ( null === $this->may_send ) {
			$this->ask_for_site();
		}
		return $this->may_send;
	}

	private function ask_for_site(): void {
		$site           = A11y_Bridge_Connection::ask_for_site();
		self::$was_away = is_wp_error( $site );
		$this->may_send = ! self::$was_away && A11y_Bridge_Connection::is_live();
		if ( self::$was_away && A11y_Bridge_Connection::is_set_up() ) {
			self::note( $site );
		}
	}

	/** @return array[] The oldest update, with others of its kind, less those that were meant for another site. */
	private function next(): array {
		$updates = A11y_Bridge_Outbox::read( 1, $this->passed );
		$kind    = $updates[0]['kind'] ?? 'request';
		if ( self::KINDS[ $kind ][0] > 1 ) {
			$updates = A11y_Bridge_Outbox::read( self::KINDS[ $kind ][0], $this->passed, "{$kind}_" );
		}
		$own = array_filter( $updates, array( self::class, 'is_for_this_site' ) );
		A11y_Bridge_Outbox::remove( array_diff_key( $updates, $own ) );
		return array_values( $own );
	}

	/**
	 * Made at another address, an update is the original's in a copy, or a copy's whose database has come back. Only
	 * after a move is it ours. And a withdrawal is only for the site that got the statement.
	 */
	private static function is_for_this_site( array $update ): bool {
		$is_same_site = A11y_Bridge_Connection::is_same_site( $update['token'] );
		if ( A11y_Bridge_Connection::home_digest() === $update['home'] ) {
			return $is_same_site || 'DELETE' !== $update['method'];
		}
		return $is_same_site && ! $update['held'];
	}

	private function send( array $updates ): void {
		if ( ! $updates ) {
			return;
		}
		$locale   = A11y_Bridge_Outbox::statement_of( $updates[0] );
		$replaced = $this->stuck[ $locale ?? '' ] ?? array();
		if ( in_array( 1, array_column( $replaced, 'strikes' ), true ) ) {
			$this->passed[] = $updates[0]['name'];
			return;
		}
		$answer = call_user_func( self::KINDS[ $updates[0]['kind'] ][1], $updates );
		$error  = is_wp_error( $answer ) && 'no_scanner' !== $answer->get_error_code() ? $answer : null;
		self::note( $error );
		A11y_Bridge_Cache::clear();
		if ( ! $error ) {
			A11y_Bridge_Outbox::remove( array_merge( $updates, $replaced ) );
		} elseif ( A11y_Bridge_Client::is_refusal( $error, ...self::FOR_GOOD ) ) {
			A11y_Bridge_Outbox::remove( $updates );
			A11y_Bridge_Outbox::refused( $error->get_error_message() );
		} elseif ( 429 === $error->get_error_data()['status'] ) {
			$this->may_send = false;
		} else {
			$this->ask_for_site();
			array_map( array( $this, 'strike' ), $this->may_send ? $updates : array() );
		}
	}

	/** Each try may take a whole timeout, so in later rounds others go first. A statement keeps its place. */
	private function strike( array $update ): void {
		++$update['strikes'];
		A11y_Bridge_Outbox::amend( $update );
		$this->passed[] = $update['name'];
		$locale         = A11y_Bridge_Outbox::statement_of( $update );
		if ( null === $locale ) {
			A11y_Bridge_Outbox::put_last( $update );
		} else {
			$this->stuck[ $locale ][] = $update;
		}
	}

	/** Its name is its idempotency key, so it counts once even if an answer was lost. */
	private static function send_request( array $updates ) {
		list( $update ) = $updates;
		return 'DELETE' === $update['method']
			? A11y_Bridge_Statement::send_withdrawal( json_decode( $update['json'], true ) )
			: A11y_Bridge_Client::request( $update['method'], $update['path'], $update['json'], null, $update['name'] );
	}

	private static function note( ?WP_Error $error ): void {
		update_option( 'a11y_bridge_last_send', array( 'at' => time(), 'error' => $error ? $error->get_error_message() : null ), false );
	}
}
