"""`<gin-table>`: reads its attributes, and finds the game to play."""

from ginrummy.game import Game
from ginrummy.record import read_record
from ginrummy.record.link import write_link
from ginrummy.rules import read_rules
from ginrummy_widget.screens.table.actions.dealing import dealt
from ginrummy_widget.screens.table.ledger import Ledger
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.screen import Table
from ginrummy_widget.screens.table.state import GAME, LESSON, TableState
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
from ginrummy_widget.words.table.controls import LESSON_DEAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> Table:
    own = {}
    for setting in (LEVEL, PACE, RULES, IDEAS):
        value = page.attribute(setting.name)
        if value:
            own[setting.name] = setting.checked(value)
    coach = coach_of(page.attribute("coach"), page.attribute(IDEAS.name))
    chosen = {**page.memory.settings, **own}
    rules = read_rules(RULES.of(chosen))

    # A game is kept for this table as its author set it; other rules or cards are another table.
    name, title = page.place(), ""
    text = page.child_record()
    if text is not None:
        record = read_record(text, rules if RULES.name in own else None)
        name, title = name + " " + write_link(record)[-5:], record.title
        play = lone_play(record.play_from(len(record.deal.moves), page.random_below))
    else:
        name += " " + own[RULES.name] if RULES.name in own else ""
        play = dealt(Game(rules), page)

    if page.attribute("lesson") is not None:
        fixed = {LEVEL.name: LEVEL.default, SECOND_CHANCE.name: YES, NO_HELP.name: NO}
        state = TableState(LESSON, play, {**fixed, **own}, coach, page.site)
        state.title = title or LESSON_DEAL
        return Table(page, state)
    state = TableState(GAME, play, {**own, LEVEL.name: LEVEL.of(chosen)}, coach, page.site)
    return Table(page, state, Ledger(page, state, name))
