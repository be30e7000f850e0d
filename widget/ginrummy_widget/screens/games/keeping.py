"""The history page's controls for keeping, deleting, exporting and importing."""

from ginrummy.errors import GinError
from ginrummy.language import say
from ginrummy_widget.screens.games.overview import Overview, Question
from ginrummy_widget.storage.history_files import EXPORT_FILE, Exported, Imported
from ginrummy_widget.storage.naming import forgetting
from ginrummy_widget.storage.settings import YES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


class Keeping:
    def __init__(self, page: "Page", overview: Overview) -> None:
        self.page = page
        self.overview = overview
        self._file: Imported | None = None

    def enter(self, name: str, value: str) -> None:
        store = self.page.store
        held = store.all_time().get("deals", 0)
        self.overview.question, self.overview.notice = None, ""
        if name == "remember" and value == YES:
            store.switch(True)
        elif name == "remember":
            self._ask(forgetting(store), {say("progress-delete"): "forget"})
        elif name == "import":
            try:
                self._file = Imported(store, value)
            except GinError as error:
                self._tell(error.cause)
                return
            holds = say(
                "progress-file-holds",
                {"deals": self._file.tally.counts.get("deals", 0), "here": held},
            )
            self._ask(holds, {say("progress-add"): "add", say("progress-replace"): "replace"})

    def act(self, action: str, value: str) -> None:
        self.overview.question, self.overview.notice = None, ""
        if action in ("export", "rescue"):
            self._export()
        elif action == "give-up":
            self._ask(
                say("progress-ask-give-up") + " " + say("progress-give-up-means"),
                {say("progress-delete"): "give-up"},
            )
        elif action == "confirm":
            self._confirmed(value)
            self.page.focus("remember")

    def _export(self) -> None:
        file = Exported(self.page.store)
        self.page.download(EXPORT_FILE, file.text)
        if file.warning:
            self._tell(file.warning)

    def _confirmed(self, answer: str) -> None:
        store, file, self._file = self.page.store, self._file, None
        if answer == "forget":
            store.switch(False)
        elif answer == "give-up":
            store.delete_unreadable()
        elif answer and file is not None:
            stored = file.add() if answer == "add" else file.replace()
            held = store.all_time().get("deals", 0)
            self._tell(
                say("progress-imported", {"deals": held})
                if stored
                else say("progress-not-imported")
            )

    def _ask(self, text: str, answers: dict[str, str]) -> None:
        self.overview.question = Question(text, answers)
        self.page.say(text)
        self.page.focus("confirm:", True)

    def _tell(self, text: str) -> None:
        self.overview.notice = text
        self.page.say(text)
