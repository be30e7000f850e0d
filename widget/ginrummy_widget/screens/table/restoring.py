"""Reads a saved game. It loads on demand, and brings the readers of records and links."""

from ginrummy.cards import CARD, without
from ginrummy.game import Game
from ginrummy.melds import is_meld, melded
from ginrummy.record import read_record
from ginrummy.record.link import read_link, write_link
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.screens.table.seats import Entry, Occupant
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.deals import first_tries, played_deal
from ginrummy_widget.storage.memory import stored_count
from ginrummy_widget.storage.settings import LEVEL

__all__ = ["Restored", "read_link", "read_record", "write_link"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Restored:
    """Reads `saved.py`'s data. Anything amiss raises an error, which marks the data as damaged."""

    def __init__(self, data: "dict[str, Any]", occupants: list[Occupant]) -> None:
        deal = read_record(data["record"]).deal
        earlier = [played_deal(one) for one in data["results"]]
        game = Game(deal.rules, deal.dealer, deal.score)
        game.results = [one.result for one in earlier]
        self.play = Play(game, deal, occupants)
        mine = self.play.mine
        locks = [sorted([CARD[code] for code in lock]) for lock in data["locks"]]
        cards = melded(locks)
        if without(cards, self.play.hand) or len(set(cards)) < len(cards):
            raise ValueError("a locked card is not there to lock")
        if not all([is_meld(lock) for lock in locks]):
            raise ValueError("a lock is no meld")
        mine.locks = locks
        self.play.earlier = earlier
        mine.hinted = [stored_count(index) for index in data.get("hinted", [])]
        mine.order = [CARD[code] for code in data.get("order", [])]
        if mine.order and sorted(mine.order) != sorted(self.play.hand):
            raise ValueError("the order is of other cards")
        mine.first_tries = first_tries(data)
        self.level = LEVEL.checked(data["level"])
        mine.log = [_entry(*entry) for entry in data.get("log", [])]
        mine.uncommented = [stored_count(index) for index in data.get("uncommented", [])]
        if max([-1, *mine.uncommented]) >= len(deal.moves):
            raise ValueError("the coach waits for a move that was never made")
        self.play.show(self.play.seat)  # now with its locks and its order

    def put_in(self, state: TableState) -> None:
        state.play = self.play
        state.own[LEVEL.name] = state.settings[LEVEL.name] = self.level


def _entry(kind: object, text: object, why: list[object], link: list[object]) -> Entry:
    if len(link) not in (0, 2):
        raise ValueError("a link is a page and its title")
    return Entry(str(kind), str(text), [str(one) for one in why], [str(one) for one in link])
