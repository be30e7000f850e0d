"""`<gin-table>`: reads its attributes, and finds the game to play."""

from ginrummy.game import Game
from ginrummy.record import read_record
from ginrummy.record.link import write_link
from ginrummy.rules import read_rules
from ginrummy_widget.screens.table.game import GameTable, dealt
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.saved import restored
from ginrummy_widget.storage.settings import checked, is_coached

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def start_table(page: "Page") -> GameTable:
    settings = {}
    for name in ("level", "pace", "rules"):
        value = page.attribute(name)
        if value:
            settings[name] = checked(name, value)
    coached = is_coached(page.attribute("coach"))

    # A game is kept for this table as its author set it; other rules or cards are another table.
    slot = page.place()
    text = page.child_record()
    if text is not None:
        record = read_record(text, read_rules(settings["rules"]) if "rules" in settings else None)
        slot += " " + write_link(record)[-5:]
        play = lone_play(record.play_from(len(record.deal.moves), page.random_below))
    else:
        slot += " " + settings["rules"] if "rules" in settings else ""
        rules = settings.get("rules") or page.memory.settings.get("rules", "")
        play = dealt(Game(read_rules(rules)), page)
    kept = page.memory.game(slot, restored)
    if kept is not None:
        play, settings["level"] = kept

    table = GameTable(page, play, settings, slot)
    table.coached = coached
    table.keep(kept is None)
    return table
