"""The names of the puzzles' themes and grades."""

from ginrummy.language import say


def theme_name(theme: str) -> str:
    return say(f"puzzle-theme-{theme}")


def grade_name(grade: int) -> str:
    return say(f"puzzle-grade-{grade}")
