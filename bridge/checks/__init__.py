"""Our own checks, beside axe-core's rules. Each is a script, and beside it a file with its texts and its examples."""
