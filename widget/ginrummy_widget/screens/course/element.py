"""`<gin-course>`. With `lesson`, it ticks that lesson when a deal on its page ends."""

from ginrummy.errors import MalformedError
from ginrummy.ideas import find
from ginrummy_widget.markup.remembering import offer
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.course import markup
from ginrummy_widget.screens.course.lessons import Standing, lesson_named
from ginrummy_widget.storage.progress import FINISHED
from ginrummy_widget.storage.settings import IDEAS, YES
from ginrummy_widget.words import course as words
from ginrummy_widget.words.remembering import KEPT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> "Course":
    if not page.site:
        raise MalformedError(words.NO_SITE)
    named = page.attribute("lesson")
    return Course(page, "" if named is None else lesson_named(named))


class Course(Screen):
    def __init__(self, page: "Page", here: str) -> None:
        super().__init__(page)
        self.here = here
        page.memory.sync()
        # The list always has the offer once there is a tick to lose. A lesson makes it only once.
        self.offering = not here and bool(self.standing().finished)
        if here:
            page.listen("gin-deal-end", lambda detail: self.finish())

    def standing(self) -> Standing:
        return Standing(self.page.site, self.here, self.page.memory.all_time())

    def finish(self) -> None:
        memory, idea = self.page.memory, find(self.here)
        if self.here in self.standing().finished:
            return
        memory.count({FINISHED + self.here: 1})
        if idea is not None and idea.number > int(IDEAS.of(memory.settings)):
            memory.choose(IDEAS.name, str(idea.number))
        self.offering = memory.should_offer()
        self.page.say(words.LESSON_FINISHED)

    def act(self, action: str, value: str) -> None:
        self.offering = False
        if value == YES:
            self.page.memory.switch(True)
            self.page.say(self.page.memory.problem() or KEPT)

    def storage_changed(self) -> None:
        self.page.memory.sync()

    def markup(self) -> str:
        memory = self.page.memory
        asking = offer(words.KEEP_TICKS) if self.offering and not memory.on else ""
        return markup.course(self.standing(), asking, memory.problem())
