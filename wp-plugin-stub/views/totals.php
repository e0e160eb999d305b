<?php defined( 'ABSPATH' ) || exit; ?>
<?php if ( ! empty( $summary->data['last_scan_at'] ) ) : ?>
	<p>
		<?php /* translators: %s: a number */ ?>
		<strong><?php echo esc_html( sprintf( __( 'Open barriers: %s', 'a11y-bridge' ), number_format_i18n( $summary->data['open_barriers'] ) ) ); ?></strong><br>
		<?php
		if ( ! empty( $summary->data['open_questions'] ) ) {
			/* translators: %s: a number */
			echo esc_html( sprintf( __( 'Open questions, to answer in each page’s editor: %s', 'a11y-bridge' ), number_format_i18n( $summary->data['open_questions'] ) ) ), '<br>';
		}
		/* translators: %s: a date and time */
		echo esc_html( sprintf( __( 'Last scan: %s', 'a11y-bridge' ), A11y_Bridge_View::time( strtotime( $summary->data['last_scan_at'] ) ) ) );
		if ( $summary->data['silent'] ) {
			echo '<br>', esc_html__( 'The next scan is overdue, so there may be newer barriers.', 'a11y-bridge' );
		}
		?>
	</p>
<?php elseif ( $summary->data ) : ?>
	<p><?php esc_html_e( 'This site has not been scanned yet.', 'a11y-bridge' ); ?></p>
<?php endif; ?>
