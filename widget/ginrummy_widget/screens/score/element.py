"""`<gin-score>`. The first on a page follows the address: `#pad=…` is a whole pad, and
`#showdown=knock.7.19&rules=…` a deal from the hand checker, which waits for its knocker's name."""

from ginrummy.errors import GinError
from ginrummy.moves import BOTH, SOUTH
from ginrummy.rules import STANDARD, Rules, read_rules, whole_number
from ginrummy.scorepad import ENDINGS, Entry, ScorePad
from ginrummy.scorepad.link import read_pad, write_pad
from ginrummy.scoring import VOID
from ginrummy_widget.attributes import own_rules
from ginrummy_widget.fragment import fields
from ginrummy_widget.rules_form import RulesForm
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.score.markup import NOBODY, pad_markup, told
from ginrummy_widget.screens.score.shelf import Shelf
from ginrummy_widget.screens.score.state import Draft, PadState, Question, fresh_draft
from ginrummy_widget.storage.settings import YES
from ginrummy_widget.words import score as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page

_ENDINGS = {str(ending): ending for ending in ENDINGS}


def make_screen(page: "Page") -> "Scoring":
    return Scoring(page, own_rules(page) or STANDARD)


class Scoring(Screen):
    def __init__(self, page: "Page", rules: Rules) -> None:
        super().__init__(page)
        self.shelf = Shelf(page.memory, page.place())
        self.follows = page.is_first()
        self.declined = False
        self.shown = PadState(self.shelf.found() or ScorePad(None, rules, SOUTH))
        self.address_changed()

    def markup(self) -> str:
        shown, memory = self.shown, self.page.memory
        shown.can_link = self.follows or bool(self.page.site)
        shown.offering = bool(shown.pad.entries) and not (memory.on or self.declined)
        shown.not_kept = memory.problem()
        return pad_markup(shown)

    def address_changed(self) -> None:
        given = fields(self.page.fragment()) if self.follows else {}
        try:
            if "pad" in given:
                self._open(read_pad(self.page.fragment()))
            elif "showdown" in given:
                self._take_showdown(given)
        except GinError as error:
            self.shown.problem = words.problem(error.cause)

    def storage_changed(self) -> None:
        stored = self.shelf.stored()
        if stored is None or write_pad(stored) == write_pad(self.shown.pad):
            self.shelf.put(self.shown.pad)  # keeping may just have been switched on, or off
        else:
            self._replace(stored)

    def enter(self, name: str, value: str) -> None:
        shown, pad = self.shown, self.shown.pad
        shown.problem = ""
        if name in ("count-0", "count-1"):
            shown.draft.counts[int(name[-1])] = value
        elif name == "doubled":
            shown.draft.doubled = value == YES
        elif name in ("name-0", "name-1"):
            shown.names[int(name[-1])] = value
            self._set_up(pad.rules, pad.first_dealer, pad.hollywood)
        elif name == "first-dealer":
            self._set_up(pad.rules, int(value), pad.hollywood)
        elif name == "hollywood":
            self._set_up(pad.rules, pad.first_dealer, value == YES)
        else:
            shown.form.enter(name, value)
            try:
                rules = shown.form.rules()
            except GinError as error:
                shown.rules_problem = error.cause
                return
            self._set_up(rules, pad.first_dealer, pad.hollywood)

    def act(self, action: str, value: str) -> None:
        shown, pad, draft = self.shown, self.shown.pad, self.shown.draft
        shown.problem = ""
        if action == "who":
            self._name_knocker(value)
        elif action == "how":
            draft.ending = _ENDINGS[value]
        elif action == "write":
            self._write()
        elif action == "correct":
            shown.draft = Draft(pad.entries[int(value) - 1], int(value))
            self.page.focus("entry", True)
        elif action == "remove" and draft.number is not None:
            self._change(pad.without(draft.number))
            shown.draft = fresh_draft(pad)
        elif action == "cancel":
            shown.draft, shown.question = fresh_draft(pad), None
            self._change(pad)
        elif action == "new-pad":
            empty = ScorePad(pad.names, pad.rules, pad.dealer, pad.hollywood)
            self._ask(Question(words.ASK_NEW, words.START_AFRESH, empty))
        elif action == "replace" and shown.question is not None:
            self._replace(shown.question.other)
        elif action == "copy-link":
            address = self.page.address() if self.follows else self.page.site + "score/"
            shown.clipboard.copy(self.page, words.LINK, f"{address}#{write_pad(pad)}")
        elif action == "print":
            self.page.print()
        elif action == "offer":
            self._answer_offer(value == YES)

    def _name_knocker(self, who: str) -> None:
        draft = self.shown.draft
        if who == NOBODY:
            draft.ending, draft.knocker = VOID, None
            return
        draft.knocker = BOTH[int(who)]
        if draft.ending == VOID:
            draft.ending = fresh_draft(self.shown.pad).ending

    def _write(self) -> None:
        shown = self.shown
        try:
            written = shown.draft.written_in(shown.pad)
        except GinError as error:
            shown.problem = words.problem(error.cause)
            self.page.say(shown.problem)
            return
        self._change(written)
        shown.draft = fresh_draft(written)
        self.page.moved()
        self.page.say(told(written))
        self.page.focus("entry")

    def _set_up(self, rules: Rules, first_dealer: int, hollywood: bool) -> None:
        """Scores the same deals anew, unless one of them would be impossible."""
        shown = self.shown
        try:
            pad = ScorePad(shown.names, rules, BOTH[first_dealer], hollywood, shown.pad.entries)
        except GinError as error:
            shown.rules_problem = words.problem(error.cause, error.line)
            return
        if rules != shown.pad.rules and shown.draft.number is None:
            shown.draft.ending = fresh_draft(pad).ending
        shown.rules_problem = ""
        self._change(pad)

    def _open(self, linked: ScorePad) -> None:
        mine = self.shown.pad
        if mine.entries and write_pad(mine) != write_pad(linked):
            self._ask(Question(words.ASK_LINK, words.OPEN_LINK, linked))
        else:
            self._replace(linked)

    def _take_showdown(self, given: dict[str, str]) -> None:
        shown = self.shown
        ending, *parts = given["showdown"].split(".")
        counts = [count for count in map(whole_number, parts) if count is not None]
        if ending not in _ENDINGS or len(counts) != 2 or len(parts) != 2:
            shown.problem = words.BAD_SHOWDOWN
            return
        if "rules" in given and not shown.pad.entries:
            rules = read_rules(given["rules"])
            shown.form = RulesForm(rules)
            self._set_up(rules, shown.pad.first_dealer, shown.pad.hollywood)
        doubled = given.get("doubled") == YES
        shown.draft = Draft(Entry(_ENDINGS[ending], None, counts[0], counts[1], doubled))

    def _ask(self, question: Question) -> None:
        self.shown.question = question
        self.page.say(question.title)
        self.page.focus("cancel:", True)

    def _replace(self, pad: ScorePad) -> None:
        self.shown = PadState(pad)
        self._change(pad)

    def _change(self, pad: ScorePad) -> None:
        self.shown.pad = pad
        self.shown.clipboard.clear()
        self.shelf.put(pad)
        if self.follows:  # so that a reload finds it, with nothing stored
            self.page.set_fragment(write_pad(pad))

    def _answer_offer(self, keep: bool) -> None:
        self.declined = not keep
        if keep:
            self.page.memory.switch(True)
            self.shelf.put(self.shown.pad)
            self.page.say(self.page.memory.problem() or words.KEPT)
