"""A game as it is stored: the earlier deals' results, the present record, the locks, the level."""

from ginrummy.cards import CODE, without
from ginrummy.deal import Result
from ginrummy.game import Game
from ginrummy.melds import is_meld, melded
from ginrummy.moves import SEATS, SOUTH
from ginrummy.record import Record, read_record, write_record
from ginrummy.typed import read_cards
from ginrummy_widget.screens.table.play import Play
from ginrummy_widget.storage.memory import whole
from ginrummy_widget.storage.settings import checked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def result_data(result: Result) -> dict[str, object]:
    winner = None if result.winner is None else SEATS[result.winner]
    return {"outcome": result.outcome, "winner": winner, "points": result.points}


def saved(play: Play, level: str) -> "dict[str, Any]":
    earlier = play.game.results[:-1] if play.deal.result else play.game.results
    return {
        "results": [result_data(result) for result in earlier],
        "record": write_record(Record(play.deal)),
        "locks": [[CODE[card] for card in lock] for lock in play.locks],
        "level": level,
    }


def restored(data: "dict[str, Any]") -> tuple[Play, str]:
    """The game and its level. Anything amiss raises an error, which marks the data as damaged."""
    deal = read_record(data["record"]).deal
    game = Game(deal.rules, deal.dealer, deal.score)
    for result in data["results"]:
        winner = None if result["winner"] is None else SEATS.index(result["winner"])
        game.results.append(Result(str(result["outcome"]), winner, whole(result["points"])))
    locks = [sorted(read_cards(" ".join(lock))) for lock in data["locks"]]
    cards = melded(locks)
    if without(cards, deal.hands[SOUTH]) or len(set(cards)) < len(cards):
        raise ValueError("a locked card is not there to lock")
    if not all([is_meld(lock) for lock in locks]):
        raise ValueError("a lock is no meld")
    return Play(game, deal, locks), checked("level", data["level"])
