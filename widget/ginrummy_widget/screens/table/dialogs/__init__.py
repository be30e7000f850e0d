"""Dialogs over the table. The game waits underneath."""
