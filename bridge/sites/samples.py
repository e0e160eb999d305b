"""How the WordPress plugin marks its samples. They try the connection, and say nothing about the site."""

SCANNER = "a11y-bridge-sample"  # a scan by it is a preview that is not compared
LOCALE_SUFFIX = "-x-sample"  # a declaration in such a locale is never in force
