"""Resetting, exporting and importing progress. The table starts without this code."""

from ginrummy.errors import GinError
from ginrummy.language import say
from ginrummy_widget.screens.table.actions.part import Part
from ginrummy_widget.storage.history_files import EXPORT_FILE, Exported, Imported


class ProgressFiles(Part):
    def ask_reset(self) -> None:
        answers = {say("progress-reset"): self._reset}
        self.ask("reset:", say("progress-ask-reset"), say("progress-reset-means"), answers)

    def ask_give_up(self) -> None:
        answers = {say("progress-delete"): self.page.store.delete_unreadable}
        self.ask("give-up:", say("progress-ask-give-up"), say("progress-give-up-means"), answers)

    def _reset(self) -> None:
        self.page.store.reset()
        self._confirm(say("progress-was-reset"))

    def export(self) -> None:
        file = Exported(self.page.store)
        self.page.download(EXPORT_FILE, file.text)
        if file.warning:
            self._confirm(file.warning)

    def import_file(self, text: str) -> None:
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
