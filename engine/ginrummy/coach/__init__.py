"""The coach: what each move is worth and why, from a view and nothing else."""

from ginrummy.coach.advice import Advice, Option, advise
from ginrummy.coach.grading import Decision, grade
from ginrummy.coach.voices import FULL, Voice, learner

__all__ = [
    "FULL",
    "Voice",
    "learner",
    "Advice",
    "Decision",
    "Option",
    "advise",
    "grade",
]
