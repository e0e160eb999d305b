"""Subscriptions: where each sends to, what it wants to hear, its secrets and its state."""
