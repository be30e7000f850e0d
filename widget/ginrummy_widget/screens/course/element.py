"""`<gin-course>`. With `lesson`, it ticks that lesson when a deal on its page ends."""

from ginrummy.errors import malformed
from ginrummy.ideas import find
from ginrummy.language import say
from ginrummy_widget.markup.remembering import offer
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.course import markup
from ginrummy_widget.screens.course.lessons import Standing, lesson_named
from ginrummy_widget.storage.progress import FINISHED
from ginrummy_widget.storage.settings import IDEAS, YES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> "Course":
    if not page.site:
        raise malformed("course-no-site")
    named = page.attribute("lesson")
    return Course(page, "" if named is None else lesson_named(named))


class Course(Screen):
    def __init__(self, page: "Page", here: str) -> None:
        super().__init__(page)
        self.here = here
        # The list always has the offer once there is a tick to lose. A lesson makes it only once.
        self.offering = not here and bool(self.standing().finished)
        if here:
            page.listen("gin-deal-end", lambda detail: self.finish())

    def standing(self) -> Standing:
        return Standing(self.page.site, self.here, self.page.store.all_time())

    def finish(self) -> None:
        store, idea = self.page.store, find(self.here)
        if self.here in self.standing().finished:
            return
        store.count({FINISHED + self.here: 1})
        if idea is not None and idea.number > int(IDEAS.of(store.settings)):
            store.choose(IDEAS.name, str(idea.number))
        self.offering = store.should_offer()
        self.page.say(say("course-lesson-finished"))

    def act(self, action: str, value: str) -> None:
        self.offering = False
        if value == YES:
            self.page.store.switch(True)
            self.page.say(self.page.store.problem() or say("store-kept"))

    def markup(self) -> str:
        store = self.page.store
        asking = offer(say("course-keep-ticks")) if self.offering and not store.on else ""
        return markup.course(self.standing(), asking, store.problem())
