"""The service's own scans: requests, schedules, and which scan a scanner gets next."""
