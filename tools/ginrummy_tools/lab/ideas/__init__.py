"""Measures what each idea is worth, and what each level loses to the coach."""
