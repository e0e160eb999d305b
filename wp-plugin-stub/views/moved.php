<?php defined( 'ABSPATH' ) || exit; ?>
<div class="notice notice-warning">
	<p><strong><?php echo esc_html( A11y_Bridge_Connection::why_silent() ); ?></strong></p>
	<p><?php esc_html_e( 'On a staging site, leave it so, or enter the token of a site of its own. If the site has really moved, confirm it here.', 'a11y-bridge' ); ?></p>
	<?php self::buttons( array( 'moved' => __( 'Confirm the move to this address', 'a11y-bridge' ) ) ); ?>
</div>
