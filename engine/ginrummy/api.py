"""What `import ginrummy` offers to programs. The page never loads this module."""

# ruff: noqa: F401
# mypy: implicit-reexport

import random
from collections.abc import Callable

from ginrummy import bots
from ginrummy.cards import DECK, Card, codes, shuffled
from ginrummy.coach import advise
from ginrummy.deal import Deal, Result
from ginrummy.errors import GinError, IllegalError, MalformedError, malformed, quoted
from ginrummy.game import Game
from ginrummy.knowledge.position import BarePosition
from ginrummy.moves import NORTH, SOUTH, Move, Seat
from ginrummy.record import Record, read_record, read_records, write_record, write_records
from ginrummy.record.link import read_link, write_link
from ginrummy.rules import STANDARD, Rules, read_rules
from ginrummy.solver import deadwood
from ginrummy.tutor import Tutor
from ginrummy.typed import read_card, read_cards
from ginrummy.view import View

Seed = int | str | random.Random | None


def shuffled_deck(seed: Seed = None) -> list[Card]:
    """All 52 cards, shuffled. A seed always gives the same order; a `Random` gives its next."""
    chance = seed if isinstance(seed, random.Random) else random.Random(seed)
    # Of a Random's methods, only random() keeps its sequence from one Python to the next.
    return shuffled(DECK, lambda count: int(chance.random() * count))


def new_deal(
    seed: Seed = None, rules: Rules = STANDARD, dealer: Seat = NORTH, score: list[int] | None = None
) -> Deal:
    return Deal(shuffled_deck(seed), dealer, rules, score)


def player(level: str) -> Callable[[View], Move]:
    if level not in bots.LEVELS:
        raise malformed("play-unknown-level", text=quoted(level), known=list(bots.LEVELS))
    return bots.player(level)


def hint(view: View) -> str:
    """What the full coach would tell the seat to move."""
    return Tutor().hint(advise(view)).text
