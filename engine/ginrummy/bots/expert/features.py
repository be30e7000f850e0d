"""What the value net is told: the context of a decision, and the ten cards that a move keeps."""

from ginrummy.bots.expert.candidates import Candidate
from ginrummy.bots.expert.clues import ABOVE, BELOW, NEAR, POINTS
from ginrummy.bots.expert.gin_routes import GinRoutes
from ginrummy.bots.expert.objective import Objective
from ginrummy.bots.expert.reading import Reading
from ginrummy.bots.expert.shape import Shape
from ginrummy.cards import RANK, VALUE, Card
from ginrummy.moves import DRAW, PASS
from ginrummy.outs import PAIRS


def context(reading: Reading, objective: Objective) -> list[float]:
    """The situation, how the opponent's hand stands, and the score."""
    gin = helped = loose = 0.0
    for card in reading.unseen + reading.view.known:
        gin = gin + reading.draws[card] * reading.gins[card]
        helped = helped + reading.draws[card] * reading.wanted[card]
        loose = loose + reading.loose[card]
    theirs = [15.0 * gin, 8.0 * helped - 1.0, loose * 0.33 - 1.5, reading.loose_points * 0.06 - 1.2]
    return reading.situation + theirs + objective.inputs


class Outlook:
    """Describes hands made from `cards`. What they have in common is worked out once."""

    def __init__(self, reading: Reading, cards: list[Card]) -> None:
        self.reading = reading
        self.limit = reading.view.limit
        self.routes = GinRoutes(reading, cards)
        draws = reading.draws
        mine = [False] * 52
        for card in cards:
            mine[card] = True
        self.by_value = [0.0] * 11  # the chance of drawing each value
        for card in reading.unseen:
            self.by_value[VALUE[card]] = self.by_value[VALUE[card]] + draws[card]
        self.distant = [0.0] * 52  # a card's hope of melds that are two draws away
        self.near: dict[Card, list[list[Card]]] = {}  # its [partner held, card missing] pairs
        # For each card that would meld: the held cards that it cannot meld without.
        self.needs: dict[Card, list[Card]] = {}
        self.growth = [0.0] * 52  # the chance of then drawing a card that lengthens its meld
        for card in cards:
            near = self.near[card] = []
            for pair in PAIRS[card]:
                first = pair[0]
                second = pair[1]
                if mine[first] == mine[second]:
                    self.distant[card] = self.distant[card] + 4.0 * draws[first] * draws[second]
                else:
                    link = pair if mine[first] else [second, first]
                    if reading.holds[link[1]] > 0.0:
                        near.append(link)
                        if card < link[0]:
                            self._note_out(link[1], card, link[0])
        self.outs = sorted(self.needs)

    def _note_out(self, out: Card, card: Card, partner: Card) -> None:
        before = self.needs.get(out)
        if before is None:
            self.needs[out] = [card, partner]
        else:
            self.needs[out] = [held for held in before if held == card or held == partner]
        draws = self.reading.draws
        low = out if out < card else card
        high = out if out > partner else partner
        if high - low > 2:  # a set
            rank = RANK[out]
            growth = draws[rank] + draws[rank + 13] + draws[rank + 26] + draws[rank + 39]
            growth = growth - draws[out]
        else:
            growth = draws[BELOW[low]] + draws[ABOVE[high]]
        if growth > self.growth[out]:
            self.growth[out] = growth

    def inputs(self, candidate: Candidate) -> list[float]:
        reading = self.reading
        shape = Shape(candidate.kept)
        gone = candidate.gone
        left = shape.deadwood
        fewest = shape.fewest
        ways = self.routes.avoiding(gone)
        danger = value = fatal = pairs = nears = starts = 0.0
        if candidate.offered and gone is not None:
            danger = reading.wanted[gone]
            value = POINTS[gone]
            fatal = reading.gins[gone]
            pairs = reading.pairs[gone]
            nears = reading.nears[gone]
            starts = reading.starts[gone]
        first = [
            1.0 if candidate.move.kind == DRAW else 0.0,
            len(candidate.shown) * 0.5,
            3.0 * danger,
            danger * value * 0.33,
            value * 0.2 - 1.0,
            left * 0.05 - 1.0,
            (left if left < 14 else 14) / 7.0 - 1.0,
            (left if left < 5 else 5) * 0.4 - 2.0,
            1.0 if left == 0 else 0.0,
            1.0 if left <= self.limit else 0.0,
            (left - shape.trimmed) * 0.2 - 1.0,
            fewest * 0.33 - 1.5,
            1.0 if fewest == 1 else 0.0,
            1.0 if fewest == 2 else 0.0,
            1.0 if fewest == 3 else 0.0,
            1.0 if fewest == 4 else 0.0,
        ]
        last = [
            1.0 if candidate.move.kind == PASS else 0.0,
            8.0 * fatal,
            2.0 * pairs,
            1.0 if fewest == 6 else 0.0,
            1.0 if fewest == 7 else 0.0,
            3.0 * ways[1] / (ways[1] + 2.0),
            2.0 * ways[2] / (ways[2] + 0.5),
            4.0 * ways[2] / (ways[2] + 4.0),
            2.0 * ways[3] / (ways[3] + 0.4),
            4.0 * ways[3] / (ways[3] + 4.0),
            5.0 * nears,
            4.0 * starts,
            0.4 * fatal * left,
        ]
        return first + self._next_draw(shape, candidate) + self._loose_cards(shape.loose) + last

    def _next_draw(self, shape: Shape, candidate: Candidate) -> list[float]:
        """What one more card and the best discard would do for the hand."""
        reading, gone = self.reading, candidate.gone
        left = shape.deadwood
        fewest = shape.fewest
        trimmed = shape.trimmed
        limit = self.limit
        # An opponent holds back cards near those that we took, and trusts those near our discards.
        watch = _near(candidate.shown)
        thrown = [gone] if candidate.offered and gone is not None else []
        bait = _near(reading.own_thrown[-4:] + thrown)
        plain = self.by_value[:]  # less, below, the cards that meld
        drop = knock = gin = longer = new = high = theirs = lay_offs = tiny = one_away = 0.0
        near_knock = longer_again = new_grows = spare = spare_gin = spare_knock = gin_outs = 0.0
        loose_gin = loose_outs = loose_lay_offs = watched = baited = fed = fed_gin = 0.0
        no_gin = dead_gin = no_longer = no_new = 1.0  # that they hold every such card
        for card in self.outs:
            if gone in self.needs[card]:
                continue
            chance = reading.draws[card]
            unused = reading.spare[card]
            loose = reading.loose[card]
            found = shape.after(card)
            after = found[0]
            gained = fewest + 1 - found[1]
            plain[VALUE[card]] = plain[VALUE[card]] - chance
            drop = drop + chance * (left - after)
            if after <= limit:
                knock = knock + chance
                spare_knock = spare_knock + unused
            if after == 0:
                gin = gin + chance
                spare_gin = spare_gin + unused
                loose_gin = loose_gin + loose
                gin_outs = gin_outs + (1.0 if chance > 0.0 else 0.0)
                fed_gin = fed_gin + reading.throws[card]
                no_gin = no_gin * reading.holds[card]
                dead_gin = dead_gin * (reading.holds[card] - loose)
            if after <= 3:
                tiny = tiny + chance
            if after < 22:
                near_knock = near_knock + chance * (22 - after)
            if gained == 1:
                longer = longer + chance
                no_longer = no_longer * reading.holds[card]
                longer_again = longer_again + chance * self.growth[card]
                theirs = theirs + reading.holds[card]
                lay_offs = lay_offs + reading.holds[card] * POINTS[card]
                loose_lay_offs = loose_lay_offs + loose * POINTS[card]
            elif gained > 1:
                new = new + chance
                no_new = no_new * reading.holds[card]
                new_grows = new_grows + chance * self.growth[card]
            if gained > 0:
                high = high + unused * POINTS[card]
                spare = spare + unused
                fed = fed + reading.throws[card]
                loose_outs = loose_outs + loose
                watched = watched + unused * watch[card]
                baited = baited + unused * bait[card]
                one_away = one_away + (chance if found[1] == 2 else 0.0)
        for value in range(1, 11):
            after = trimmed + value if trimmed + value < left else left
            drop = drop + plain[value] * (left - after)
            if after <= limit:
                knock = knock + plain[value]
            if after <= 3:
                tiny = tiny + plain[value]
            if after < 22:
                near_knock = near_knock + plain[value] * (22 - after)
        return [
            drop * 0.25 - 1.0,
            2.0 * knock,
            10.0 * gin / (1.0 + 2.0 * gin) if left > 0 else 0.0,
            8.0 * longer,
            8.0 * new,
            high * 0.7,
            theirs,
            lay_offs * 0.15,
            near_knock * 0.1 - 0.7,
            120.0 * longer_again / (1.0 + 40.0 * longer_again),
            120.0 * new_grows / (1.0 + 40.0 * new_grows),
            6.0 * spare,
            10.0 * spare_gin if left > 0 else 0.0,
            2.0 * loose_gin,
            0.3 * gin_outs,
            loose_outs,
            0.3 * loose_lay_offs,
            6.0 * spare_knock,
            6.0 * tiny / (1.0 + 3.0 * tiny),
            10.0 * watched,
            8.0 * baited,
            8.0 * one_away,
            2.0 - 2.0 * no_gin,
            2.0 - 2.0 * dead_gin,
            2.0 * no_longer,
            2.0 * no_new,
            8.0 * fed,
            12.0 * fed_gin if left > 0 else 0.0,
        ]

    def _loose_cards(self, loose: list[Card]) -> list[float]:
        """How likely the unmelded cards are to stay so, and how risky they are to let go."""
        draws = self.reading.draws
        danger = self.reading.wanted
        gins = self.reading.gins
        is_loose = [False] * 52
        for card in loose:
            is_loose[card] = True
        stuck = stuck_points = hopes = risk = risk_points = worst = fatal = strays = nears = 0.0
        best = 1.0
        safest = 0.5
        least_fatal = 0.2
        for card in loose:
            near = 0.0
            for link in self.near[card]:
                if is_loose[link[0]]:
                    near = near + draws[link[1]]
            stays = 1.0 / (1.0 + 12.0 * (self.distant[card] + near))
            stuck = stuck + stays
            stuck_points = stuck_points + stays * POINTS[card]
            hopes = hopes + self.distant[card]
            risk = risk + danger[card]
            risk_points = risk_points + danger[card] * POINTS[card]
            fatal = fatal + gins[card]
            nears = nears + self.reading.nears[card]
            if near == 0.0:
                strays = strays + 1.0
            if stays > worst:
                worst = stays
            if stays < best:
                best = stays
            if danger[card] < safest:
                safest = danger[card]
            if gins[card] < least_fatal:
                least_fatal = gins[card]
        values = sorted([VALUE[card] for card in loose])
        low, high = [*values, 0, 0, 0, 0], [0, 0, *values]
        return [
            (low[0] + low[1]) * 0.15 - 1.0,
            (low[0] + low[1] + low[2] + low[3]) * 0.08 - 1.0,
            stuck * 0.5 - 1.0,
            stuck_points / 15.0 - 1.0,
            worst * 3.0 - 2.0,
            best * 3.0 - 1.5,
            hopes * 15.0 - 0.5,
            risk,
            risk_points * 0.15,
            safest * 4.0,
            6.0 * fatal,
            10.0 * least_fatal,
            strays * 0.5 - 0.5,
            low[0] * 0.25 - 1.0,
            high[-1] * 0.25 - 1.5,
            high[-2] * 0.25 - 1.5,
            3.0 * nears,
        ]


def _near(cards: list[Card]) -> list[float]:
    """1.0 for each card that could be in a meld with one of these."""
    near = [0.0] * 52
    for card in cards:
        for other in NEAR[card]:
            near[other] = 1.0
    return near
