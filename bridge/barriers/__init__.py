"""What is open on a site: its pages and barriers, derived from the record of its scans."""
