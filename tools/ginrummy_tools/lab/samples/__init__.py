"""Searches self-play for the sample deals, each of which teaches one thing."""
