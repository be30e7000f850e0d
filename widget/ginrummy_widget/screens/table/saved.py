"""A game as it is stored: its earlier deals, the present record, the locks and the level."""

from ginrummy.cards import CODE, without
from ginrummy.game import Game
from ginrummy.melds import is_meld, melded
from ginrummy.moves import SOUTH
from ginrummy.record import Record, read_record, write_record
from ginrummy.typed import read_cards
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.deals import played_deal
from ginrummy_widget.storage.memory import stored_count
from ginrummy_widget.storage.settings import LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def saved(state: TableState) -> "dict[str, Any]":
    play = state.play
    return {
        "results": [deal.data() for deal in play.earlier],
        "record": write_record(Record(play.deal)),
        "locks": [[CODE[card] for card in lock] for lock in play.locks],
        "level": LEVEL.of(state.settings),
        "hinted": play.hinted,
    }


class Restored:
    """Reads `saved`. Anything amiss raises an error, which marks the data as damaged."""

    def __init__(self, data: "dict[str, Any]") -> None:
        deal = read_record(data["record"]).deal
        earlier = [played_deal(one) for one in data["results"]]
        game = Game(deal.rules, deal.dealer, deal.score)
        game.results = [one.result for one in earlier]
        locks = [sorted(read_cards(" ".join(lock))) for lock in data["locks"]]
        cards = melded(locks)
        if without(cards, deal.hands[SOUTH]) or len(set(cards)) < len(cards):
            raise ValueError("a locked card is not there to lock")
        if not all([is_meld(lock) for lock in locks]):
            raise ValueError("a lock is no meld")
        self.play = Play(game, deal, SOUTH, locks)
        self.play.earlier = earlier
        self.play.hinted = [stored_count(index) for index in data.get("hinted", [])]
        self.level = LEVEL.checked(data["level"])

    def put_in(self, state: TableState) -> None:
        state.play = self.play
        state.settings[LEVEL.name] = self.level
