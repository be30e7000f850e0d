"""How the player's hand lies on the table: its groups from left to right, and its two rows."""

from ginrummy.cards import RANK, SUIT, Card, by_rank
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import SORT

LONGEST_ROW = 7
_SUIT_ORDER = [0, 1, 3, 2]  # black and red take turns, so that neighbours do not run together


class Group:
    def __init__(self, cards: list[Card], is_meld: bool) -> None:
        self.cards = cards
        self.is_meld = is_meld


def groups_of(state: TableState) -> list[Group]:
    """The melds, then the leftovers, unless the player has an order of their own."""
    play = state.play
    melds = play.melding.melds if state.helped else []
    if play.mine.order:
        return _as_ordered(play.mine.order, melds)
    leftover = play.melding.leftover if state.helped else by_rank(play.hand)
    if SORT.of(state.settings) == "suit":
        leftover = sorted(leftover, key=lambda card: (_SUIT_ORDER[SUIT[card]], RANK[card]))
    groups = [Group(meld, True) for meld in melds]
    rest = [Group(leftover, False)] if leftover else []
    first = first_row(groups + rest)
    if max(first, len(play.hand) - first) > LONGEST_ROW:
        groups.sort(key=lambda group: -len(group.cards))
    return groups + rest


def as_laid(state: TableState) -> list[Card]:
    return [card for group in groups_of(state) for card in group.cards]


def first_row(groups: list[Group]) -> int:
    """How many cards go in the first row: as near half as can be without parting a meld."""
    breaks: list[int] = []
    total = 0
    for group in groups:
        size = len(group.cards)
        if group.is_meld:
            breaks.append(total + size)
        else:
            breaks += list(range(total + 1, total + size + 1))
        total += size
    return min(breaks, key=lambda count: max(count, total - count))


def _as_ordered(order: list[Card], melds: list[list[Card]]) -> list[Group]:
    """The groups in the player's order. A meld is one only if its cards lie together."""
    groups: list[Group] = []
    at = 0
    while at < len(order):
        here = [meld for meld in melds if sorted(order[at : at + len(meld)]) == sorted(meld)]
        size = len(here[0]) if here else 1
        if here or not groups or groups[-1].is_meld:
            groups.append(Group([], bool(here)))
        groups[-1].cards += order[at : at + size]
        at += size
    return groups
