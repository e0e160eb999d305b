<?php defined( 'ABSPATH' ) || exit; ?>
<?php
A11y_Bridge_View::trouble( $barriers, $summary );
require __DIR__ . '/totals.php';
$can_scan = ! empty( $summary->data['scanner_running'] );
if ( $can_scan ) {
	A11y_Bridge_View::show( 'action', array( 'task' => 'check', 'id' => '', 'label' => __( 'Check the whole site', 'a11y-bridge' ) ) );
}
?>
<nav class="nav-tab-wrapper" aria-label="<?php esc_attr_e( 'Barriers by status', 'a11y-bridge' ); ?>">
	<?php foreach ( $statuses as $one => $name ) : ?>
		<a href="<?php echo esc_url( A11y_Bridge_Barriers::url( array( 'status' => $one ) ) ); ?>" <?php echo $one === $status ? 'class="nav-tab nav-tab-active" aria-current="page"' : 'class="nav-tab"'; ?>><?php echo esc_html( $name ); ?></a>
	<?php endforeach; ?>
</nav>
<?php if ( $barriers->items() ) : ?>
	<ul class="a11y-bridge-list">
		<?php foreach ( $barriers->items() as $barrier ) : ?>
			<li>
				<?php require __DIR__ . '/barrier.php'; ?>
				<?php require __DIR__ . '/barrier-actions.php'; ?>
			</li>
		<?php endforeach; ?>
	</ul>
<?php elseif ( $barriers->data ) : ?>
	<p><?php esc_html_e( 'There are no barriers in this list.', 'a11y-bridge' ); ?></p>
<?php endif; ?>
<div class="a11y-bridge-actions">
	<?php if ( $paged > 1 ) : ?>
		<a class="button" href="<?php echo esc_url( A11y_Bridge_Barriers::url( array( 'status' => $status, 'paged' => $paged - 1 ) ) ); ?>"><?php esc_html_e( 'Previous page', 'a11y-bridge' ); ?></a>
	<?php endif; ?>
	<?php if ( ! empty( $barriers->data['next_cursor'] ) ) : ?>
		<a class="button" href="<?php echo esc_url( A11y_Bridge_Barriers::url( array( 'status' => $status, 'paged' => $paged + 1 ) ) ); ?>"><?php esc_html_e( 'Next page', 'a11y-bridge' ); ?></a>
	<?php endif; ?>
</div>
