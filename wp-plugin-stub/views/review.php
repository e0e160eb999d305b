<?php defined( 'ABSPATH' ) || exit; ?>
<?php A11y_Bridge_View::trouble( $statements, ...array_values( $drafts ) ); ?>
<?php if ( $statements->data && ! $statements->items() ) : ?>
	<p><?php esc_html_e( 'No accessibility statement is published yet.', 'a11y-bridge' ); ?></p>
<?php endif; ?>
<?php foreach ( $statements->items() as $statement ) : ?>
	<?php
	$edit_link = A11y_Bridge_Site::edit_link( $statement['public_url'] );
	$criteria  = A11y_Bridge_View::unstated_criteria( $statement );

	$can_be_confirmed = $criteria || in_array( $statement['outdated_reason'], array( 'manual', 'review_due' ), true );
	?>
	<?php /* translators: 1: a version number, 2: a locale such as de-DE */ ?>
	<h2><?php echo esc_html( sprintf( __( 'Version %1$d (%2$s)', 'a11y-bridge' ), $statement['version'], $statement['locale'] ) ); ?></h2>
	<p><?php echo esc_html( A11y_Bridge_View::statement_state( $statement ) ); ?></p>
	<?php if ( $edit_link ) : ?>
		<p><a class="button" href="<?php echo esc_url( $edit_link ); ?>"><?php esc_html_e( 'Edit the statement', 'a11y-bridge' ); ?></a></p>
	<?php endif; ?>
	<?php if ( $criteria && 'full' === $statement['conformance_status'] ) : ?>
		<p><?php esc_html_e( 'The statement claims full conformance. Fix the barriers, or change the claim.', 'a11y-bridge' ); ?></p>
	<?php elseif ( $can_be_confirmed && A11y_Bridge_Actions::is_allowed( 'confirm' ) ) : ?>
		<?php A11y_Bridge_View::show( 'action', array( 'task' => 'confirm', 'id' => $statement['id'], 'fields' => 'confirmation-fields', 'criteria' => $criteria, 'label' => __( 'Confirm the statement', 'a11y-bridge' ) ) ); ?>
	<?php elseif ( $can_be_confirmed ) : ?>
		<p><?php esc_html_e( 'If the text is still true, an administrator can confirm it here.', 'a11y-bridge' ); ?></p>
	<?php endif; ?>
<?php endforeach; ?>
<?php foreach ( array_filter( $drafts, fn( $draft ) => $draft->data ) as $language => $draft ) : ?>
	<h2><label for="a11y-bridge-draft-<?php echo esc_attr( $language ); ?>"><?php esc_html_e( 'Draft of the section on content that is not accessible', 'a11y-bridge' ); ?></label></h2>
	<p><?php esc_html_e( 'Paste it into the statement; the block editor formats it. It names each failed criterion.', 'a11y-bridge' ); ?></p>
	<textarea id="a11y-bridge-draft-<?php echo esc_attr( $language ); ?>" lang="<?php echo esc_attr( $language ); ?>" class="large-text" rows="16" readonly><?php echo esc_textarea( $draft->data['markdown'] ); ?></textarea>
<?php endforeach; ?>
