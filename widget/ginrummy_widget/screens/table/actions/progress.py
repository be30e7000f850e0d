"""The controls for progress: remembering, resetting, exporting and importing."""

from ginrummy.errors import GinError
from ginrummy.language import say
from ginrummy_widget.navigation import load
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.ledger import Ledger
from ginrummy_widget.storage.settings import YES
from ginrummy_widget.words import remembering as remembering_words

FILES = "ginrummy_widget.storage.history_files"


class ProgressControls(Part):
    def __init__(self, ledger: Ledger) -> None:
        page, memory = ledger.page, ledger.page.memory
        super().__init__(page, ledger.state)
        self._ledger = ledger
        self.actions = {
            "offer": self._answer_offer,
            "reset": lambda _: self.ask(
                "reset:",
                say("progress-ask-reset"),
                say("progress-reset-means"),
                {say("progress-reset"): self._reset},
            ),
            "export": lambda _: load(page, FILES, self._export),
            "rescue": lambda _: page.download(
                remembering_words.RESCUE_FILE, memory.unreadable_text()
            ),
            "give-up": lambda _: self.ask(
                "give-up:",
                say("progress-ask-give-up"),
                say("progress-give-up-means"),
                {say("progress-delete"): self._give_up},
            ),
        }

    def enter(self, name: str, value: str) -> None:
        if name == "import":
            load(self.page, FILES, lambda: self._import(value))
        elif name == "remember" and value == YES:
            self._remember(True)
        elif name == "remember":
            text = say(
                "progress-forget-means", {"deals": self.page.memory.all_time().get("deals", 0)}
            )
            self.ask(
                name,
                say("progress-ask-forget"),
                text,
                {say("progress-delete"): lambda: self._remember(False)},
            )

    def _answer_offer(self, answer: str) -> None:
        if answer == YES:
            self._remember(True)
            if self.page.memory.on:
                self.tell(remembering_words.KEPT)
        self.state.offering = False

    def _remember(self, on: bool) -> None:
        self.state.notice = self._ledger.warned = ""
        self.state.offering = False
        self.page.memory.switch(on)
        self._ledger.save(False)

    def _reset(self) -> None:
        self.page.memory.reset()
        self._confirm(say("progress-was-reset"))

    def _export(self) -> None:
        from ginrummy_widget.storage.history_files import EXPORT_FILE, exported

        self.page.download(EXPORT_FILE, exported(self.page.memory, self.page.random_below))

    def _import(self, text: str) -> None:
        from ginrummy_widget.storage.history_files import Imported

        memory = self.page.memory
        try:
            file = Imported(memory, text)
        except GinError as error:
            self.ask(
                "import",
                say("progress-cannot-import"),
                say("progress-not-progress", {"cause": error.cause}),
                {},
            )
            return
        answers = {
            say("progress-add"): lambda: self._take_in(file.add()),
            say("progress-replace"): lambda: self._take_in(file.replace()),
        }
        holds = say(
            "progress-file-holds",
            {"deals": file.counts.get("deals", 0), "here": memory.all_time().get("deals", 0)},
        )
        self.ask("import", say("progress-ask-import"), holds, answers)

    def _take_in(self, stored: bool) -> None:
        held = self.page.memory.all_time().get("deals", 0)
        self._confirm(
            say("progress-imported", {"deals": held}) if stored else say("progress-not-imported")
        )

    def _give_up(self) -> None:
        self.page.memory.give_up_unreadable()
        self._ledger.save(False)

    def _confirm(self, text: str) -> None:
        """Beside the controls, since on a phone the felt is out of sight from there."""
        self.state.confirmed = text
        self.page.say(text)
