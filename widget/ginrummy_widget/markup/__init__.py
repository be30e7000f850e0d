"""Markup as pure functions of state, used in the browser and at build time alike."""
