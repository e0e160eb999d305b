<?php defined( 'ABSPATH' ) || exit; ?>
<?php // A form with one button for A11y_Bridge_Actions. wp_nonce_field() would repeat its id in each form. ?>
<form method="post" action="<?php echo esc_url( admin_url( 'admin-post.php' ) ); ?>">
	<input type="hidden" name="action" value="<?php echo esc_attr( A11y_Bridge_Actions::ACTION ); ?>">
	<input type="hidden" name="_wpnonce" value="<?php echo esc_attr( wp_create_nonce( A11y_Bridge_Actions::ACTION ) ); ?>">
	<input type="hidden" name="task" value="<?php echo esc_attr( $task ); ?>">
	<input type="hidden" name="id" value="<?php echo esc_attr( $id ); ?>">
	<input type="hidden" name="once" value="<?php echo esc_attr( wp_generate_uuid4() ); ?>">
	<?php wp_referer_field(); ?>
	<?php
	if ( isset( $fields ) ) {
		require __DIR__ . "/$fields.php";
	}
	?>
	<button class="button"<?php echo isset( $about ) ? ' aria-describedby="' . esc_attr( $about ) . '"' : ''; ?>><?php echo esc_html( $label ); ?></button>
</form>
