"""Whole games: the score sheet and review, the history, and the drill on past mistakes."""
