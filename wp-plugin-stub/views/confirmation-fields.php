<?php defined( 'ABSPATH' ) || exit; ?>
<input type="hidden" name="criteria" value="<?php echo esc_attr( implode( ',', $criteria ) ); ?>">
<label>
	<input type="checkbox" required>
	<?php
	/* translators: %s: WCAG success criteria, such as 1.1.1, 2.4.4 */
	echo esc_html( $criteria ? sprintf( __( 'I have read the statement, and it covers the barriers under %s.', 'a11y-bridge' ), implode( ', ', $criteria ) ) : __( 'I have read the statement, and it is still true.', 'a11y-bridge' ) );
	?>
</label>
