<?php defined( 'ABSPATH' ) || exit; ?>
<?php
$edit_link = A11y_Bridge_Barriers::edit_link( $barrier );
$button    = array( 'id' => $barrier['id'], 'about' => 'a11y-bridge-' . $barrier['id'] );
?>
<p>
	<?php
	/* translators: %s: a number above 1 */
	echo esc_html( $barrier['pages'] > 1 ? sprintf( __( 'On %s pages, such as', 'a11y-bridge' ), number_format_i18n( $barrier['pages'] ) ) : __( 'Page:', 'a11y-bridge' ) );
	?>
	<a href="<?php echo esc_url( $barrier['page_url'], array( 'http', 'https' ) ); ?>"><?php echo esc_html( rawurldecode( $barrier['page_url'] ) ); ?></a>
</p>
<?php if ( $barrier['dismissal'] ) : ?>
	<p><strong><?php echo esc_html( A11y_Bridge_View::dismissal_reasons()[ $barrier['dismissal']['reason'] ] ?? '' ); ?></strong><br><?php echo esc_html( $barrier['dismissal']['note'] ); ?></p>
<?php endif; ?>
<div class="a11y-bridge-actions">
	<?php if ( $edit_link ) : ?>
		<a class="button" href="<?php echo esc_url( $edit_link ); ?>" aria-describedby="<?php echo esc_attr( $button['about'] ); ?>"><?php esc_html_e( 'Edit page', 'a11y-bridge' ); ?></a>
	<?php endif; ?>
	<?php
	if ( 'dismissed' === $status ) {
		A11y_Bridge_View::show( 'action', $button + array( 'task' => 'reopen', 'label' => __( 'Reopen', 'a11y-bridge' ) ) );
	} elseif ( ! empty( $barrier['entered'] ) ) {
		$task = 'open' === $status ? array( 'task' => 'resolve', 'label' => __( 'Mark as fixed', 'a11y-bridge' ) ) : array( 'task' => 'reopen', 'label' => __( 'Open it again', 'a11y-bridge' ) );
		A11y_Bridge_View::show( 'action', $button + $task );
	} elseif ( 'open' === $status && $can_scan ) {
		A11y_Bridge_View::show( 'action', $button + array( 'task' => 'check', 'label' => __( 'Check again', 'a11y-bridge' ) ) );
	}
	?>
	<?php if ( 'open' === $status ) : ?>
		<details>
			<summary aria-describedby="<?php echo esc_attr( $button['about'] ); ?>"><?php esc_html_e( 'Dismiss…', 'a11y-bridge' ); ?></summary>
			<?php A11y_Bridge_View::show( 'action', $button + array( 'task' => 'dismiss', 'fields' => 'dismissal-fields', 'label' => __( 'Dismiss barrier', 'a11y-bridge' ) ) ); ?>
		</details>
	<?php endif; ?>
</div>
