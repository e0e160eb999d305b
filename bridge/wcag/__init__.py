"""What rules and success criteria mean, in plain words. Pure."""
