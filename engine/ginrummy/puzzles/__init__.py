"""Puzzles: positions with one clearly best move. Any unfinished record can be asked as one."""

from ginrummy.puzzles.collection import GRADES, PUZZLES, THEMES, Puzzle, find, of_the_day
from ginrummy.puzzles.judging import Verdict, clues, judge, question

__all__ = [
    "GRADES",
    "PUZZLES",
    "THEMES",
    "Puzzle",
    "Verdict",
    "clues",
    "find",
    "judge",
    "of_the_day",
    "question",
]
