"""The `scanner` process: takes jobs from Redis and reports through the API. It has no database connection."""
