"""A first, rough reading of the opponent's hand, from what they did in the open."""

from ginrummy.bots.expert.net import dot, exp
from ginrummy.cards import DECK, HAND_SIZE, RANK, VALUE, Card
from ginrummy.moves import DISCARD, DISCARDING, DRAW, PASS, TAKE
from ginrummy.outs import PAIRS
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    Marks = tuple[list[float], list[int]]

# fmt: off
# From a logistic regression: each clue's weight, and how that changes as the deal goes on.
WEIGHTS = [
    0.0224, 0.0094, -0.2536, 0.0083, 0.0419, 0.0487, 2.3145, 0.1461,
    0.166, -1.8238, -1.3843, -0.7346, 0.4066, -0.6337, -0.4739,
]
DRIFT = [
    -0.1397, -0.0029, -0.0237, 0.4592, 0.5754, -1.6178, 0.5765, -0.4959,
    -0.2929, 1.0347, 0.8936, 0.6102, -0.1748, -0.091, 0.1319,
]
# fmt: on
NOWHERE = 52  # stands for the card beyond the end of a suit
NEAR = [sorted({other for pair in pairs for other in pair}) for pairs in PAIRS]
POINTS = [float(value) for value in VALUE]
BELOW = [card - 1 if RANK[card] > 0 else NOWHERE for card in DECK] + [NOWHERE]
ABOVE = [card + 1 if RANK[card] < 12 else NOWHERE for card in DECK] + [NOWHERE]
_SETS = [0.0, 0.0, 0.0, 0.33, 1.0]  # by the number of live cards of a rank


class Clues:
    """A logistic-regression estimate of the opponent's hand.

    `holds[card]` is the chance that they have the card, and `draws[card]` that it is drawn next.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.unseen = view.unseen()
        self.hidden = HAND_SIZE - len(view.known)
        self.thrown: list[Card] = []  # the opponent's discards
        self.passed: list[Card] = []  # the upcards that they left
        self.last_passed: Card | None = None
        self.since_take: int | None = None  # their turns since they last took one
        self.swapped: list[Card] = []  # those of their discards that followed a take
        self.own_thrown: list[Card] = []
        self.own_passed: list[Card] = []
        self.when = [0] * 52  # their turns before they last threw, took or left each card
        self.turns = 0  # that the opponent has played
        self._follow_moves()
        self.progress = min(self.turns, 10) / 10.0
        self.usual = 10.0  # the value of their discards, the latest counting most
        for card in self.thrown:
            self.usual = 0.6 * self.usual + 0.4 * POINTS[card]
        self.cards = self.unseen + view.known + view.hand  # all that could still join a meld
        if view.upcard is not None and view.phase != DISCARDING:
            self.cards.append(view.upcard)
        live, held = marks(self.unseen + view.known), marks(view.known)
        self.explains = _explains(view.known, live[0], held[0])
        weights = [WEIGHTS[at] + DRIFT[at] * self.progress for at in range(len(WEIGHTS))]
        self.holds = [0.0] * 53
        self.draws = [0.0] * 53
        self.normalize([exp(dot(weights, clues)) for clues in self._clues(live, held)])

    def _follow_moves(self) -> None:
        seat, upcard = self.view.seat, self.view.first_upcard
        for move in self.view.moves:
            kind = move.kind
            theirs = move.seat != seat
            if kind == DISCARD:
                upcard = move.card  # None where a bare position has forgotten it
            if theirs:
                self._follow_opponent(kind, upcard)
            elif upcard is not None and kind != TAKE:
                seen = self.own_thrown if kind == DISCARD else self.own_passed
                seen.append(upcard)

    def _follow_opponent(self, kind: str, upcard: Card | None) -> None:
        if upcard is not None:
            self.when[upcard] = self.turns
        if kind == DISCARD:
            self.turns += 1
            if upcard is not None:
                self.thrown.append(upcard)
                if self.since_take == 0:
                    self.swapped.append(upcard)
        elif kind == TAKE:
            self.since_take = 0
        elif kind == DRAW or kind == PASS:
            self.last_passed = upcard
            if self.since_take is not None:
                self.since_take += 1
            if upcard is not None and upcard not in self.passed:
                self.passed.append(upcard)

    def _clues(self, of_live: "Marks", of_held: "Marks") -> list[list[float]]:
        """For each unseen card, the signs that the opponent holds it."""
        usual = self.usual
        live, live_ranks = of_live
        thrown, thrown_ranks = marks(self.thrown)
        lately, lately_ranks = marks(self.thrown[-2:])
        passed, passed_ranks = marks(self.passed)
        held, held_ranks = of_held
        rows = []
        for card in self.unseen:
            rank = RANK[card]
            value = POINTS[card]
            below = BELOW[card]
            above = ABOVE[card]
            far_below = BELOW[below]
            far_above = ABOVE[above]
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
                    self.explains[card],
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

    def normalize(self, odds: list[float]) -> None:
        """Turns the unseen cards' odds into chances that add up to the number of hidden cards.

        The common scale is found by Newton's method.
        """
        holds = self.holds
        draws = self.draws
        unseen = self.unseen
        hidden = float(self.hidden)
        total = 0.0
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

    def raw_danger(self, card: Card) -> float:
        """The chance that the opponent holds two cards that meld with it, were they independent."""
        holds = self.holds
        safe = 1.0
        for pair in PAIRS[card]:
            safe = safe * (1.0 - holds[pair[0]] * holds[pair[1]])
        return 1.0 - safe


def marks(cards: list[Card]) -> "Marks":
    """1.0 for each of these cards, and how many there are of each rank."""
    marked, ranks = [0.0] * 53, [0] * 13
    for card in cards:
        marked[card] = 1.0
        ranks[RANK[card]] = ranks[RANK[card]] + 1
    return marked, ranks


def _explains(known: list[Card], live: list[float], held: list[float]) -> list[float]:
    """Each card's share of the melds that could explain why the opponent took what they took."""
    explains = [0.0] * 52
    for card in known:
        pairs = PAIRS[card]
        fits = [(live[p[0]] + 3.0 * held[p[0]]) * (live[p[1]] + 3.0 * held[p[1]]) for p in pairs]
        total = 0.001
        for fit in fits:
            total = total + fit
        for at in range(len(pairs)):
            for other in pairs[at]:
                explains[other] = explains[other] + fits[at] / total
    return [share if share < 1.5 else 1.5 for share in explains]
