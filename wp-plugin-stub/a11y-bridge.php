<?php
/**
 * Plugin Name:       a11y-bridge
 * Description:       Has your a11y-bridge check what you publish, shows the barriers that it finds, and reports or shows your accessibility statement.
 * Version:           0.2.0
 * Update URI:        false
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Text Domain:       a11y-bridge
 * Domain Path:       /languages
 */

defined( 'ABSPATH' ) || exit;

spl_autoload_register(
	static function ( string $class ): void {
		if ( 0 === strpos( $class, 'A11y_Bridge_' ) && is_file( $file = __DIR__ . '/includes/class-' . strtolower( strtr( $class, '_', '-' ) ) . '.php' ) ) {
			require $file;
		}
	}
);

A11y_Bridge_Upgrade::add_hooks();
A11y_Bridge_Connection::add_hooks();
A11y_Bridge_Outbox::add_hooks();
A11y_Bridge_Background::add_hooks();
A11y_Bridge_Pages::add_hooks();
A11y_Bridge_Posts::add_hooks();
A11y_Bridge_Patterns::add_hooks();
A11y_Bridge_Theme::add_hooks();
A11y_Bridge_Page_Cache::add_hooks();
A11y_Bridge_Checker::add_hooks();
A11y_Bridge_Statement::add_hooks();
A11y_Bridge_Embed::add_hooks();
A11y_Bridge_Webhook::add_hooks();
A11y_Bridge_Admin::add_hooks();
A11y_Bridge_Cache::add_hooks();
A11y_Bridge_Editor::add_hooks();
A11y_Bridge_Actions::add_hooks();
A11y_Bridge_Barriers::add_hooks();
A11y_Bridge_Review::add_hooks();

register_activation_hook( __FILE__, array( A11y_Bridge_Background::class, 'arm' ) );
register_deactivation_hook( __FILE__, array( A11y_Bridge_Background::class, 'disarm' ) );

add_action(
	'init',
	static function (): void {
		// One translation serves de_DE_formal, de_AT and de_CH too.
		if ( 0 === strpos( determine_locale(), 'de_' ) ) {
			load_textdomain( 'a11y-bridge', __DIR__ . '/languages/a11y-bridge-de_DE.mo' );
		}
	}
);
