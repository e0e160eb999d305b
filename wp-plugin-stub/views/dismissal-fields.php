<?php defined( 'ABSPATH' ) || exit; ?>
<fieldset>
	<legend><?php esc_html_e( 'Why should it be dismissed?', 'a11y-bridge' ); ?></legend>
	<?php foreach ( A11y_Bridge_View::dismissal_reasons() as $reason => $words ) : ?>
		<label><input type="radio" name="reason" value="<?php echo esc_attr( $reason ); ?>" required> <?php echo esc_html( $words ); ?></label>
	<?php endforeach; ?>
</fieldset>
<label><?php esc_html_e( 'Note (optional)', 'a11y-bridge' ); ?> <input type="text" name="note" maxlength="2000" class="large-text"></label>
