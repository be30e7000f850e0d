"""The coach: what each move is worth and why, from a view and nothing else."""

from ginrummy.coach.advice import MARGIN, Advice, Option, advise
from ginrummy.coach.grading import Decision, grade
from ginrummy.coach.watching import news, outs

__all__ = ["MARGIN", "Advice", "Decision", "Option", "advise", "grade", "news", "outs"]
