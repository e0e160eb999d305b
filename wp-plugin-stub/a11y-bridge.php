<?php
/**
 * Plugin Name:       a11y-bridge
 * Description:       Has your a11y-bridge check what you publish, shows the barriers that it finds, and reports your accessibility statement.
 * Version:           0.2.0
 * Update URI:        false
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Text Domain:       a11y-bridge
 * Domain Path:       /languages
 */

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/includes/class-a11y-bridge-settings.php';
require_once __DIR__ . '/includes/class-a11y-bridge-client.php';
require_once __DIR__ . '/includes/class-a11y-bridge-outbox.php';
require_once __DIR__ . '/includes/class-a11y-bridge-connection.php';
require_once __DIR__ . '/includes/class-a11y-bridge-sender.php';
require_once __DIR__ . '/includes/class-a11y-bridge-background.php';
require_once __DIR__ . '/includes/class-a11y-bridge-changes.php';
require_once __DIR__ . '/includes/class-a11y-bridge-sync.php';
require_once __DIR__ . '/includes/class-a11y-bridge-pages.php';
require_once __DIR__ . '/includes/class-a11y-bridge-posts.php';
require_once __DIR__ . '/includes/class-a11y-bridge-theme.php';
require_once __DIR__ . '/includes/class-a11y-bridge-checker.php';
require_once __DIR__ . '/includes/class-a11y-bridge-checker-dismissals.php';
require_once __DIR__ . '/includes/class-a11y-bridge-visitor-view.php';
require_once __DIR__ . '/includes/class-a11y-bridge-statement.php';
require_once __DIR__ . '/includes/class-a11y-bridge-webhook.php';
require_once __DIR__ . '/includes/class-a11y-bridge-samples.php';
require_once __DIR__ . '/includes/class-a11y-bridge-admin.php';
require_once __DIR__ . '/includes/class-a11y-bridge-reading.php';
require_once __DIR__ . '/includes/class-a11y-bridge-cache.php';
require_once __DIR__ . '/includes/class-a11y-bridge-site.php';
require_once __DIR__ . '/includes/class-a11y-bridge-view.php';
require_once __DIR__ . '/includes/class-a11y-bridge-origin.php';
require_once __DIR__ . '/includes/class-a11y-bridge-editor.php';
require_once __DIR__ . '/includes/class-a11y-bridge-actions.php';
require_once __DIR__ . '/includes/class-a11y-bridge-barriers.php';
require_once __DIR__ . '/includes/class-a11y-bridge-review.php';

A11y_Bridge_Connection::add_hooks();
A11y_Bridge_Outbox::add_hooks();
A11y_Bridge_Background::add_hooks();
A11y_Bridge_Sync::add_hooks();
A11y_Bridge_Pages::add_hooks();
A11y_Bridge_Posts::add_hooks();
A11y_Bridge_Theme::add_hooks();
A11y_Bridge_Checker::add_hooks();
A11y_Bridge_Statement::add_hooks();
A11y_Bridge_Webhook::add_hooks();
A11y_Bridge_Admin::add_hooks();
A11y_Bridge_Cache::add_hooks();
A11y_Bridge_Editor::add_hooks();
A11y_Bridge_Actions::add_hooks();
A11y_Bridge_Barriers::add_hooks();
A11y_Bridge_Review::add_hooks();

register_activation_hook( __FILE__, array( A11y_Bridge_Outbox::class, 'arm' ) );
register_deactivation_hook( __FILE__, array( A11y_Bridge_Outbox::class, 'disarm' ) );

add_action(
	'init',
	static function (): void {
		// One translation serves de_DE_formal, de_AT and de_CH too.
		if ( 0 === strpos( determine_locale(), 'de_' ) ) {
			load_textdomain( 'a11y-bridge', __DIR__ . '/languages/a11y-bridge-de_DE.mo' );
		}
	}
);
