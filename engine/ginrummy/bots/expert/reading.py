"""Reading the opponent: a net turns the clues into chances for every card."""

from ginrummy.bots.expert import weights
from ginrummy.bots.expert.clues import ABOVE, BELOW, POINTS, Clues
from ginrummy.bots.expert.grid import Activations, GridNet, flags, plane
from ginrummy.bots.expert.net import Net, clamp_log_odds, exp
from ginrummy.cards import DECK, VALUE, Card, without
from ginrummy.outs import PAIRS
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The share of opponents assumed to knock as soon as they can. The rest knock as Expert and Club do.
QUICK_KNOCKERS = 0.25
NET, WHOLE_HAND = GridNet(weights.CARDS[:-1]), Net(weights.CARDS[-1:])
ODDS_SCALE = 2.0
_RANKS = range(13)
# Each rank's points; then the low cards, the ends of a suit, the cards beside those, and the jack.
_RANK_PLANES = [plane(_RANKS, [value * 0.2 - 1.0 for value in POINTS])] + [
    flags([DECK[rank] for rank in ranks]) for ranks in ([0, 1, 2], [0], [12], [1, 11], [10])
]


class Reading(Clues):
    """The cards net's estimate of the opponent's hand, which refines `Clues`.

    For each card, it gives the chance that: it is melded if they hold it (`melded`); they hold it
    unmelded (`loose`); it is their next discard (`throws`); and, roughly, it will soon be on offer
    (`spare`). Were they to get it, it gives the chance that it joins a meld (`wanted`), starts a
    new one (`starts`), leaves one card unmelded at most (`nears`), or gives gin (`gins`).

    `leaning` is the log-odds behind `holds`, and `traits` is the net's last hidden layer.
    `situation` ends with the chances that their deadwood is at most 3, 6, 10, 20 and 35, and that
    at most 1, 2 and 4 of their cards are unmelded.
    """

    def __init__(self, view: View, at_once: bool = True) -> None:
        """Reads the view. Without `at_once`, the caller must run `refining` to its end."""
        Clues.__init__(self, view)
        self.leaning = [0.0] * 52
        self.melded = [0.0] * 52
        self.pairs = [0.0] * 52
        self.wanted = [0.0] * 52
        self.gins = [0.0] * 52
        self.nears = [0.0] * 52
        self.starts = [0.0] * 52
        self.throws = [0.0] * 52
        self.loose = [0.0] * 52
        self.spare = [0.0] * 52
        self.loose_points = 0.0  # the deadwood that they can be expected to hold
        self.sets, self.runs = [0.0] * 52, [0.0] * 52  # the melds that they have two cards for
        self.melds = self._count_melds()
        self.situation = self._situation()
        if at_once:
            for _ in self.refining():
                pass

    def danger(self, card: Card) -> float:
        """The chance that the opponent holds two cards that meld with it."""
        raw = self.raw_danger(card)
        return self.pairs[card] if 0.0 < raw < 1.0 and card in self.cards else raw

    def _count_melds(self) -> float:
        """Roughly three times the melds that they hold."""
        holds = self.holds
        melds = 0.0
        for card in self.cards:
            pairs = PAIRS[card]
            below = BELOW[card]
            above = ABOVE[card]
            a = holds[pairs[0][0]]
            b = holds[pairs[0][1]]
            c = holds[pairs[1][1]]
            sets = self.sets[card] = a * b + a * c + b * c
            runs = holds[below] * (holds[BELOW[below]] + holds[above])
            runs = self.runs[card] = runs + holds[above] * holds[ABOVE[above]]
            melds = melds + holds[card] * (sets + runs)
        return melds

    def _situation(self) -> list[float]:
        """What every net is told of the deal as a whole."""
        view, thrown = self.view, self.thrown
        rules, stock = view.rules, view.stock
        held = 0.0
        for card in self.unseen + view.known:
            held = held + self.holds[card] * POINTS[card]
        return [
            stock / 15.0 - 1.0,
            4.0 / (stock + 2.0),
            max(0, 7 - stock) / 4.0,
            self.progress * 2.0 - 1.0,
            len(view.known) / 2.0,
            1.0 if self.since_take == 0 else 0.0,
            self.usual / 3.0 - 2.5,
            POINTS[thrown[-1]] / 5.0 - 1.5 if thrown else 0.5,
            POINTS[thrown[-2]] / 5.0 - 1.5 if len(thrown) > 1 else 0.5,
            min([10] + [VALUE[card] for card in thrown]) / 5.0 - 1.2,
            len([card for card in thrown if VALUE[card] <= 5]) * 0.5,
            held / 10.0 - 5.8,
            1.0 - view.limit / 10.0,
            1.0 if view.limit == 0 else 0.0,
            (rules.gin_bonus - 25) / 40.0,
            (rules.undercut_bonus - 25) / 40.0,
            1.0 if rules.big_gin else 0.0,
            QUICK_KNOCKERS * 3.0 - 1.0,
            (stock % 2 - 0.5) * 12.0 / (stock + 4.0),  # who gets the last draw
            1.0 if stock == 3 else 0.0,
            1.0 if stock == 4 else 0.0,
            max(0, stock - 24) / 4.0,
            min(self.turns, 20) / 8.0 - 1.0,
            0.0 if self.since_take is None else 2.0 / (self.since_take + 2.0),
            3.0 * self.hidden / len(self.unseen) - 1.0,
            2.0 * self.melds / (self.melds + 3.0) - 1.0,
        ]

    def refining(self) -> "Iterator[None]":
        activations = Activations(self.situation, self._rank_planes(), self._card_planes())
        yield from NET.forward(activations)
        found, self.traits = activations.outputs, activations.levels
        deck = [level / 1024.0 for level in activations.deck]
        for log_odds in WHOLE_HAND.forward(WHOLE_HAND.context_sums([]), deck):
            self.situation.append(2.0 * _chance(log_odds))
        for card in self.cards:
            self.leaning[card] = clamp_log_odds(ODDS_SCALE * found[0][card])
            if self.sets[card] + self.runs[card] > 0.0:
                self.melded[card] = _chance(found[1][card])
                self.wanted[card] = _chance(found[2][card])
                self.gins[card] = _chance(found[3][card])
                self.pairs[card] = _chance(found[4][card])
                self.nears[card] = _chance(found[5][card])
                self.starts[card] = _chance(found[6][card])
            if self.holds[card] > 0.0:
                self.throws[card] = _chance(found[7][card])
        self.normalize([exp(self.leaning[card]) for card in self.unseen])
        self.derive()

    def derive(self) -> None:
        """Works out the chances that follow from the others."""
        self.loose_points = 0.0
        for card in DECK:
            loose = self.loose[card] = self.holds[card] * (1.0 - self.melded[card])
            self.spare[card] = self.draws[card] * (1.0 - self.wanted[card]) + 0.1 * loose
            self.loose_points = self.loose_points + loose * POINTS[card]

    def _rank_planes(self) -> list[int]:
        last = POINTS[self.thrown[-1]] if self.thrown else 10.0
        above_last = [(POINTS[rank] - last) * 0.2 for rank in _RANKS]
        above_usual = [max(0.0, POINTS[rank] - self.usual) * 0.2 for rank in _RANKS]
        return [*_RANK_PLANES, plane(_RANKS, above_last), plane(_RANKS, above_usual)]

    def _card_planes(self) -> list[int]:
        """Where each card is, who did what with it and how long ago, and the rough reading."""
        view, cards = self.view, self.cards
        places = [self.unseen, view.known, view.hand, without(DECK, cards), view.exposed]
        actions = [self.thrown, self.passed, self.swapped, self.own_thrown, self.own_passed]
        dated = sorted(set(self.thrown + self.passed + view.known))
        fresh, stale = [0.0] * 52, [0.0] * 52
        for card in dated:
            age = self.turns - self.when[card]
            fresh[card] = 3.0 / (age + 2.0)
            stale[card] = min(age, 12) * 0.15
        rough = [2 * plane(cards, chances) for chances in (self.holds, self.sets, self.runs)]
        found = [flags(some) for some in places + actions]
        return [
            *found,
            plane(dated, fresh),
            plane(dated, stale),
            *rough,
            plane(cards, self.explains),
        ]


def _chance(output: float) -> float:
    return 1.0 - 1.0 / (1.0 + exp(clamp_log_odds(ODDS_SCALE * output)))
