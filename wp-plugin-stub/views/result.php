<?php defined( 'ABSPATH' ) || exit; ?>
<div class="notice notice-<?php echo esc_attr( $type ); ?> a11y-bridge-result" role="status">
	<p><?php echo esc_html( $text ); ?></p>
	<?php if ( ! empty( $unsent_note ) ) : ?>
		<p><?php esc_html_e( 'Your note:', 'a11y-bridge' ); ?> <?php echo esc_html( $unsent_note ); ?></p>
	<?php endif; ?>
	<?php
	if ( isset( $undo ) ) {
		A11y_Bridge_View::show( 'action', array( 'task' => 'reopen', 'id' => $undo, 'label' => __( 'Undo', 'a11y-bridge' ) ) );
	}
	?>
</div>
