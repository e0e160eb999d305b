<?php
/**
 * The words of the panel's scripts.
 */

defined( 'ABSPATH' ) || exit;

return array(
	'title'       => __( 'Accessibility', 'a11y-bridge' ),
	'loading'     => __( 'Loading…', 'a11y-bridge' ),
	'failed'      => __( 'This panel could not be refreshed. Save your work, and reload the page.', 'a11y-bridge' ),
	'check'       => __( 'Check again', 'a11y-bridge' ),
	'allBarriers' => __( 'All barriers', 'a11y-bridge' ),
	'yes'         => __( 'Yes', 'a11y-bridge' ),
	'no'          => __( 'No', 'a11y-bridge' ),
	'undo'        => __( 'Undo', 'a11y-bridge' ),
	'remedy'      => __( 'How to fix it', 'a11y-bridge' ),
	'picture'     => __( 'Part of the page, with the element outlined', 'a11y-bridge' ),
	'select'      => __( 'Select the block', 'a11y-bridge' ),
	'show'        => __( 'Show the list', 'a11y-bridge' ),
	'notScanned'  => __( 'Accessibility: this page could not be scanned.', 'a11y-bridge' ),
	/* translators: %s: the titles of up to three barriers, or questions */
	'notice'      => __( 'Accessibility of this page: %s', 'a11y-bridge' ),
	/* translators: %s: the label of one of the editor's controls */
	'control'     => __( 'Fix it with “%s”.', 'a11y-bridge' ),
	/* translators: %s: the label of one of the editor's controls */
	'controlIfSo' => __( 'If so, fix it with “%s”.', 'a11y-bridge' ),
	'inPattern'   => __( 'It is in a pattern or template part: choose to edit that first.', 'a11y-bridge' ),
	/* translators: 1: the present contrast ratio, 2: the required one */
	'contrast'    => __( 'The contrast is %1$s:1, and must be %2$s:1.', 'a11y-bridge' ),
	/* translators: %s: a colour such as #595959 */
	'passing'     => __( 'The nearest text colour that passes is %s.', 'a11y-bridge' ),
	'hints'       => array(
		'intro'            => __( 'You can publish all the same. The page is scanned afterwards.', 'a11y-bridge' ),
		'image-alt-empty'  => __( 'An image has no alternative text.', 'a11y-bridge' ),
		'table-no-headers' => __( 'A table has no header row.', 'a11y-bridge' ),
		'video-caption'    => __( 'A video has no captions.', 'a11y-bridge' ),
	),
);
