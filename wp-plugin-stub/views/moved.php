<?php defined( 'ABSPATH' ) || exit; ?>
<div class="notice notice-warning">
	<p><strong><?php echo esc_html( A11y_Bridge_Connection::why_silent() ); ?></strong></p>
	<p><?php esc_html_e( 'On a staging site, leave it so, or enter the token of a site of its own. If the site has really moved, change its address in a11y-bridge and test the connection, or confirm the move here.', 'a11y-bridge' ); ?></p>
	<?php self::buttons( array( 'test' => __( 'Test connection', 'a11y-bridge' ), 'move-' . A11y_Bridge_Connection::move() => __( 'Confirm the move to this address', 'a11y-bridge' ) ) ); ?>
</div>
