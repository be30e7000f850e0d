"""Reading the opponent: which cards they are likely to hold, from what they did in the open."""

from ginrummy.bots.expert.net import dot, exp
from ginrummy.cards import DECK, HAND_SIZE, RANK, VALUE
from ginrummy.melds import melds_with
from ginrummy.moves import DISCARD, DRAW, PASS, TAKE
from ginrummy.view import View

CLUES = 15
NOWHERE = 52  # stands for the card beyond the end of a suit
PAIRS = [melds_with(card) for card in DECK]
POINTS = [float(value) for value in VALUE]
_BELOW = [card - 1 if RANK[card] > 0 else NOWHERE for card in DECK] + [NOWHERE]
_ABOVE = [card + 1 if RANK[card] < 12 else NOWHERE for card in DECK] + [NOWHERE]
_SETS = [0.0, 0.0, 0.0, 0.33, 1.0]  # by the number of live cards of a rank


class Reading:
    """`holds[card]` is the chance that the opponent has it; `draws[card]`, that it comes next.

    `model` has three rows: each clue's weight, how that changes as the deal goes on, and the
    correction of `danger`.
    """

    def __init__(self, view: View, model: list[list[float]]) -> None:
        self.view = view
        self.unseen = view.unseen()
        self.thrown: list[int] = []  # the opponent's discards
        self.passed: list[int] = []  # the upcards that they left
        self.just_took = False
        self._follow_moves()
        self.progress = min(len(self.thrown), 10) / 10.0
        self.usual = 10.0  # the value of their discards, the latest counting most
        for card in self.thrown:
            self.usual = 0.6 * self.usual + 0.4 * POINTS[card]
        self.hidden = HAND_SIZE - len(view.known)
        self.clues = self._clues()
        weights = [model[0][at] + model[1][at] * self.progress for at in range(CLUES)]
        self.holds = [0.0] * 52
        self.draws = [0.0] * 52
        self._share_out([exp(dot(weights, clues)) for clues in self.clues])
        self.correction = model[2]

    def _follow_moves(self) -> None:
        seat, upcard = self.view.seat, self.view.first_upcard
        for move in self.view.moves:
            kind, theirs = move.kind, move.seat != seat
            if kind == DISCARD:
                upcard = move.card  # None where a bare position has forgotten it
                if theirs and upcard is not None:
                    self.thrown.append(upcard)
            elif theirs:
                self.just_took = kind == TAKE
                if (kind == DRAW or kind == PASS) and upcard not in [None, *self.passed]:
                    self.passed.append(upcard)

    def _clues(self) -> list[list[float]]:
        """For each unseen card, the signs that it is or is not in the opponent's hand."""
        known, usual = self.view.known, self.usual
        live, live_ranks = _marks(self.unseen + known)
        thrown, thrown_ranks = _marks(self.thrown)
        lately, lately_ranks = _marks(self.thrown[-2:])
        passed, passed_ranks = _marks(self.passed)
        held, held_ranks = _marks(known)
        wanted = _wanted(known, live, held)
        rows = []
        for card in self.unseen:
            rank, value = RANK[card], POINTS[card]
            below = _BELOW[card]
            above = _ABOVE[card]
            far_below = _BELOW[below]
            far_above = _ABOVE[above]
            sets = _SETS[live_ranks[rank]]
            runs = live[below] * (live[far_below] + live[above]) + live[above] * live[far_above]
            rows.append(
                [
                    value * 0.1,
                    1.0 if rank < 3 else 0.0,
                    (value - usual) * 0.2 if value > usual else 0.0,
                    sets,
                    runs * 0.33,
                    value * 0.1 if sets + runs == 0.0 else 0.0,
                    wanted[card] if wanted[card] < 1.5 else 1.5,
                    1.0 if held_ranks[rank] > 0 else 0.0,
                    held[below] + held[above],
                    1.0 if thrown_ranks[rank] > 0 else 0.0,
                    thrown[below] + thrown[above],
                    thrown[far_below] + thrown[far_above],
                    lately[below] + lately[above] + (1.0 if lately_ranks[rank] > 0 else 0.0),
                    1.0 if passed_ranks[rank] > 0 else 0.0,
                    passed[below] + passed[above],
                ]
            )
        return rows

    def _share_out(self, odds: list[float]) -> None:
        """Scales the odds, by Newton's method, until the chances add up to the hidden cards."""
        holds, draws, unseen = self.holds, self.draws, self.unseen
        hidden, total = float(self.hidden), 0.0
        for one in odds:
            total = total + one
        scale = hidden / total
        while hidden > 0.0:
            total = slope = 0.0
            for one in odds:
                free = 1.0 / (1.0 + one * scale)
                total = total + (1.0 - free)
                slope = slope + one * free * free
            scale = scale + (hidden - total) / slope
            if hidden - total < 0.02:
                break
        stock = len(unseen) - hidden
        for at in range(len(unseen)):
            free = 1.0 / (1.0 + odds[at] * scale)
            holds[unseen[at]] = 1.0 - free
            draws[unseen[at]] = free / stock
        for card in self.view.known:
            holds[card] = 1.0

    def raw_danger(self, card: int) -> float:
        """The chance that the opponent holds two cards that meld with it, were they independent."""
        holds, safe = self.holds, 1.0
        for pair in PAIRS[card]:
            safe = safe * (1.0 - holds[pair[0]] * holds[pair[1]])
        return 1.0 - safe

    def danger(self, card: int) -> float:
        """The same, corrected because players keep cards that go together."""
        raw = self.raw_danger(card)
        return min(1.0, max(0.0, dot(self.correction, danger_terms(raw, self.progress), raw)))


def danger_terms(raw: float, progress: float) -> list[float]:
    """Each is zero where the raw danger is 0 or 1, since those are certain."""
    doubt = raw * (1.0 - raw)
    return [doubt, doubt * progress, doubt * raw, doubt * raw * progress]


def _marks(cards: list[int]) -> tuple[list[float], list[int]]:
    """1.0 for each of these cards, and how many there are of each rank."""
    marks, ranks = [0.0] * 53, [0] * 13
    for card in cards:
        marks[card] = 1.0
        ranks[RANK[card]] = ranks[RANK[card]] + 1
    return marks, ranks


def _wanted(known: list[int], live: list[float], held: list[float]) -> list[float]:
    """Each card's share of the melds that could explain why the opponent took what they took."""
    wanted = [0.0] * 52
    for card in known:
        pairs = PAIRS[card]
        fits = [(live[p[0]] + 3.0 * held[p[0]]) * (live[p[1]] + 3.0 * held[p[1]]) for p in pairs]
        total = 0.001
        for fit in fits:
            total = total + fit
        for at in range(len(pairs)):
            for other in pairs[at]:
                wanted[other] = wanted[other] + fits[at] / total
    return wanted
