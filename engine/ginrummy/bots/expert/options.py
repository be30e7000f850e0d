"""The options of a decision, each described for the nets."""

from ginrummy.bots.basics import decline
from ginrummy.bots.expert.features import Outlook
from ginrummy.bots.expert.reading import Reading
from ginrummy.moves import DISCARD, DRAW, KNOCK, TAKE, Move
from ginrummy.solver import deadwood, deadwood_after

FEW = 3


class Option:
    """A move, and the end of the turn that it leads to: a take has an option for each discard.

    Expert chooses among the `likely` options. The others are valued only to say what they cost.
    """

    def __init__(
        self, move: Move, kept: list[int], inputs: list[float], knocks: bool, likely: bool
    ) -> None:
        self.move = move
        self.kept = kept
        self.inputs = inputs
        self.knocks = knocks
        self.likely = likely
        self.value = 0.0


def options(reading: Reading, every: bool) -> list[Option]:
    """The likely options, or with `every`, at least one for each legal move but Big Gin."""
    view = reading.view
    hand, upcard = view.hand, view.upcard
    if view.phase == DISCARD:
        return _endings(Outlook(reading, hand), hand, view.taken, None, every)
    move, shown = decline(view), len(view.exposed)
    if view.must_draw or upcard is None:
        inputs = Outlook(reading, hand).inputs(hand, None, True, shown)
        return [Option(move, hand, inputs, False, True)]
    held = sorted([*hand, upcard])
    outlook = Outlook(reading, held)
    offered = move.kind != DRAW and view.seat != view.dealer  # a pass offers it to the dealer
    inputs = outlook.inputs(hand, upcard, move.kind == DRAW, shown)
    if not offered:
        inputs[2:5] = [0.0, 0.0, -1.0]  # nothing is thrown
    takes = _endings(outlook, held, upcard, Move(view.seat, TAKE, upcard), every)
    return [Option(move, hand, inputs, False, True), *takes]


def _endings(
    outlook: Outlook, held: list[int], taken: int | None, take: Move | None, every: bool
) -> list[Option]:
    """The discards and knocks of eleven cards, as themselves or as what follows a take."""
    view = outlook.reading.view
    left = deadwood_after(held)
    lowest = sorted([left[at] for at in range(len(held)) if held[at] != taken])
    whole = deadwood(held)
    sensible = max(whole, lowest[FEW - 1])  # any other discard breaks a meld
    likely = sensible
    if take is not None and deadwood(view.hand) < whole:  # the upcard joins no meld
        likely = lowest[FEW - 1]
    most = (1000 if take is None else sensible) if every else likely
    exposed = view.exposed if take is None else [*view.exposed, take.card]
    found = []
    for at in range(len(held)):
        card = held[at]
        if card != taken and left[at] <= most:
            kept = held[:at] + held[at + 1 :]
            inputs = outlook.inputs(kept, card, False, len(exposed) - (1 if card in exposed else 0))
            move = take or Move(view.seat, DISCARD, card)
            found.append(Option(move, kept, inputs, False, left[at] <= likely))
            if left[at] <= view.limit:
                move = take or Move(view.seat, KNOCK, card)
                found.append(Option(move, kept, inputs, True, left[at] == lowest[0]))
    return found if every else [option for option in found if option.likely]
