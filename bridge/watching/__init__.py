"""Watching over many sites: which need attention, and what people are told about them."""
