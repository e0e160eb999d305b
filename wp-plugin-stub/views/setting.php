<?php defined( 'ABSPATH' ) || exit; ?>
<?php $id = "a11y_bridge_$name"; ?>
<tr>
	<th><label for="<?php echo esc_attr( $id ); ?>"><?php echo esc_html( $label ); ?></label></th>
	<td>
		<input id="<?php echo esc_attr( $id ); ?>" name="<?php echo esc_attr( $id ); ?>" form="a11y_bridge_settings" class="regular-text" aria-describedby="<?php echo esc_attr( $id ); ?>_hint"
			<?php if ( 'url' === $name ) : ?>
				type="text" value="<?php echo esc_attr( A11y_Bridge_Settings::get( 'url' ) ); ?>"
			<?php else : ?>
				type="password" autocomplete="new-password"
			<?php endif; ?>
			<?php disabled( A11y_Bridge_Settings::is_fixed( $name ) ); ?>>
		<p class="description" id="<?php echo esc_attr( $id ); ?>_hint">
			<?php
			if ( A11y_Bridge_Settings::is_fixed( $name ) ) {
				/* translators: %s: the name of a PHP constant */
				$hint = sprintf( __( 'Set by the constant %s.', 'a11y-bridge' ), A11y_Bridge_Settings::constant( $name ) );
			} elseif ( 'url' !== $name && A11y_Bridge_Settings::get( $name ) ) {
				$hint = __( 'Saved. Leave the field empty to keep it.', 'a11y-bridge' );
			}
			echo esc_html( $hint );
			?>
		</p>
	</td>
</tr>
