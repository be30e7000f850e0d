"""The moves worth valuing in a decision, each with the ten cards that it keeps."""

from ginrummy.cards import Card, without
from ginrummy.moves import DISCARD, DISCARDING, DRAW, DRAWING, KNOCK, OPENING, PASS, TAKE, Move
from ginrummy.solver import deadwood, deadwood_after
from ginrummy.view import View

FEW = 3


class Candidate:
    """A move, and the end of the turn that it leads to: a take has one for each discard.

    `gone` is the card in reach that it does not keep, and is `offered` if the opponent may take it.
    Expert chooses among the `likely` ones. The others are valued only to say what they cost.
    """

    def __init__(
        self, move: Move, held: list[Card], gone: Card | None, offered: bool, shown: list[Card]
    ) -> None:
        self.move = move
        self.gone = gone
        self.offered = offered
        self.kept = [card for card in held if card != gone]
        self.shown = [card for card in shown if card != gone]  # the opponent knows of these
        self.knocks = False
        self.likely = True
        self.value = 0.0
        self.settled = False  # the value comes from the cards, and is not to be adjusted


def in_reach(view: View) -> list[Card]:
    """The hand, with the upcard if it is there to be taken."""
    if view.phase == DISCARDING or view.must_draw or view.upcard is None:
        return view.hand
    return sorted([*view.hand, view.upcard])


def candidates(view: View, every: bool) -> list[Candidate]:
    """The candidates to value: the likely ones or, with `every`, enough to cover each legal move.

    Big Gin needs none.
    """
    held = in_reach(view)
    upcard = view.upcard
    if view.phase == DISCARDING:
        return _endings(view, held, None, every)
    move = Move(view.seat, DRAW if view.phase == DRAWING else PASS)
    if view.must_draw or upcard is None:
        return [Candidate(move, held, None, False, view.exposed)]
    offered = view.phase == OPENING and view.seat != view.dealer
    takes = _endings(view, held, upcard, False)
    return [Candidate(move, held, upcard, offered, view.exposed), *takes]


def _endings(view: View, held: list[Card], taking: Card | None, every: bool) -> list[Candidate]:
    """The discards and knocks of eleven cards, as themselves or as what follows a take."""
    left = dict(zip(held, deadwood_after(held)))
    taken = view.taken if taking is None else taking
    free = held if taken is None else without(held, [taken])
    lowest = sorted([left[card] for card in free])
    of_all = deadwood(held)
    likely = max(of_all, lowest[FEW - 1])  # any other discard breaks a meld
    if taking is not None and deadwood(view.hand) < of_all:  # the upcard joins no meld
        likely = lowest[FEW - 1]
    shown = view.exposed if taking is None else [*view.exposed, taking]
    kinds = [KNOCK] if view.must_knock else [DISCARD, KNOCK]
    found = []
    for card in free:
        if not every and left[card] > likely:
            continue
        for kind in kinds:
            if kind == KNOCK and left[card] > view.limit:
                continue
            move = Move(view.seat, kind, card) if taking is None else Move(view.seat, TAKE, taking)
            one = Candidate(move, held, card, True, shown)
            one.knocks = kind == KNOCK
            one.likely = left[card] <= (lowest[0] if one.knocks else likely)
            if every or one.likely:
                found.append(one)
    return found
