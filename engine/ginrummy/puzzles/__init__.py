"""Puzzles: positions whose answer the coach is sure of."""

from ginrummy.puzzles.collection import GRADES, PUZZLES, THEMES, Puzzle, find, of_idea, of_the_day

__all__ = ["GRADES", "PUZZLES", "THEMES", "Puzzle", "find", "of_idea", "of_the_day"]
