"""The least deadwood of a hand, exactly and fast.

A hand is four 13-bit suit masks. A table gives each suit's deadwood when only runs count, which
leaves a search over sets alone.
"""

from ginrummy.cards import RANK, SUIT, VALUE, Card

BIT = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096] * 4


def outside_runs(weights: list[int]) -> list[int]:
    """For each suit mask, the total weight of the ranks that are in no run.

    The table doubles for each rank, since what a card adds depends only on the three below it.
    """
    ace = weights[0]
    two = weights[1]
    three = weights[2]
    table = [0, ace, two, ace + two, three, ace + three, two + three, 0]
    for rank in range(3, 13):
        eighth = BIT[rank - 3]  # of the table so far, whose top three bits are the ranks below
        weight = weights[rank]
        pair = weights[rank - 1] + weights[rank - 2]
        alone = [total + weight for total in table[: 6 * eighth]]
        ends_run = [total - pair for total in table[6 * eighth : 7 * eighth]]
        table = table + alone + ends_run + table[7 * eighth :]
    return table


def _counters(first: int, end: int) -> tuple[list[int], list[int]]:
    """For the ranks from `first` to `end`: a suit mask as digits in base five, so that adding four
    suits counts each rank; and, for such a sum, the mask of the ranks held three times or more."""
    digits = [0] * BIT[first]
    sets = [0]
    place = 1
    for rank in range(first, end):
        bit = BIT[rank]
        digits = digits + [total + place for total in digits]
        sets = sets * 3 + [mask + bit for mask in sets] * 2
        place = place * 5
    return digits * (8192 // len(digits)), sets


def _lowest_rank() -> list[int]:
    table = [0]
    for rank in range(13):
        table = table + [rank] + table[1:]
    return table


RUN_DEADWOOD = outside_runs(VALUE)
_LOWEST = _lowest_rank()
_LOW, _LOW_SETS = _counters(0, 5)
_MID, _MID_SETS = _counters(5, 9)
_TOP, _TOP_SETS = _counters(9, 13)


def masks(cards: list[Card]) -> list[int]:
    """The hand as clubs, diamonds, hearts and spades, one bit a rank."""
    suits = [0, 0, 0, 0]
    for card in cards:
        suit = SUIT[card]
        suits[suit] = suits[suit] + BIT[card]
    return suits


def deadwood_of(c: int, d: int, h: int, s: int) -> int:
    """The least deadwood of the hand with these suit masks."""
    sets = (
        _LOW_SETS[_LOW[c] + _LOW[d] + _LOW[h] + _LOW[s]]
        + _MID_SETS[_MID[c] + _MID[d] + _MID[h] + _MID[s]]
        + _TOP_SETS[_TOP[c] + _TOP[d] + _TOP[h] + _TOP[s]]
    )
    if sets == 0:
        return RUN_DEADWOOD[c] + RUN_DEADWOOD[d] + RUN_DEADWOOD[h] + RUN_DEADWOOD[s]
    return _search(c, d, h, s, sets)


def _search(c: int, d: int, h: int, s: int, sets: int) -> int:
    """Tries each rank in `sets` as the lowest set of the melding."""
    best = RUN_DEADWOOD[c] + RUN_DEADWOOD[d] + RUN_DEADWOOD[h] + RUN_DEADWOOD[s]
    while sets > 0:
        rank = _LOWEST[sets]
        sets = sets - BIT[rank]
        others = 8191 - BIT[rank]
        c2 = c & others
        d2 = d & others
        h2 = h & others
        s2 = s & others
        found = _search(c2, d2, h2, s2, sets)
        if c2 < c and d2 < d and h2 < h and s2 < s:  # four of a kind can lend one to a run
            found = min(
                found,
                _search(c, d2, h2, s2, sets),
                _search(c2, d, h2, s2, sets),
                _search(c2, d2, h, s2, sets),
                _search(c2, d2, h2, s, sets),
            )
        if found < best:
            best = found
    return best


def deadwood(cards: list[Card]) -> int:
    suits = masks(cards)
    return deadwood_of(suits[0], suits[1], suits[2], suits[3])


def deadwood_after(cards: list[Card]) -> list[int]:
    """For each card in turn, the least deadwood of the others."""
    suits = masks(cards)
    left = []
    for card in cards:
        suit = SUIT[card]
        full = suits[suit]
        suits[suit] = full - BIT[card]
        left.append(deadwood_of(suits[0], suits[1], suits[2], suits[3]))
        suits[suit] = full
    return left


def best_discard(cards: list[Card], taken: Card | None = None) -> tuple[Card, int]:
    """The discard, other than `taken`, that leaves the least deadwood, and that deadwood.

    Among equals it is the highest card.
    """
    left = deadwood_after(cards)
    best = cards[0]
    least = 1000
    for at in range(len(cards)):
        card = cards[at]
        if card != taken and (left[at] < least or (left[at] == least and RANK[card] > RANK[best])):
            best = card
            least = left[at]
    return best, least
