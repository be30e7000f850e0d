"""A deal, one step at a time: watched, read or reviewed."""
