"""The twin as bots and as play-outs. Where it does not know the rules, the Python steps in."""

import ctypes
from collections.abc import Callable
from functools import cache, lru_cache

from ginrummy import playouts
from ginrummy.bots import expert as python
from ginrummy.bots.expert import weights
from ginrummy.bots.expert.candidates import in_reach
from ginrummy.bots.expert.reading import QUICK_KNOCKERS
from ginrummy.bots.expert.sure_win import wins_game
from ginrummy.cards import DECK, HAND_SIZE, Card, without
from ginrummy.moves import (
    BIG_GIN,
    DISCARD,
    DISCARDING,
    DRAW,
    DRAWING,
    KNOCK,
    OPENING,
    PASS,
    TAKE,
    Move,
)
from ginrummy.rules import Rules
from ginrummy.solver import deadwood_after
from ginrummy.view import View
from ginrummy_tools.lab.twin import library, release1
from ginrummy_tools.lab.twin.nets import SHARED, Loaded, from_text

PHASES = [OPENING, DRAWING, DISCARDING]
KINDS = [PASS, TAKE, DRAW, DISCARD, KNOCK, BIG_GIN]
NOWHERE = 52


def plain(view: View) -> Move:
    return _move(view, library.SELF) if _knows(view) else python.plain(view)


def expert(view: View) -> Move:
    return _searching(view, library.SELF, python.expert)


def release_1(view: View) -> Move:
    return _searching(view, library.RELEASE_1, release1.release_1)


class Trials:
    """The twin's form of `ginrummy.playouts`, with the same results.

    Given `theirs`, the opponent holds that hand in every trial.
    """

    def __init__(
        self, view: View, moves: list[Move], seed: int = 0, theirs: list[Card] | None = None
    ) -> None:
        assert _knows(view) and not [move for move in moves if move.melds]
        self.view = view
        self.moves = moves
        self.seed = seed
        self.theirs = theirs or []
        self.batches: list[list[list[float]]] = []
        self.hands: list[int] = []  # the guesses, each a set of bits

    def play(self, trials: int) -> list[playouts.Estimate]:
        """Plays whole batches until there have been this many trials in all."""
        count = len(self.moves)
        size = playouts.BATCH
        stakes = self.view.stakes
        moves = (ctypes.c_int * (2 * count))(*[n for move in self.moves for n in _coded(move)])
        hands = (ctypes.c_uint64 * size)()
        worths = (ctypes.c_double * (size * count))()
        swaps = playouts.SWAPS
        view = _packed(self.view, True)
        while len(self.batches) * size < trials:
            library.library().twin_batch(
                *(ctypes.byref(shipped().nets), ctypes.byref(view), moves, count, size),
                *(self.seed, len(self.batches), playouts.WARM_UP * swaps, swaps),
                *(ctypes.c_uint64(_bits(self.theirs)), hands, worths),
            )
            rows = [worths[at * count : (at + 1) * count] for at in range(size)]
            self.batches.append([[worth * stakes for worth in row] for row in rows])
            self.hands += hands
        return playouts.estimates(self.moves, self.batches)

    def lead(self, trials: int) -> tuple[float, float]:
        """How far the first of two moves is ahead of the second, and the 95% margin."""
        ahead, other = self.play(trials)
        return other.behind if ahead.move is self.moves[0] else -other.behind, other.margin

    def guesses(self, count: int) -> list[list[Card]]:
        return [[card for card in DECK if hand >> card & 1] for hand in self.hands[:count]]


def _knows(view: View) -> bool:
    rules = view.rules
    hidden = len(DECK) - len(view.hand) - len(view.pile) - HAND_SIZE
    return rules.tie_undercuts and not rules.last_discard and hidden == view.stock


def _searching(view: View, style: int, original: Callable[[View], Move]) -> Move:
    """The twin's move, or the Python's where a sure win is possible, which the twin cannot see."""
    if not _knows(view):
        return original(view)
    held = in_reach(view)
    if python.score_matters(view) and len(held) > HAND_SIZE:
        for card, left in zip(held, deadwood_after(held)):
            if 0 < left <= view.limit and wins_game(view, without(held, [card])):
                return original(view)
    return _move(view, style)


def _move(view: View, style: int) -> Move:
    nets, packed = ctypes.byref(shipped().nets), ctypes.byref(_packed(view, False))
    code, card = divmod(library.library().twin_move(nets, packed, style), 64)
    kind = KINDS[code]
    return Move(view.seat, kind, DECK[card] if kind in (TAKE, DISCARD, KNOCK) else None)


@cache
def shipped() -> Loaded:
    return Loaded({name: [from_text(text) for text in getattr(weights, name)] for name in SHARED})


@lru_cache(maxsize=16)
def _terms(rules: Rules, south: int, north: int, stakes: int, with_worth: bool) -> library.Terms:
    return library.terms(rules, [south, north], stakes, with_worth)


def _packed(view: View, with_worth: bool) -> library.View:
    return library.View(
        ctypes.pointer(_terms(view.rules, *view.score, view.stakes, with_worth)),
        bytes([number for move in view.moves for number in (move.seat, *_coded(move))]),
        *[_bits(cards) for cards in (view.hand, view.known, view.exposed, view.pile)],
        *(QUICK_KNOCKERS, len(view.moves), view.seat, view.dealer, PHASES.index(view.phase)),
        *(_card(view.first_upcard), _card(view.upcard), view.limit, view.stock),
        *(_card(view.taken), view.must_draw, view.idle_turns),
    )


def _coded(move: Move) -> tuple[int, int]:
    return KINDS.index(move.kind), _card(move.card)


def _card(card: Card | None) -> int:
    return NOWHERE if card is None else card


def _bits(cards: list[Card]) -> int:
    return sum([1 << card for card in cards])
