"""A decision from a deal that was played, asked again as often as the player likes."""

from ginrummy.language import say
from ginrummy.record import Record
from ginrummy_widget.screens.exercise.markup.sessions import retry_markup
from ginrummy_widget.screens.exercise.moves import next_move
from ginrummy_widget.screens.exercise.question import Answer, Reply
from ginrummy_widget.screens.exercise.screen import Exercise
from ginrummy_widget.screens.exercise.state import Attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page", record: Record, moves: int, ideas: int = 0) -> "Retry":
    """Asks for the move that followed that many. `ideas` is the learner's coach's, if it judges."""
    question = next_move(Record(record.play_from(moves, page.random_below)))
    question.reached = ideas
    return Retry(page, Attempt(question, say("exercise-try-again"), page.site))


class Retry(Exercise):
    def markup(self) -> str:
        return retry_markup(self.attempt, say("exercise-back-to-review"))

    def wake(self) -> None:
        super().wake()
        self.page.focus("ask", True)

    def answered(self, reply: Reply, answer: Answer) -> None:
        """The page around hears nothing: this is no exercise of its author's."""

    def key(self, key: str) -> bool:
        if super().key(key):
            return True
        if key == "Escape":
            self.page.close()
        return key == "Escape"
