<?php
defined( 'ABSPATH' ) || exit;

$field  = fn( $name, $label, $hint ) => A11y_Bridge_View::show( 'setting', compact( 'name', 'label', 'hint' ) );
$claims = array(
	''        => __( 'Not stated', 'a11y-bridge' ),
	'full'    => __( 'Fully conformant', 'a11y-bridge' ),
	'partial' => __( 'Partially conformant', 'a11y-bridge' ),
	'none'    => __( 'Not conformant', 'a11y-bridge' ),
);
$last   = get_option( 'a11y_bridge_last_send' );
$events = A11y_Bridge_Webhook::recent();
$when   = fn( $time ) => wp_date( get_option( 'date_format' ) . ' H:i:s', (int) $time );
?>
<div class="wrap">
	<h1>a11y-bridge</h1>
	<?php if ( $notice ) : ?>
		<div class="notice notice-<?php echo esc_attr( $notice['type'] ); ?>" role="status"><p><?php echo esc_html( $notice['text'] ); ?></p></div>
	<?php endif; ?>

	<form method="post" action="options.php" id="a11y_bridge_settings">
		<?php settings_fields( 'a11y_bridge' ); ?>
		<table class="form-table" role="presentation">
			<?php $field( 'url', __( 'Address', 'a11y-bridge' ), __( 'Where you sign in to a11y-bridge, such as https://a11y.example.org.', 'a11y-bridge' ) ); ?>
			<?php $field( 'token', __( 'Token', 'a11y-bridge' ), __( 'Create it on this site’s page in a11y-bridge.', 'a11y-bridge' ) ); ?>
			<tr>
				<th><label for="a11y_bridge_page"><?php esc_html_e( 'Accessibility statement', 'a11y-bridge' ); ?></label></th>
				<td>
					<?php
					wp_dropdown_pages(
						array(
							'name'              => 'a11y_bridge_page',
							'selected'          => (int) A11y_Bridge_Settings::get( 'page' ),
							'post_status'       => array( 'publish', 'draft', 'pending', 'future', 'private' ),
							'show_option_none'  => esc_html__( 'No page', 'a11y-bridge' ),
							'option_none_value' => '0',
						)
					);
					?>
					<p class="description"><?php esc_html_e( 'Whenever this page is published or changed, it is sent as a new statement.', 'a11y-bridge' ); ?></p>
					<?php if ( A11y_Bridge_Statement::is_echo() ) : ?>
						<p><strong><?php esc_html_e( 'This page shows the statement from a11y-bridge, with a block or a shortcode, so it is not sent.', 'a11y-bridge' ); ?></strong></p>
					<?php endif; ?>
				</td>
			</tr>
			<tr>
				<th><label for="a11y_bridge_conformance_status"><?php esc_html_e( 'Conformance status', 'a11y-bridge' ); ?></label></th>
				<td>
					<select id="a11y_bridge_conformance_status" name="a11y_bridge_conformance_status">
						<?php foreach ( $claims as $claim => $label ) : ?>
							<option value="<?php echo esc_attr( $claim ); ?>" <?php selected( A11y_Bridge_Settings::get( 'conformance_status' ), $claim ); ?>><?php echo esc_html( $label ); ?></option>
						<?php endforeach; ?>
					</select>
				</td>
			</tr>
			<tr>
				<th><label for="a11y_bridge_assessed_at"><?php esc_html_e( 'Date of assessment', 'a11y-bridge' ); ?></label></th>
				<td><input type="date" id="a11y_bridge_assessed_at" name="a11y_bridge_assessed_at" max="<?php echo esc_attr( wp_date( 'Y-m-d' ) ); ?>" value="<?php echo esc_attr( A11y_Bridge_Settings::get( 'assessed_at' ) ); ?>"></td>
			</tr>
		</table>
		<?php submit_button(); ?>
	</form>

	<h2><?php esc_html_e( 'Connection', 'a11y-bridge' ); ?></h2>
	<?php if ( $last ) : ?>
		<p><?php esc_html_e( 'Last send:', 'a11y-bridge' ); ?> <?php echo esc_html( $when( $last['at'] ) . ' – ' . ( $last['error'] ?? __( 'Accepted.', 'a11y-bridge' ) ) ); ?></p>
	<?php endif; ?>
	<p><?php esc_html_e( 'Updates waiting to be sent:', 'a11y-bridge' ); ?> <?php echo A11y_Bridge_Outbox::count(); ?></p>
	<?php self::buttons( array( 'test' => __( 'Test connection', 'a11y-bridge' ) ) ); ?>

	<details id="a11y_bridge_developers">
		<summary style="padding: 6px 0; cursor: pointer"><?php esc_html_e( 'For developers', 'a11y-bridge' ); ?></summary>
		<h2><?php esc_html_e( 'Samples', 'a11y-bridge' ); ?></h2>
		<p><?php esc_html_e( 'Each is marked as a sample, and sets off the matching webhook.', 'a11y-bridge' ); ?></p>
		<?php self::buttons( $samples ); ?>

		<h2><?php esc_html_e( 'Webhooks', 'a11y-bridge' ); ?></h2>
		<p><?php esc_html_e( 'To receive them here, create a webhook with this address, and enter its secret:', 'a11y-bridge' ); ?></p>
		<p><code id="a11y_bridge_webhook_url" style="overflow-wrap: anywhere"><?php echo esc_html( A11y_Bridge_Webhook::url() ); ?></code></p>
		<table class="form-table" role="presentation">
			<?php $field( 'webhook_secret', __( 'Webhook secret', 'a11y-bridge' ), __( 'Optional. Needed only to receive webhooks.', 'a11y-bridge' ) ); ?>
		</table>
		<p><button class="button" form="a11y_bridge_settings"><?php esc_html_e( 'Save the secret', 'a11y-bridge' ); ?></button></p>
		<?php if ( $events ) : ?>
			<table class="widefat striped">
				<caption class="screen-reader-text"><?php esc_html_e( 'The last events', 'a11y-bridge' ); ?></caption>
				<thead><tr><th scope="col"><?php esc_html_e( 'Time', 'a11y-bridge' ); ?></th><th scope="col"><?php esc_html_e( 'Event', 'a11y-bridge' ); ?></th></tr></thead>
				<tbody>
					<?php foreach ( $events as list( $time, $type ) ) : ?>
						<tr><td><?php echo esc_html( $when( $time ) ); ?></td><td><?php echo esc_html( $type ); ?></td></tr>
					<?php endforeach; ?>
				</tbody>
			</table>
		<?php else : ?>
			<p><?php esc_html_e( 'No event has arrived yet.', 'a11y-bridge' ); ?></p>
		<?php endif; ?>
	</details>
</div>
