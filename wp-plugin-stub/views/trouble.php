<?php defined( 'ABSPATH' ) || exit; ?>
<p class="a11y-bridge-trouble">
	<?php
	if ( null === $reading->data ) {
		esc_html_e( 'a11y-bridge cannot be read at the moment.', 'a11y-bridge' );
	} else {
		/* translators: %s: a date and time */
		echo esc_html( sprintf( __( 'a11y-bridge cannot be read at the moment. This is the state of %s.', 'a11y-bridge' ), A11y_Bridge_View::time( $reading->read_at ) ) );
	}
	if ( current_user_can( 'manage_options' ) ) {
		echo '<br>', esc_html( $reading->error );
	}
	?>
</p>
