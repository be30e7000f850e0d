"""Veteran plays by every idea that the Strategy page teaches, and nothing else."""

from ginrummy.ideas import IDEAS
from ginrummy.ideas.playing import move_by
from ginrummy.moves import Move
from ginrummy.view import View


def veteran(view: View) -> Move:
    return move_by(view, len(IDEAS))
