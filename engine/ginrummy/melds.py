"""Melds, and the ways to arrange a hand into them."""

from ginrummy.cards import RANK, SUIT, by_rank, points, without
from ginrummy.solver import deadwood


class Melding:
    """A hand arranged: its melds, the cards left over, and what those count."""

    def __init__(self, melds: list[list[int]], leftover: list[int]) -> None:
        self.melds = melds
        self.leftover = by_rank(leftover)
        self.deadwood = points(leftover)


def is_set(cards: list[int]) -> bool:
    return len(cards) >= 3 and not [card for card in cards if RANK[card] != RANK[cards[0]]]


def is_run(cards: list[int]) -> bool:
    if len(cards) < 3:
        return False
    low, high = min(cards), max(cards)
    return SUIT[low] == SUIT[high] and high - low == len(cards) - 1


def is_meld(cards: list[int]) -> bool:
    """Whether these cards, all different and in any order, are one set or one run."""
    return is_set(cards) or is_run(cards)


def melded(melds: list[list[int]]) -> list[int]:
    return [card for meld in melds for card in meld]


def extensions(meld: list[int]) -> list[list[int]]:
    """For each open end of a sorted meld, the cards that could join there, nearest first."""
    low, high = meld[0], meld[-1]
    if RANK[low] == RANK[high]:
        ends = [without([RANK[low] + ace for ace in (0, 13, 26, 39)], meld)]
    else:
        ace = low - RANK[low]
        ends = [list(range(low - 1, ace - 1, -1)), list(range(high + 1, ace + 13))]
    return [end for end in ends if end]


def melds_with(card: int) -> list[list[int]]:
    """The pairs of cards that make a meld of three with `card`."""
    rank = RANK[card]
    a, b, c = [rank + ace for ace in (0, 13, 26, 39) if rank + ace != card]
    pairs = [[a, b], [a, c], [b, c]]
    if rank >= 2:
        pairs.append([card - 2, card - 1])
    if 1 <= rank <= 11:
        pairs.append([card - 1, card + 1])
    if rank <= 10:
        pairs.append([card + 1, card + 2])
    return pairs


def arrange(cards: list[int], locks: list[list[int]] | None = None) -> Melding:
    """A melding with the least deadwood. Locked melds come first and stay as they are."""
    return best_meldings(cards, locks)[0]


def best_meldings(cards: list[int], locks: list[list[int]] | None = None) -> list[Melding]:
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


def _choices_of_sets(cards: list[int]) -> list[list[list[int]]]:
    ranks: list[list[int]] = [[], [], [], [], [], [], [], [], [], [], [], [], []]
    for card in cards:
        ranks[RANK[card]].append(card)
    choices: list[list[list[int]]] = [[]]
    for same in ranks:
        if len(same) >= 3:
            sets = [same] + ([without(same, [card]) for card in same] if len(same) == 4 else [])
            choices = [[*choice, one] for one in sets for choice in choices] + choices
    return choices


def _runs(cards: list[int]) -> tuple[list[list[int]], list[int]]:
    """The runs among sorted cards, and the rest."""
    streaks: list[list[int]] = []
    last = -2
    for card in cards:
        if card == last + 1 and RANK[card] > 0:
            streaks[-1].append(card)
        else:
            streaks.append([card])
        last = card
    runs = [streak for streak in streaks if len(streak) >= 3]
    return runs, melded([streak for streak in streaks if len(streak) < 3])
