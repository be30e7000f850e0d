"""`<gin-table>`: reads its attributes, and finds the game to play."""

from ginrummy.game import Game
from ginrummy.record import read_record
from ginrummy.record.link import write_link
from ginrummy.rules import read_rules
from ginrummy_widget.screens.table.actions.dealing import dealt
from ginrummy_widget.screens.table.ledger import Ledger
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.screen import Table
from ginrummy_widget.screens.table.state import GAME, TableState
from ginrummy_widget.storage.settings import LEVEL, PACE, RULES, is_coached

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def make_screen(page: "Page") -> Table:
    given = {}
    for setting in (LEVEL, PACE, RULES):
        value = page.attribute(setting.name)
        if value:
            given[setting.name] = setting.checked(value)
    settings = {**page.memory.settings, **given}
    coached = is_coached(page.attribute("coach"))
    rules = read_rules(RULES.of(settings))

    # A game is kept for this table as its author set it; other rules or cards are another table.
    slot = page.place()
    text = page.child_record()
    if text is not None:
        record = read_record(text, rules if RULES.name in given else None)
        slot += " " + write_link(record)[-5:]
        play = lone_play(record.play_from(len(record.deal.moves), page.random_below))
    else:
        slot += " " + given[RULES.name] if RULES.name in given else ""
        play = dealt(Game(rules), page)
    state = TableState(GAME, play, settings, coached, page.site)
    return Table(page, state, Ledger(page, state, slot))
