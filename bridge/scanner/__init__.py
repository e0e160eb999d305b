"""Finds a site's pages and runs axe-core on them in Chromium. It needs no database and no service."""
