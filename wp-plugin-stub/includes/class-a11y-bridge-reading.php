<?php

defined( 'ABSPATH' ) || exit;

/**
 * What the service last answered to a GET. With an error, the data is older than wanted, or null.
 */
final class A11y_Bridge_Reading {

	public ?array $data;
	public int $read_at;
	public ?string $error;

	public function __construct( ?array $data, int $read_at, ?string $error ) {
		$this->data    = $data;
		$this->read_at = $read_at;
		$this->error   = $error;
	}

	/** @return array[] The objects of a list. */
	public function items(): array {
		return $this->data['data'] ?? array();
	}
}
