<?php defined( 'ABSPATH' ) || exit; ?>
<div class="a11y-bridge">
	<?php A11y_Bridge_View::trouble( $summary, $barriers, $statements ); ?>
	<?php require __DIR__ . '/totals.php'; ?>
	<?php if ( $barriers->items() ) : ?>
		<ul>
			<?php foreach ( $barriers->items() as $barrier ) : ?>
				<li>
					<span class="a11y-bridge-severity a11y-bridge-<?php echo esc_attr( $barrier['severity'] ); ?>"><?php echo esc_html( A11y_Bridge_View::severity( $barrier['severity'] ) ); ?></span>
					<a href="<?php echo esc_url( A11y_Bridge_Barriers::url() . '#a11y-bridge-' . $barrier['id'] ); ?>"><?php echo esc_html( $barrier['title'] ); ?></a>
				</li>
			<?php endforeach; ?>
		</ul>
	<?php endif; ?>
	<?php foreach ( $statements->items() as $statement ) : ?>
		<p><?php echo esc_html( ( count( $statements->items() ) > 1 ? $statement['locale'] . ': ' : '' ) . A11y_Bridge_View::statement_state( $statement ) ); ?></p>
	<?php endforeach; ?>
	<?php if ( $statements->data && ! $statements->items() ) : ?>
		<p><?php esc_html_e( 'No accessibility statement is published yet.', 'a11y-bridge' ); ?></p>
	<?php endif; ?>
	<div class="a11y-bridge-actions">
		<a class="button" href="<?php echo esc_url( A11y_Bridge_Barriers::url() ); ?>"><?php esc_html_e( 'All barriers', 'a11y-bridge' ); ?></a>
		<a class="button" href="<?php echo esc_url( A11y_Bridge_Review::url() ); ?>"><?php esc_html_e( 'Statement', 'a11y-bridge' ); ?></a>
	</div>
</div>
