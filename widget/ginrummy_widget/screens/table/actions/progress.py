"""The controls for progress: remembering, resetting, exporting and importing."""

from ginrummy.errors import GinError
from ginrummy.language import say
from ginrummy_widget.navigation import load
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.naming import forgetting
from ginrummy_widget.storage.settings import YES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page

FILES = "ginrummy_widget.storage.history_files"


class ProgressControls(Part):
    def __init__(self, page: "Page", state: TableState) -> None:
        super().__init__(page, state)
        self.actions = {
            "offer": self._answer_offer,
            "reset": lambda _: self.ask(
                "reset:",
                say("progress-ask-reset"),
                say("progress-reset-means"),
                {say("progress-reset"): self._reset},
            ),
            "export": lambda _: load(page, FILES, self._export),
            "rescue": lambda _: load(page, FILES, self._export),
            "give-up": lambda _: self.ask(
                "give-up:",
                say("progress-ask-give-up"),
                say("progress-give-up-means"),
                {say("progress-delete"): page.store.delete_unreadable},
            ),
        }

    def enter(self, name: str, value: str) -> None:
        if name == "import":
            load(self.page, FILES, lambda: self._import(value))
        elif name == "remember" and value == YES:
            self._remember(True)
        elif name == "remember":
            text = forgetting(self.page.store)
            self.ask(
                name,
                say("progress-ask-forget"),
                text,
                {say("progress-delete"): lambda: self._remember(False)},
            )

    def _answer_offer(self, answer: str) -> None:
        if answer == YES:
            self._remember(True)
            if self.page.store.on:
                self.tell(say("store-kept"))
        self.state.offers_to_keep = False

    def _remember(self, on: bool) -> None:
        self.state.notice = ""
        self.state.offers_to_keep = False
        self.page.store.switch(on)

    def _reset(self) -> None:
        self.page.store.reset()
        self._confirm(say("progress-was-reset"))

    def _export(self) -> None:
        from ginrummy_widget.storage.history_files import EXPORT_FILE, Exported

        file = Exported(self.page.store)
        self.page.download(EXPORT_FILE, file.text)
        if file.warning:
            self._confirm(file.warning)

    def _import(self, text: str) -> None:
        from ginrummy_widget.storage.history_files import Imported

        store = self.page.store
        try:
            file = Imported(store, text)
        except GinError as error:
            self.ask("import", say("progress-cannot-import"), error.cause, {})
            return
        answers = {
            say("progress-add"): lambda: self._imported(file.add()),
            say("progress-replace"): lambda: self._imported(file.replace()),
        }
        holds = say(
            "progress-file-holds",
            {"deals": file.tally.counts.get("deals", 0), "here": store.all_time().get("deals", 0)},
        )
        self.ask("import", say("progress-ask-import"), holds, answers)

    def _imported(self, stored: bool) -> None:
        held = self.page.store.all_time().get("deals", 0)
        self._confirm(
            say("progress-imported", {"deals": held}) if stored else say("progress-not-imported")
        )

    def _confirm(self, text: str) -> None:
        """Beside the controls, since on a phone the felt is out of sight from there."""
        self.state.confirmed = text
        self.page.say(text)
