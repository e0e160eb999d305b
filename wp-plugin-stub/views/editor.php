<?php defined( 'ABSPATH' ) || exit; ?>
<?php A11y_Bridge_View::trouble( $barriers, $summary ); ?>
<?php if ( $is_ahead && $summary->data ) : ?>
	<p>
		<?php
		if ( empty( $summary->data['scanner_running'] ) ) {
			esc_html_e( 'Your last change is not scanned yet. It will be with the next scan of the site.', 'a11y-bridge' );
		} else {
			esc_html_e( 'Your last change is not scanned yet. The result usually appears here within a minute.', 'a11y-bridge' );
		}
		?>
	</p>
<?php elseif ( $barriers->data && ! $own ) : ?>
	<p><?php esc_html_e( 'No barrier is known in this page’s content.', 'a11y-bridge' ); ?></p>
<?php elseif ( ! $barriers->data && ! $barriers->error ) : ?>
	<p><?php esc_html_e( 'The barriers are not loaded yet.', 'a11y-bridge' ); ?></p>
<?php endif; ?>
<?php if ( $own ) : ?>
	<h3><?php esc_html_e( 'In this page’s content', 'a11y-bridge' ); ?></h3>
	<ul class="a11y-bridge-list a11y-bridge-own">
		<?php foreach ( $own as $barrier ) : ?>
			<li><?php require __DIR__ . '/barrier.php'; ?></li>
		<?php endforeach; ?>
	</ul>
<?php endif; ?>
<?php if ( $shared ) : ?>
	<details class="a11y-bridge-shared">
		<?php /* translators: %d: a number of barriers */ ?>
		<summary><?php echo esc_html( sprintf( __( 'In the theme, or shared with other pages: %d', 'a11y-bridge' ), count( $shared ) ) ); ?></summary>
		<ul class="a11y-bridge-list">
			<?php foreach ( $shared as $barrier ) : ?>
				<li><?php require __DIR__ . '/barrier.php'; ?></li>
			<?php endforeach; ?>
		</ul>
	</details>
<?php endif; ?>
<?php if ( ! empty( $barriers->data['next_cursor'] ) ) : ?>
	<p><?php esc_html_e( 'This page has more barriers. These are the 100 most urgent.', 'a11y-bridge' ); ?></p>
<?php endif; ?>
<div class="a11y-bridge-actions">
	<?php if ( ! empty( $summary->data['scanner_running'] ) ) : ?>
		<button type="button" class="button hide-if-no-js"><?php esc_html_e( 'Check again', 'a11y-bridge' ); ?></button>
	<?php endif; ?>
	<?php if ( current_user_can( A11y_Bridge_Barriers::CAPABILITY ) ) : ?>
		<a href="<?php echo esc_url( A11y_Bridge_Barriers::url() ); ?>"><?php esc_html_e( 'All barriers', 'a11y-bridge' ); ?></a>
	<?php endif; ?>
</div>
