"""The controls for progress: remembering, resetting, exporting and importing."""

from ginrummy.errors import GinError
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.screens.table.dialogs.sheet import Confirmation
from ginrummy_widget.screens.table.ledger import Ledger
from ginrummy_widget.storage.progress import added
from ginrummy_widget.storage.settings import YES
from ginrummy_widget.words.remembering import RESCUE_FILE
from ginrummy_widget.words.table import progress as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.table.dialogs.sheet import Answers


class ProgressControls(Part):
    def __init__(self, ledger: Ledger) -> None:
        page = ledger.page
        super().__init__(page, ledger.state)
        self._ledger = ledger
        self.actions = {
            "reset": lambda _: self._ask(
                "reset:", words.ASK_RESET, words.RESET_MEANS, {words.RESET: page.memory.reset}
            ),
            "export": lambda _: page.download(words.EXPORT_FILE, page.memory.exported()),
            "rescue": lambda _: page.download(RESCUE_FILE, page.memory.unreadable_text()),
            "give-up": lambda _: self._give_up(),
        }

    def enter(self, name: str, value: str) -> None:
        if name == "remember":
            self._remember(value == YES)
        elif name == "import":
            self._import(value)

    def _remember(self, on: bool) -> None:
        self.state.notice = self._ledger.warned = ""
        self.page.memory.switch(on)
        self._ledger.save()

    def _import(self, text: str) -> None:
        memory = self.page.memory
        try:
            counts = memory.read_export(text)
        except GinError as error:
            self._ask("import", words.CANNOT_IMPORT, words.not_progress(error.cause), {})
            return
        answers = {
            words.ADD: lambda: memory.replace(added(memory.all_time(), counts)),
            words.REPLACE: lambda: memory.replace(counts),
        }
        holds = words.file_holds(counts.get("deals", 0), memory.all_time().get("deals", 0))
        self._ask("import", words.ASK_IMPORT, holds, answers)

    def _give_up(self) -> None:
        self.page.memory.give_up_unreadable()
        self._ledger.save()

    def _ask(self, opener: str, title: str, text: str, answers: "Answers") -> None:
        self.page.open(Confirmation(self.page, self.state, opener, title, text, answers))
