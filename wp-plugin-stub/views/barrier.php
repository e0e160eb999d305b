<?php defined( 'ABSPATH' ) || exit; ?>
<p>
	<span class="a11y-bridge-severity a11y-bridge-<?php echo esc_attr( $barrier['severity'] ); ?>"><?php echo esc_html( A11y_Bridge_View::severity( $barrier['severity'] ) ); ?></span>
	<strong id="a11y-bridge-<?php echo esc_attr( $barrier['id'] ); ?>"><?php echo esc_html( $barrier['title'] ); ?></strong>
	<?php echo esc_html( $barrier['success_criteria'] ? '(WCAG ' . implode( ', ', $barrier['success_criteria'] ) . ')' : '' ); ?>
</p>
<?php if ( $barrier['affects'] || $barrier['remedy'] ) : ?>
	<p><?php echo esc_html( $barrier['affects'] . ' ' . $barrier['remedy'] ); ?></p>
<?php endif; ?>
<?php if ( $barrier['html_snippet'] || $barrier['selector'] ) : ?>
	<?php // esc_html() would leave the snippet's own entities to be decoded. ?>
	<p><code><?php echo esc_textarea( $barrier['html_snippet'] ?: $barrier['selector'] ); ?></code></p>
<?php endif; ?>
