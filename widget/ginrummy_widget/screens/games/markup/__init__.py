"""Markup for a game and for the history, from plain state."""
