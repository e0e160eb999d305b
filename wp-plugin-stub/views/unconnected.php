<?php defined( 'ABSPATH' ) || exit; ?>
<p>
	<?php echo esc_html( A11y_Bridge_Connection::foreign_address() ? A11y_Bridge_Connection::why_silent() : __( 'This site is not connected to a11y-bridge.', 'a11y-bridge' ) ); ?>
	<?php if ( current_user_can( 'manage_options' ) ) : ?>
		<a href="<?php echo esc_url( admin_url( 'options-general.php?page=a11y-bridge' ) ); ?>"><?php esc_html_e( 'Open the settings', 'a11y-bridge' ); ?></a>
	<?php endif; ?>
</p>
