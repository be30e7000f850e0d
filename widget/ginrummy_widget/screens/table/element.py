"""`<gin-table>`: reads its attributes, and finds the game to play."""

from ginrummy.language import say
from ginrummy.moves import SOUTH
from ginrummy.rules import read_rules
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.table.actions.dealing import dealt, fresh_game
from ginrummy_widget.screens.table.ledger import Ledger, report_deal
from ginrummy_widget.screens.table.loading import once_reading
from ginrummy_widget.screens.table.options import Options
from ginrummy_widget.screens.table.play import Play, lone_play
from ginrummy_widget.screens.table.screen import Table
from ginrummy_widget.screens.table.seats import Occupant, against_computer
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.games import GameSlot
from ginrummy_widget.storage.settings import (
    IDEAS,
    LEVEL,
    NO,
    NO_HELP,
    PACE,
    RULES,
    SECOND_CHANCE,
    YES,
    coach_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> Screen:
    return make_table(page, against_computer(SOUTH))


def make_table(page: "Page", occupants: list[Occupant]) -> Screen:
    """The element's table, with these players by seat."""
    own = {}
    for setting in (LEVEL, PACE, RULES, IDEAS):
        value = page.attribute(setting.name)
        if value:
            own[setting.name] = setting.checked(value)
    text = page.child_record()
    if text is not None:
        return once_reading(page, lambda: _prepared(page, own, text, occupants))
    rules = read_rules(RULES.of({**page.memory.settings, **own}))
    play = dealt(fresh_game(rules, occupants), occupants, page)
    slot = _slot(page, own.get(RULES.name, ""))
    if slot.is_taken():
        return once_reading(page, lambda: _table(page, own, play, slot, ""))
    return _table(page, own, play, slot, "")


def _prepared(page: "Page", own: dict[str, str], text: str, occupants: list[Occupant]) -> Table:
    from ginrummy_widget.screens.table.restoring import read_record, write_link

    record = read_record(text, read_rules(own[RULES.name]) if RULES.name in own else None)
    play = lone_play(record.play_from(len(record.deal.moves), page.random_below), occupants)
    return _table(page, own, play, _slot(page, write_link(record)[-5:]), record.title)


def _slot(page: "Page", set_up: str) -> GameSlot:
    """A game is kept for the table as its author set it: other rules or cards make another."""
    name = page.place() + (" " + set_up if set_up else "")
    return GameSlot(page.memory, name, 1 + page.random_below(65535))


def _table(page: "Page", own: dict[str, str], play: Play, slot: GameSlot, title: str) -> Table:
    coach = coach_of(page.attribute("coach"), page.attribute(IDEAS.name))
    if page.attribute("lesson") is not None:
        fixed = {LEVEL.name: LEVEL.default, SECOND_CHANCE.name: YES, NO_HELP.name: NO}
        # The page around a lesson has the explanations, and the course has its own order of ideas.
        options = Options(
            ["go-on", "once-more"],
            title=title or say("table-practice"),
            deals_out=False,
            invitations=False,
            brief_coach=True,
        )
        state = TableState(options, play, {**fixed, **own}, coach, page.site)
        return Table(page, state, lambda: report_deal(page, state.play))
    level = LEVEL.of({**page.memory.settings, **own})
    options = Options(["play-on", "review-latest", "share", "more"], whole_game=True)
    state = TableState(options, play, {**own, LEVEL.name: level}, coach, page.site)
    ledger = Ledger(page, state, slot)
    return Table(page, state, ledger.deal_ended, ledger)
