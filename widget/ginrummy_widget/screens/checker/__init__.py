"""The hand checker, for people at a real table."""
