"""Writes the module that holds the puzzles."""

from ginrummy.puzzles import Puzzle
from ginrummy_tools.lab.mining.puzzles import Candidate

TEXT = '''"""Written by `ginrummy puzzles --seed {seed} --deals {deals} --each {each}`.

A row is a puzzle's theme, grade, answer, idea, lead and link. The retired ones are no longer
offered, but a page may still name them.
"""

# ruff: noqa: E501
ROWS = """
{rows}"""
RETIRED = """
{retired}"""
'''


def module_text(
    puzzles: list[Candidate], published: list[Puzzle], seed: int, deals: int, each: int
) -> str:
    kept = {puzzle.link for puzzle in puzzles}
    rows = "".join(puzzle.row() + "\n" for puzzle in puzzles)
    retired = "".join(puzzle.row + "\n" for puzzle in published if puzzle.link not in kept)
    return TEXT.format(seed=seed, deals=deals, each=each, rows=rows, retired=retired)
