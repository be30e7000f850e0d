"""Melds, and the ways to arrange a hand into them."""

from ginrummy.cards import DECK, RANK, SUIT, Card, by_rank, points, without
from ginrummy.solver import deadwood

SAME_RANK = [DECK[rank::13] for rank in range(13)] * 4  # by card: all four, itself among them


class Melding:
    """A hand arranged: its melds, the cards left over, and what those count."""

    def __init__(self, melds: list[list[Card]], leftover: list[Card]) -> None:
        self.melds = melds
        self.leftover = by_rank(leftover)
        self.deadwood = points(leftover)


def is_set(cards: list[Card]) -> bool:
    return len(cards) >= 3 and not [card for card in cards if RANK[card] != RANK[cards[0]]]


def is_run(cards: list[Card]) -> bool:
    if len(cards) < 3:
        return False
    low = min(cards)
    high = max(cards)
    return SUIT[low] == SUIT[high] and high - low == len(cards) - 1


def is_meld(cards: list[Card]) -> bool:
    """Whether these cards, all different and in any order, are one set or one run."""
    return is_set(cards) or is_run(cards)


def melded(melds: list[list[Card]]) -> list[Card]:
    return [card for meld in melds for card in meld]


def extensions(meld: list[Card]) -> list[list[Card]]:
    """For each open end of a sorted meld, the cards that could join there, nearest first."""
    low, high = meld[0], meld[-1]
    if RANK[low] == RANK[high]:
        ends = [without(SAME_RANK[low], meld)]
    else:
        ace = low - RANK[low]
        ends = [DECK[ace:low][::-1], DECK[high + 1 : ace + 13]]
    return [end for end in ends if end]


def melds_with(card: Card) -> list[list[Card]]:
    """The pairs of cards that make a meld of three with `card`."""
    rank = RANK[card]
    a, b, c = [other for other in SAME_RANK[card] if other != card]
    pairs = [[a, b], [a, c], [b, c]]
    if rank >= 2:
        pairs.append(DECK[card - 2 : card])
    if 1 <= rank <= 11:
        pairs.append([DECK[card - 1], DECK[card + 1]])
    if rank <= 10:
        pairs.append(DECK[card + 1 : card + 3])
    return pairs


def arrange(cards: list[Card], locks: list[list[Card]] | None = None) -> Melding:
    """A melding with the least deadwood. Locked melds come first and stay as they are."""
    return best_meldings(cards, locks)[0]


def best_meldings(cards: list[Card], locks: list[list[Card]] | None = None) -> list[Melding]:
    """Every melding with the least deadwood, in a fixed order. Runs are as long as they can be."""
    locked = [sorted(lock) for lock in locks or []]
    free = sorted(without(cards, melded(locked)))
    least = deadwood(free)
    found = []
    for sets in _choices_of_sets(free):
        runs, leftover = _runs(without(free, melded(sets)))
        if points(leftover) == least:
            melds = sorted(sets + runs, key=lambda meld: 52 * RANK[meld[0]] + meld[0])
            found.append(Melding(locked + melds, leftover))
    return found


def _choices_of_sets(cards: list[Card]) -> list[list[list[Card]]]:
    ranks: list[list[Card]] = [[], [], [], [], [], [], [], [], [], [], [], [], []]
    for card in cards:
        ranks[RANK[card]].append(card)
    choices: list[list[list[Card]]] = [[]]
    for same in ranks:
        if len(same) >= 3:
            sets = [same] + ([without(same, [card]) for card in same] if len(same) == 4 else [])
            choices = [[*choice, one] for one in sets for choice in choices] + choices
    return choices


def _runs(cards: list[Card]) -> tuple[list[list[Card]], list[Card]]:
    """The runs among sorted cards, and the rest."""
    streaks: list[list[Card]] = []
    last = -2
    for card in cards:
        if card == last + 1 and RANK[card] > 0:
            streaks[-1].append(card)
        else:
            streaks.append([card])
        last = card
    runs = [streak for streak in streaks if len(streak) >= 3]
    return runs, melded([streak for streak in streaks if len(streak) < 3])
