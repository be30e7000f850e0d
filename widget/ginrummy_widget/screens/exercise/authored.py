"""`<gin-exercise>`: a question in its author's own words."""

from ginrummy.errors import malformed
from ginrummy_widget.screens.exercise.lines import Lines
from ginrummy_widget.screens.exercise.reading import read_exercise
from ginrummy_widget.screens.exercise.screen import Exercise
from ginrummy_widget.screens.exercise.state import Attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> Exercise:
    text = page.attribute("text") or page.child_record()
    if text is None:
        raise malformed("authoring-no-text")
    question = read_exercise(Lines(text))
    if page.site and page.address().startswith(page.site + "learn/"):
        question.idea = None  # a lesson's exercise would lead to that lesson, or ahead of it
    return Exercise(page, Attempt(question, site=page.site))
