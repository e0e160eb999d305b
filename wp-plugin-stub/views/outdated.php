<?php defined( 'ABSPATH' ) || exit; ?>
<div class="notice notice-warning" id="a11y-bridge-outdated">
	<p>
		<?php echo esc_html( A11y_Bridge_View::statement_state( $statement ) ); ?>
		<a href="<?php echo esc_url( A11y_Bridge_Review::url() ); ?>"><?php esc_html_e( 'See the draft, or confirm the statement', 'a11y-bridge' ); ?></a>
	</p>
	<?php A11y_Bridge_View::trouble( $statements ); ?>
</div>
