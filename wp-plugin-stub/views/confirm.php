<?php defined( 'ABSPATH' ) || exit; ?>
<div class="wrap">
	<h1><?php esc_html_e( 'Send a sample with a live token?', 'a11y-bridge' ); ?></h1>
	<p><?php esc_html_e( 'It reaches your organisation’s real webhooks, chats and inboxes. The site’s findings and its statement stay as they are.', 'a11y-bridge' ); ?></p>
	<?php self::buttons( array( $asked => $samples[ $asked ], 'cancel' => __( 'Cancel', 'a11y-bridge' ) ), true ); ?>
</div>
