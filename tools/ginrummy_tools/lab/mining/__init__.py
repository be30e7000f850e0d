"""Mines the puzzles from self-play."""
