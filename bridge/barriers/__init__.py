"""A site's barriers and pages, and how each entry of its record changes them. Start reading at `apply`."""
