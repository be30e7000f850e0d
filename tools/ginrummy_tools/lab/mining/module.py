"""Writes the module that holds the puzzles."""

from ginrummy_tools.lab.mining.puzzles import Candidate

TEXT = '''"""Written by `ginrummy puzzles --seed {seed} --deals {deals} --each {each}`.

A row is a puzzle's theme, grade, answer, idea, lead and link.
"""

# ruff: noqa: E501
ROWS = """
{rows}"""
'''


def module_text(puzzles: list[Candidate], seed: int, deals: int, each: int) -> str:
    rows = "".join(puzzle.row() + "\n" for puzzle in puzzles)
    return TEXT.format(seed=seed, deals=deals, each=each, rows=rows)
