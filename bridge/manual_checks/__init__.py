"""What people have tested by hand. The steps themselves are in `wcag.manual_checks`."""
