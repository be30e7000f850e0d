"""Checks each kind of fact against the position, slowly, and with none of the engine's functions.

`Truth` settles what a view alone can. What the coach only estimates is settled by `Hindsight`,
over many positions, from the hand that the opponent really held.
"""

from functools import cache
from itertools import combinations

from support.cards import slow_deadwood as deadwood
from support.cards import slow_defence
from support.cards import slow_is_meld as is_meld

DECK = range(52)
VALUE = [min(card % 13 + 1, 10) for card in DECK]


def minus(cards, *gone):
    return [card for card in cards if card not in gone]


def near(a, b):
    return a != b and (a % 13 == b % 13 or (a // 13 == b // 13 and abs(a - b) <= 2))


def melds_through(card, cards):
    related = [c for c in minus(cards, card) if c % 13 == card % 13 or c // 13 == card // 13]
    groups = [[card, *rest] for size in range(2, 11) for rest in combinations(related, size)]
    return [sorted(group) for group in groups if is_meld(group)]


@cache
def best_meldings(cards):
    """Every way to reach the least deadwood, as melds and leftover cards."""
    if not cards:
        return [([], [])]
    first, least, found = cards[0], deadwood(cards), []
    if VALUE[first] + deadwood(cards[1:]) == least:
        found += [(melds, [first, *loose]) for melds, loose in best_meldings(cards[1:])]
    for meld in melds_through(first, cards):
        rest = tuple(minus(cards, *meld))
        if deadwood(rest) == least:
            found += [([meld, *melds], loose) for melds, loose in best_meldings(rest)]
    return found


def holds(view, fact, theirs):
    """Whether the fact is true, with the hand arranged in one of its best ways."""
    meldings = best_meldings(tuple(view.hand))
    return any(Truth(view, melds, loose, theirs).holds(fact) for melds, loose in meldings)


def knock_margin(kept, theirs):
    """By how much a knock with these ten cards wins, at best; 0 or less is an undercut."""
    meldings = best_meldings(tuple(sorted(kept)))
    return max(slow_defence(melds, theirs) for melds, _ in meldings) - deadwood(kept)


class Hindsight:
    """For each kind of estimate: what it claimed, and what the hidden cards then showed."""

    def __init__(self):
        self.risks, self.undercuts, self.blocks = [], [], []

    def add(self, view, fact, theirs):
        kind, slots = fact.kind, fact.slots
        if kind in SAFER or kind in RISKIER:
            fit = [bool(melds_through(slots[key], theirs)) for key in ("card", "other")]
            self.risks.append(fit if kind in SAFER else fit[::-1])
        elif "chance" in slots:
            undercut = knock_margin(minus(view.hand, slots["card"]), theirs) <= 0
            self.undercuts.append((slots["chance"], undercut))
        elif kind == "blocked":
            self.blocks += [out in theirs for out in slots["outs"]]


SAFER, RISKIER = ("safer", "fewer-ways", "avoids"), ("open", "more-ways")


class Truth:
    """One method for each kind of fact, taking its slots."""

    def __init__(self, view, melds, loose, theirs):
        self.view, self.hand, self.rules = view, view.hand, view.rules
        self.unseen = minus(DECK, *view.hand, *view.pile, *view.known)
        self.melds, self.loose, self.theirs = melds, loose, theirs
        self.thrown, self.passed, upcard = [], [], view.first_upcard
        for move in view.moves:
            upcard = move.card if move.kind == "discard" else upcard
            if move.seat != view.seat and move.kind != "take":
                (self.thrown if move.kind == "discard" else self.passed).append(upcard)

    def holds(self, fact):
        return getattr(self, "is_" + fact.kind.replace("-", "_"))(**fact.slots)

    def left(self, card):
        return deadwood(minus(self.hand, card))

    def least_with(self, card):
        return min(deadwood([*minus(self.hand, out), card]) for out in self.hand)

    def fits(self, card):
        return deadwood([*self.hand, card]) <= deadwood(self.hand)

    def outs(self):
        return [card for card in self.unseen if self.fits(card)]

    def ways_in(self, card, hand=None):
        """The unseen cards that lower the deadwood with `card` melded: beside them, or of need."""
        hand, found = hand or self.hand, []
        for out in self.unseen:
            held = sorted([*hand, out])
            if deadwood(held) < deadwood(hand):
                beside = [meld for meld in melds_through(card, held) if out in meld]
                gains = any(deadwood(minus(held, *meld)) < deadwood(hand) for meld in beside)
                if gains or all(card not in loose for _, loose in best_meldings(tuple(held))):
                    found.append(out)
        return found

    def gins(self, ten):
        assert deadwood(ten) > 0, "nobody waits for a gin that they hold"
        return [
            card
            for card in self.unseen
            if any(deadwood(minus([*ten, card], out)) == 0 for out in ten)
        ]

    def gins_after(self, card):
        return self.gins(minus(self.hand, card))

    def pairs(self, card):
        close = [other for other in self.unseen + self.view.known if near(card, other)]
        return [sorted(pair) for pair in combinations(close, 2) if is_meld([*pair, card])]

    def bonus(self, bonus):
        return bonus * self.view.stakes

    # What a card does for the hand.
    def is_in_meld(self, card, meld):
        return card in meld and meld in self.melds

    def is_spare(self, card, meld):
        return self.is_in_meld(card, meld) and is_meld(minus(meld, card))

    def is_stray(self, card):
        return card in self.loose and not any(near(card, other) for other in self.loose)

    def idle(self, card):
        return card in self.loose and not self.ways_in(card)

    def is_tied_up(self, card, held):
        paired = all(
            any(is_meld([card, mate, c]) for mate in minus(self.loose, card)) for c in held
        )
        return self.idle(card) and paired and set(held) <= set(minus(self.hand, *self.loose))

    def is_dead(self, card, partners, gone):
        thirds = {
            c for mate in partners for c in minus(DECK, card, mate) if is_meld([card, mate, c])
        }
        seen = set(self.view.pile + self.view.known)
        return self.idle(card) and set(partners) <= set(self.loose) and thirds == set(gone) <= seen

    def is_thin(self, card, outs):
        return card in self.loose and outs == self.ways_in(card) != []

    is_waits_one = is_waits_many = is_thin

    def is_waits(self, card, outs, partners):
        return self.is_thin(card, outs) and all(is_meld([card, *partners, out]) for out in outs)

    def is_blocked(self, card, outs):
        return self.is_thin(card, outs)

    # Leftover points.
    def is_joint_highest(self, card, value):
        return card in self.loose and value == VALUE[card] == max(VALUE[c] for c in self.loose)

    def is_highest(self, card, value):
        others = minus(self.loose, card)
        return self.is_joint_highest(card, value) and all(VALUE[c] < value for c in others)

    def is_highest_stray(self, card):
        higher = [other for other in self.loose if VALUE[other] > VALUE[card]]
        return self.idle(card) and all(self.ways_in(other) for other in higher)

    def is_only_leftover(self, card):
        return minus(self.loose, self.view.taken) == [card]

    def is_least(self, card, left):
        return left == self.left(card) == min(map(self.left, self.hand))

    def is_sheds(self, card, left, other, other_left):
        return self.left(card) == left < other_left == self.left(other)

    def is_keeps_more(self, card, left, other, other_left):
        return self.is_sheds(other, other_left, card, left)

    is_knock_more = is_keeps_more

    def is_also_more(self, card, other, more):
        return more == self.left(card) - self.left(other) > 1

    def is_keeps_high(self, card, other, more):
        return (
            self.idle(other)
            and VALUE[other] - VALUE[card] == more == self.left(card) - self.left(other) > 0
        )

    # Gin.
    def is_gin_outs(self, card, outs):
        return outs == self.gins_after(card) != []

    is_gin_outs_many = is_gin_fewer = is_gin_instead = is_gin_thin = is_gin_outs

    def is_gin_none(self, card):
        return not self.gins_after(card)

    is_gin_far = is_gin_none

    def is_gin_wait(self, card, outs, bonus):
        return self.is_gin_outs(card, outs) and bonus == self.bonus(self.rules.gin_bonus)

    # What a discard may do for the opponent.
    def is_feeds_surely(self, card, took):
        return set(took) <= set(self.view.known) and is_meld([card, *took])

    def is_feeds(self, card, took):
        paired = {other for pair in self.pairs(card) for other in pair}
        return took and set(took) <= set(self.view.known) & paired

    def is_safer(self, card, other):
        return card != other and bool(self.pairs(other))

    def is_open(self, card, other):
        return self.is_safer(other, card)

    def is_fewer_ways(self, card, ways, other, other_ways):
        counted = len(self.pairs(card)) == ways < other_ways == len(self.pairs(other))
        return counted and ways > 0 and self.is_safer(card, other)

    def is_more_ways(self, card, ways, other, other_ways):
        return self.is_fewer_ways(other, other_ways, card, ways)

    def is_avoids(self, card, other, took):
        return self.is_safer(card, other) and self.is_feeds(other, took)

    def is_safe_dead(self, card):
        return not self.pairs(card)

    def is_safe_few(self, card, pair):
        return self.pairs(card) == [pair]

    def is_safe_thrown(self, card, shown):
        return all(c in self.thrown and near(card, c) for c in shown)

    def is_safe_passed(self, card, shown):
        return all(c in self.passed and near(card, c) for c in shown)

    def is_last_turn(self):
        return self.view.stock == 2

    is_last_discard = is_void_free = is_last_turn

    # The face-up card.
    def is_take_gin(self, card):
        return card == self.view.upcard and self.least_with(card) == 0 < deadwood(self.hand)

    def is_holds_gin(self):
        return len(self.hand) == 10 and deadwood(self.hand) == 0

    def is_keeps_gin(self, card):
        return self.left(card) == 0

    def is_makes(self, card, meld):
        return (
            self.fits(card) and card in meld and is_meld(meld) and set(meld) <= {card, *self.hand}
        )

    def is_lengthens(self, card, meld):
        return meld in self.melds and is_meld([*meld, card])

    def is_falls(self, card, was, left):
        return deadwood(self.hand) == was > left == self.least_with(card)

    def is_take_knock(self, card, left):
        return left == self.least_with(card) <= self.view.limit

    is_swap_knock = is_take_knock

    def is_swap(self, card, other, was, left):
        return self.is_falls(card, was, left) and left == deadwood([*minus(self.hand, other), card])

    def is_adds_outs(self, card, outs):
        return outs == self.ways_in(card, [*self.hand, card]) != []

    def is_take_gin_outs(self, card, outs):
        tens = [[*minus(self.hand, out), card] for out in self.hand]
        return any(outs == self.gins(ten) != [] for ten in tens)

    def is_keeps_alive(self, stock):
        return stock == self.view.stock

    def is_no_fit(self, card):
        return card == self.view.upcard and not self.fits(card)

    def is_only_pair(self, card, partners):
        return self.is_no_fit(card) and all(c in self.loose and near(card, c) for c in partners)

    def is_borrows(self, card, meld):
        pairs = [pair for pair in combinations(self.hand, 2) if is_meld([*pair, card])]
        return (
            self.is_no_fit(card)
            and meld in self.melds
            and any(set(pair) & set(meld) for pair in pairs)
        )

    def is_small_swap(self, card, saved):
        return self.is_no_fit(card) and saved == deadwood(self.hand) - self.least_with(card) > 0

    def is_fit_shows(self, card):
        return card == self.view.upcard and self.fits(card)

    def is_fit_costs(self, card):
        return self.fits(card) and all(self.ways_in(loose) for loose in self.loose)

    def is_stock_odds(self, outs, unseen):
        return outs == self.outs() != [] and unseen == len(self.unseen)

    is_stock_thin = is_stock_odds

    def is_stock_blank(self):
        return not self.outs()

    is_stock_fresh = is_stock_blank

    def is_stock_gin(self, outs):
        return outs == self.gins(self.hand) != []

    def is_forced(self):
        return [move.kind for move in self.view.moves] == ["pass", "pass"]

    # Knocking.
    def is_gin(self, card, bonus):
        return self.is_gin_missed(card) and bonus == self.bonus(self.rules.gin_bonus)

    def is_gin_missed(self, card):
        return self.left(card) == 0

    def is_big_gin(self, bonus):
        return deadwood(self.hand) == 0 and bonus == self.bonus(self.rules.big_gin_bonus)

    is_big_gin_missed = is_big_gin

    def is_early(self, turns):
        return 0 < turns == len(self.thrown) <= 4

    def is_first_turn(self):
        return not self.thrown

    def is_undercut_brief(self, card, left, chance):
        return 0 < left == self.left(card) <= self.view.limit and 0 <= chance <= 1

    def is_undercut_low(self, card, left, chance):
        return self.is_undercut_brief(card, left, chance) and chance < 0.15

    is_worth_risk = is_undercut_brief

    def is_undercut_risk(self, card, left, chance, bonus):
        return self.is_undercut_brief(card, left, chance) and bonus == self.bonus(
            self.rules.undercut_bonus
        )

    def is_wins_game(self, needed):
        return needed == self.rules.target - self.view.score[self.view.seat]

    def is_wins_surely(self, card):
        kept = minus(self.hand, card)
        won = knock_margin(kept, self.theirs) * self.view.stakes
        return won + self.view.score[self.view.seat] >= self.rules.target

    def is_loses_game(self):
        return (
            self.view.score[1 - self.view.seat] + self.bonus(self.rules.undercut_bonus)
            >= self.rules.target
        )

    def is_sure_points(self):
        return self.view.stock > 2

    def is_small_win(self, bonus):
        return bonus == self.bonus(self.rules.gin_bonus)

    def is_can_undercut(self, card, left):
        return left == self.left(card) <= 4

    def is_own_melds(self, card, left, least):
        return left > least == self.left(card)
