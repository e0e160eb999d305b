<?php defined( 'ABSPATH' ) || exit; ?>
<div class="notice notice-error">
	<p><strong><?php esc_html_e( 'An update to a11y-bridge was refused or dropped, and is not sent again:', 'a11y-bridge' ); ?></strong></p>
	<?php foreach ( $refusals as $detail ) : ?>
		<p><?php echo esc_html( $detail ); ?></p>
	<?php endforeach; ?>
	<?php self::buttons( array( 'dismiss' => __( 'Dismiss', 'a11y-bridge' ) ) ); ?>
</div>
