"""Asks a position as a question, and judges the answer."""

from ginrummy.coach import Advice, grade
from ginrummy.coach.grading import FINE
from ginrummy.coach.position import Position
from ginrummy.moves import DISCARD, KNOCK, OPENING, Move
from ginrummy.view import View
from ginrummy.words import puzzles as words
from ginrummy.words.voice import YOU


class Verdict:
    """`right` explains the `best` move, and `given` the answer, unless it is that move."""

    def __init__(self, accepted: bool, cost: float, best: Move, right: str, given: str) -> None:
        self.accepted = accepted
        self.cost = cost
        self.best = best
        self.right = right
        self.given = given


def question(view: View, theme: str = "") -> str:
    """It never gives the answer away."""
    if view.phase != DISCARD:
        key = "opening" if view.phase == OPENING else "forced" if view.must_draw else "draw"
    elif [move for move in view.legal_moves() if move.kind == KNOCK]:
        key = "knock"
    else:
        key = "safe" if theme == "safe" else "discard"
    return YOU.say([words.QUESTIONS[key]], {"card": view.upcard})


def clues(view: View) -> list[str]:
    """What has happened in the open that bears on the decision."""
    reading = Position(view).reading
    found = [("known", view.known), ("thrown", reading.thrown), ("passed", reading.passed)]
    lines = [YOU.say([words.CLUES[key]], {"cards": cards}) for key, cards in found if cards]
    return [*lines, YOU.say([words.CLUES["stock"]], {"stock": view.stock})]


def judge(view: View, move: Move) -> Verdict:
    """Accepts every answer within the coach's margin of the best."""
    advice = Advice(view)
    decision = grade(view, move, advice)
    accepted = decision.grade == FINE
    right = words.solution(advice.best, advice.voice)
    if decision.option is advice.best:
        given = "" if accepted else decision.reason
    else:
        given = words.answer(decision.option, decision.cost, accepted, advice.voice)
    return Verdict(accepted, decision.cost, advice.best.move, right, given)
