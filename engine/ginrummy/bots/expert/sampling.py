"""Samples the opponent's hand, in proportion to how well each hand explains their moves."""

from ginrummy.bots.expert import weights
from ginrummy.bots.expert.clues import ABOVE, BELOW, NEAR, marks
from ginrummy.bots.expert.grid import totals
from ginrummy.bots.expert.net import Net, clamp_log_odds, exp
from ginrummy.bots.expert.reading import Reading
from ginrummy.bots.expert.shape import Shape
from ginrummy.cards import DECK, VALUE, Card, points, shuffled, without
from ginrummy.outs import PAIRS
from ginrummy.rng import Rng
from ginrummy.solver import deadwood

NET = Net(weights.HANDS)
FIT_SCALE = 4.0
IMPOSSIBLE = -1000.0


class HandSampler:
    """A Metropolis sampler, whose proposal swaps one card of the hand with one of the stock."""

    def __init__(self, reading: Reading, rng: Rng) -> None:
        self.reading = reading
        self.rng = rng
        self.likelihood = Likelihood(reading)
        self.cards = shuffled(reading.unseen, rng.below)  # the hidden hand, then the stock
        self.fit = self._fit()

    def hand(self) -> list[Card]:
        return sorted(self.reading.view.known + self.cards[: self.reading.hidden])

    def stock(self) -> list[Card]:
        return shuffled(self.cards[self.reading.hidden :], self.rng.below)

    def walk(self, swaps: int) -> None:
        cards = self.cards
        hidden = self.reading.hidden
        rng = self.rng
        if hidden == 0:
            return
        for _ in range(swaps):
            held = rng.below(hidden)
            free = hidden + rng.below(len(cards) - hidden)
            cards[held], cards[free] = cards[free], cards[held]
            fit = self._fit()
            if rng.random() < exp(clamp_log_odds(fit - self.fit)):
                self.fit = fit
            else:
                cards[held], cards[free] = cards[free], cards[held]

    def _fit(self) -> float:
        hand = self.hand()
        return self.likelihood.of(hand, Shape(hand))


class Likelihood:
    """How well a hand explains what the opponent has done, as a net's log-likelihood."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.context_sums = NET.context_sums(reading.situation)
        self.gone = marks(reading.view.pile)[0]
        self.near_thrown = marks([other for card in reading.thrown for other in NEAR[card]])[0]
        self.near_own = marks([other for card in reading.own_thrown for other in NEAR[card]])[0]
        self.shown = marks(reading.view.exposed)[0]
        self.refused = sorted(set(reading.thrown + reading.passed))
        total = 0.0
        for card in reading.unseen:
            total = total + reading.leaning[card]
        self.usual = total / len(reading.unseen)

    def of(self, hand: list[Card], shape: Shape) -> float:
        if shape.deadwood == 0 and self.reading.turns:  # they would have gone gin
            return IMPOSSIBLE
        return FIT_SCALE * NET.forward(self.context_sums, self._inputs(hand, shape))[0]

    def _inputs(self, hand: list[Card], shape: Shape) -> list[float]:
        reading = self.reading
        known = self.reading.view.known
        gone = self.gone
        left, fewest = shape.deadwood, shape.fewest
        held = marks(hand)[0]
        loose = marks(shape.loose)[0]
        last = VALUE[reading.thrown[-1]] if reading.thrown else 10
        leaning = agreement = near_thrown = 0.0
        higher, strays = [0, 0], 0  # points above their last discard: of strays, and of pairs
        outs, hopes = [0] * 52, [0] * 52  # the cards that would meld: with any two, with loose ones
        for card in hand:
            if card not in known:
                leaning = leaning + (reading.leaning[card] - self.usual)
            agreement = agreement + (reading.melded[card] - 0.5) * (1.0 - 2.0 * loose[card])
            paired = 0
            for first, second in PAIRS[card]:
                if held[first] != held[second]:
                    partner, out = (first, second) if held[first] > 0.0 else (second, first)
                    outs[out] = 1
                    if loose[card] + loose[partner] - gone[out] == 2.0:
                        hopes[out] = paired = 1
            if loose[card] > 0.0:
                higher[paired] += max(0, VALUE[card] - last)
                strays += 1 - paired
                near_thrown = near_thrown + self.near_thrown[card]
        missed = [c for c in self.refused if outs[c] and deadwood([*hand, c]) <= left]
        latest = len([c for c in missed if c == reading.last_passed or c in reading.thrown[-1:]])
        idle = [card for card in known if loose[card] > 0.0]
        live = [card for card in DECK if outs[card] and gone[card] == 0.0]
        return [
            leaning * 0.25,
            agreement * 0.5,
            left * 0.05 - 1.0,
            min(left, 12) / 6.0 - 1.0,
            min(left, 4) * 0.5 - 2.0,
            1.0 if left <= reading.view.limit else 0.0,
            fewest * 0.33 - 1.5,
            *[1.0 if fewest == count else 0.0 for count in (1, 2, 3, 4)],
            float(len(idle)),
            points(idle) * 0.1,
            float(len(missed) - latest),
            float(latest),
            higher[0] * 0.2,
            higher[1] * 0.2,
            strays * 0.5,
            near_thrown * 0.5,
            max([0] + [VALUE[card] for card in shape.loose]) * 0.2 - 1.0,
            sum(hopes) * 0.25,
            (sum(outs) - sum([outs[card] for card in reading.view.pile])) * 0.2 - 1.0,
            *self._outlook(hand, shape, live, held),
            *totals(reading.traits, without(hand, shape.loose)),
            *totals(reading.traits, shape.loose),
            *totals(reading.traits, live),
        ]

    def _outlook(
        self, hand: list[Card], shape: Shape, outs: list[Card], held: list[float]
    ) -> list[float]:
        """How the hand looks to its holder, who cannot see which of the missing cards are ours."""
        gone = self.gone
        shown = self.shown
        loose = shape.loose
        threats = threat_points = watched = certain = dead = near_own = 0.0
        for card in loose:
            threat = 0.0  # the pairs of ours that it could meld with
            for first, second in PAIRS[card]:
                if held[first] + held[second] + gone[first] + gone[second] == 0.0:
                    threat = threat + 1.0
                    watched = watched + max(shown[first], shown[second])
                    certain = certain + shown[first] * shown[second]
            threats, threat_points = threats + threat, threat_points + threat * VALUE[card]
            dead = dead + (1.0 if threat == 0.0 else 0.0)
            near_own = near_own + self.near_own[card]
        draws = [shape.after(card) for card in outs] if shape.fewest <= 4 else []
        in_runs = 0
        for card in without(hand, loose):
            below, above = held[BELOW[card]], held[ABOVE[card]]
            runs = below * (above + held[BELOW[BELOW[card]]]) + above * held[ABOVE[ABOVE[card]]]
            if runs > 0.0:
                in_runs += 1
        return [
            threats * 0.1 - 0.5,
            threat_points * 0.02 - 0.5,
            watched * 0.33,
            certain,
            dead * 0.5,
            len([card for card in loose if VALUE[card] <= 3]) * 0.5,
            min([10] + [VALUE[card] for card in loose]) * 0.2 - 0.6,
            near_own * 0.5,
            len([found for found in draws if found[0] == 0]) * 0.4,
            len([found for found in draws if found[1] <= shape.fewest]) * 0.25,
            (points(hand) - shape.deadwood) * 0.03 - 1.0,
            in_runs * 0.25 - 0.5,
        ]
