"""The controls for progress: remembering, resetting, exporting and importing."""

from ginrummy.errors import GinError
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.ledger import Ledger
from ginrummy_widget.storage.progress import added
from ginrummy_widget.storage.settings import YES
from ginrummy_widget.words import remembering as remembering_words
from ginrummy_widget.words.table import progress as words


class ProgressControls(Part):
    def __init__(self, ledger: Ledger) -> None:
        page, memory = ledger.page, ledger.page.memory
        super().__init__(page, ledger.state)
        self._ledger = ledger
        self.actions = {
            "offer": self._answer_offer,
            "reset": lambda _: self.ask(
                "reset:", words.ASK_RESET, words.RESET_MEANS, {words.RESET: self._reset}
            ),
            "export": lambda _: page.download(words.EXPORT_FILE, memory.exported()),
            "rescue": lambda _: page.download(
                remembering_words.RESCUE_FILE, memory.unreadable_text()
            ),
            "give-up": lambda _: self.ask(
                "give-up:", words.ASK_GIVE_UP, words.GIVE_UP_MEANS, {words.DELETE: self._give_up}
            ),
        }

    def enter(self, name: str, value: str) -> None:
        if name == "import":
            self._import(value)
        elif name == "remember" and value == YES:
            self._remember(True)
        elif name == "remember":
            text = words.forgetting(self.page.memory.all_time().get("deals", 0))
            self.ask(name, words.ASK_FORGET, text, {words.DELETE: lambda: self._remember(False)})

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
        self._confirm(words.WAS_RESET)

    def _import(self, text: str) -> None:
        memory = self.page.memory
        try:
            counts = memory.read_export(text)
        except GinError as error:
            self.ask("import", words.CANNOT_IMPORT, words.not_progress(error.cause), {})
            return
        answers = {
            words.ADD: lambda: self._take_in(added(memory.all_time(), counts)),
            words.REPLACE: lambda: self._take_in(counts),
        }
        holds = words.file_holds(counts.get("deals", 0), memory.all_time().get("deals", 0))
        self.ask("import", words.ASK_IMPORT, holds, answers)

    def _take_in(self, counts: dict[str, int]) -> None:
        stored = self.page.memory.replace(counts)
        self._confirm(words.imported(counts.get("deals", 0)) if stored else words.NOT_IMPORTED)

    def _give_up(self) -> None:
        self.page.memory.give_up_unreadable()
        self._ledger.save(False)

    def _confirm(self, text: str) -> None:
        """Beside the controls, since on a phone the felt is out of sight from there."""
        self.state.confirmed = text
        self.page.say(text)
