"""The coach's opinion of the answers to one position."""

from ginrummy.coach import Advice
from ginrummy.moves import Move
from ginrummy.puzzles import judge
from ginrummy.view import View


class Judge:
    def __init__(self, view: View, idea: str | None = None) -> None:
        self.view = view

    def best(self) -> Move:
        return Advice(self.view).best.move

    def is_best(self, move: Move) -> bool:
        return move.same_choice(self.best())

    def accepts(self, move: Move) -> bool:
        return judge(self.view, move).accepted

    def against(self, move: Move) -> str:
        return judge(self.view, move).given

    def in_favour(self, move: Move) -> list[str]:
        verdict = judge(self.view, move)
        return [verdict.given, verdict.right]
