"""What the nets are told: the context of a decision, and the ten cards that a move keeps."""

from ginrummy.bots.expert.reading import PAIRS, POINTS, Reading
from ginrummy.bots.expert.shape import Shape
from ginrummy.cards import RANK, VALUE
from ginrummy.moves import OPENING

CONTEXT_INPUTS = 19
MOVE_INPUTS = 39


def context(reading: Reading) -> list[float]:
    view, thrown = reading.view, reading.thrown
    rules, stock = view.rules, view.stock
    held, lowest, low = 0.0, 10.0, 0.0
    for card in reading.unseen + view.known:
        held = held + reading.holds[card] * POINTS[card]
    for card in thrown:
        if POINTS[card] < lowest:
            lowest = POINTS[card]
        if VALUE[card] <= 5:
            low = low + 0.5
    return [
        1.0,
        stock / 15.0 - 1.0,
        4.0 / (stock + 2.0),
        max(0, 7 - stock) / 4.0,
        1.0 if view.phase == OPENING else 0.0,
        reading.progress * 2.0 - 1.0,
        len(view.known) / 2.0,
        1.0 if reading.just_took else 0.0,
        reading.usual / 3.0 - 2.5,
        POINTS[thrown[-1]] / 5.0 - 1.5 if thrown else 0.5,
        POINTS[thrown[-2]] / 5.0 - 1.5 if len(thrown) > 1 else 0.5,
        lowest / 5.0 - 1.2,
        low,
        held / 10.0 - 5.8,
        1.0 - view.limit / 10.0,
        1.0 if view.limit == 0 else 0.0,
        (rules.gin_bonus - 25) / 40.0,
        (rules.undercut_bonus - 25) / 40.0,
        1.0 if rules.big_gin else 0.0,
    ]


class Outlook:
    """Describes hands made from `cards`. What they have in common is worked out once."""

    def __init__(self, reading: Reading, cards: list[int]) -> None:
        self.reading = reading
        self.limit = reading.view.limit
        draws = reading.draws
        mine = [False] * 52
        for card in cards:
            mine[card] = True
        self.by_value = [0.0] * 11  # the chance of drawing each value
        for card in reading.unseen:
            self.by_value[VALUE[card]] = self.by_value[VALUE[card]] + draws[card]
        self.danger = [0.0] * 52
        self.distant = [0.0] * 52  # a card's hope of melds that are two draws away
        self.near: dict[int, list[list[int]]] = {}  # its [partner held, card missing] pairs
        # For each card that would meld: the held cards that it cannot meld without.
        self.needs: dict[int, list[int]] = {}
        self.growth = [0.0] * 52  # the chance of then drawing a card that lengthens its meld
        for card in cards:
            self.danger[card] = reading.danger(card)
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
        self.spare = [0.0] * 52  # how likely the opponent is to get it and have no use for it
        for card in self.outs:
            if draws[card] > 0.0:
                met = draws[card] + 0.05 * reading.holds[card]
                self.spare[card] = met * (1.0 - reading.raw_danger(card))

    def _note_out(self, out: int, card: int, partner: int) -> None:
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
            growth = draws[low - 1] if RANK[low] > 0 else 0.0
            growth = growth + (draws[high + 1] if RANK[high] < 12 else 0.0)
        if growth > self.growth[out]:
            self.growth[out] = growth

    def inputs(self, kept: list[int], thrown: int | None, drawing: bool, shown: int) -> list[float]:
        """`thrown` is the card left for the opponent. They know `shown` of the cards kept."""
        shape = Shape(kept)
        left, fewest = shape.deadwood, shape.fewest
        danger = value = 0.0
        if thrown is not None:
            danger, value = self.danger[thrown], POINTS[thrown]
        return [
            1.0 if drawing else 0.0,
            shown * 0.5,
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
        ] + (self._next_draw(shape, thrown) + self._loose_cards(shape.loose))

    def _next_draw(self, shape: Shape, thrown: int | None) -> list[float]:
        """What one more card and the best discard would do for the hand."""
        draws, holds, needs = self.reading.draws, self.reading.holds, self.needs
        left, fewest, trimmed, limit = shape.deadwood, shape.fewest, shape.trimmed, self.limit
        plain = self.by_value[:]  # less, below, the cards that meld
        drop = knock = gin = longer = new = high = theirs = lay_offs = 0.0
        near_knock = longer_again = new_grows = spare = spare_gin = 0.0
        for card in self.outs:
            if thrown in needs[card]:
                continue
            chance = draws[card]
            found = shape.after(card)
            after = found[0]
            gained = fewest + 1 - found[1]
            plain[VALUE[card]] = plain[VALUE[card]] - chance
            drop = drop + chance * (left - after)
            if after <= limit:
                knock = knock + chance
            if after == 0:
                gin = gin + chance
                spare_gin = spare_gin + self.spare[card]
            if after < 22:
                near_knock = near_knock + chance * (22 - after)
            if gained == 1:
                longer = longer + chance
                longer_again = longer_again + chance * self.growth[card]
                theirs = theirs + holds[card]
                lay_offs = lay_offs + holds[card] * POINTS[card]
            elif gained > 1:
                new = new + chance
                new_grows = new_grows + chance * self.growth[card]
            if gained > 0:
                high = high + self.spare[card] * POINTS[card]
                spare = spare + self.spare[card]
        for value in range(1, 11):
            after = trimmed + value if trimmed + value < left else left
            drop = drop + plain[value] * (left - after)
            if after <= limit:
                knock = knock + plain[value]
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
        ]

    def _loose_cards(self, loose: list[int]) -> list[float]:
        """How likely the unmelded cards are to stay so, and how risky they are to let go."""
        draws, danger = self.reading.draws, self.danger
        is_loose = [False] * 52
        for card in loose:
            is_loose[card] = True
        stuck = stuck_points = hopes = risk = risk_points = worst = 0.0
        best, safest = 1.0, 0.5
        for card in loose:
            hope = self.distant[card]
            for link in self.near[card]:
                if is_loose[link[0]]:
                    hope = hope + draws[link[1]]
            stays = 1.0 / (1.0 + 12.0 * hope)
            stuck = stuck + stays
            stuck_points = stuck_points + stays * POINTS[card]
            hopes = hopes + self.distant[card]
            risk = risk + danger[card]
            risk_points = risk_points + danger[card] * POINTS[card]
            if stays > worst:
                worst = stays
            if stays < best:
                best = stays
            if danger[card] < safest:
                safest = danger[card]
        values = sorted([VALUE[card] for card in loose]) + [0, 0, 0, 0]
        return [
            (values[0] + values[1]) * 0.15 - 1.0,
            (values[0] + values[1] + values[2] + values[3]) * 0.08 - 1.0,
            stuck * 0.5 - 1.0,
            stuck_points / 15.0 - 1.0,
            worst * 3.0 - 2.0,
            best * 3.0 - 1.5,
            hopes * 15.0 - 0.5,
            risk,
            risk_points * 0.15,
            safest * 4.0,
        ]
