"""Reading the opponent: a net turns the clues into five chances for every card."""

from ginrummy.bots.expert import weights
from ginrummy.bots.expert.clues import ABOVE, BELOW, PAIRS, POINTS, Clues, marks
from ginrummy.bots.expert.net import Net, bounded, exp
from ginrummy.cards import DECK, RANK, VALUE, Card
from ginrummy.view import View

# The share of opponents assumed to knock as soon as they can. The rest knock as Expert and Club do.
HASTE = 0.25
NET = Net(weights.CARDS)


class Reading(Clues):
    """Beside better `holds` and `draws`, each card has these chances:

    `melded`, that it is in a meld if they hold it; `wanted` and `gins`, that it would join one, or
    give them gin, if they got it; `loose`, that they hold it unmelded; and `spare`, roughly, that
    they will soon discard it. `leaning` is the log-odds behind `holds`.
    """

    def __init__(self, view: View) -> None:
        Clues.__init__(self, view)
        self.leaning, self.melded, self.pairs = [0.0] * 52, [0.0] * 52, [0.0] * 52
        self.wanted, self.gins = [0.0] * 52, [0.0] * 52
        self.loose, self.spare = [0.0] * 52, [0.0] * 52
        self.loose_points = 0.0  # the deadwood that they can be expected to hold
        self.sets, self.runs = [0.0] * 52, [0.0] * 52  # the melds that they have two cards for
        self.melds = self._count_melds()
        self.situation = self._situation()
        self.refine()

    def danger(self, card: Card) -> float:
        """The chance that the opponent holds two cards that meld with it."""
        raw = self.raw_danger(card)
        return self.pairs[card] if 0.0 < raw < 1.0 and card in self.cards else raw

    def _count_melds(self) -> float:
        """Roughly three times the melds that they hold."""
        holds, melds = self.holds, 0.0
        for card in self.cards:
            pairs, below, above = PAIRS[card], BELOW[card], ABOVE[card]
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
            HASTE * 3.0 - 1.0,
            (stock % 2 - 0.5) * 12.0 / (stock + 4.0),  # who gets the last draw
            1.0 if stock == 3 else 0.0,
            1.0 if stock == 4 else 0.0,
            max(0, stock - 24) / 4.0,
            min(self.turns, 20) / 8.0 - 1.0,
            0.0 if self.since_take is None else 2.0 / (self.since_take + 2.0),
            3.0 * self.hidden / len(self.unseen) - 1.0,
            2.0 * self.melds / (self.melds + 3.0) - 1.0,
        ]

    def refine(self) -> None:
        primed, rows = NET.primed(self.situation), self._card_inputs()
        for at in range(len(rows)):
            card, found = self.cards[at], NET.answer(primed, self.clues[at] + rows[at])
            self.leaning[card] = bounded(found[0])
            if self.sets[card] + self.runs[card] > 0.0:
                self.melded[card] = _chance(found[1])
                self.wanted[card] = _chance(found[2])
                self.gins[card] = _chance(found[3])
                self.pairs[card] = _chance(found[4])
        self.share_out([exp(self.leaning[card]) for card in self.unseen])
        for card in DECK:
            loose = self.loose[card] = self.holds[card] * (1.0 - self.melded[card])
            self.spare[card] = self.draws[card] * (1.0 - self.wanted[card]) + 0.1 * loose
            self.loose_points = self.loose_points + loose * POINTS[card]

    def _card_inputs(self) -> list[list[float]]:
        """What the rough reading says of each card's neighbours, and a few finer clues."""
        holds, part = self.holds, 3.0 / (self.melds + 0.3)
        unseen, known = marks(self.unseen)[0], marks(self.view.known)[0]
        refused, passed = marks(self.thrown + self.passed)[0], marks(self.passed)[0]
        recent, recent_ranks = marks(self.thrown[-4:])
        last = POINTS[self.thrown[-1]] if self.thrown else 10.0
        rows = []
        for card in self.cards:
            pairs, rank, sets, runs = PAIRS[card], RANK[card], self.sets[card], self.runs[card]
            a = holds[pairs[0][0]]
            b = holds[pairs[0][1]]
            c = holds[pairs[1][1]]
            below = BELOW[card]
            above = ABOVE[card]
            far_below = BELOW[below]
            far_above = ABOVE[above]
            fours = a * b * c + holds[below] * holds[far_below] * holds[BELOW[far_below]]
            fours = fours + holds[above] * holds[far_above] * holds[ABOVE[far_above]]
            rows.append(
                [
                    unseen[card],
                    known[card],
                    2.0 * holds[card],
                    2.0 * sets,
                    2.0 * runs,
                    4.0 * fours,
                    holds[below] + holds[above],
                    a + b + c,
                    refused[card],
                    sets * part,
                    runs * part,
                    (POINTS[card] - last) * 0.2,
                    1.0 if rank == 0 or rank == 12 else 0.0,
                    passed[far_below] + passed[far_above],
                    known[far_below] + known[far_above],
                    1.0 if recent_ranks[rank] > 0 else 0.0,
                    recent[below] + recent[above],
                ]
            )
        return rows


def _chance(log_odds: float) -> float:
    return 1.0 - 1.0 / (1.0 + exp(bounded(log_odds)))
