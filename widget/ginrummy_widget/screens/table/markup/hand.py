"""The player's own hand."""

from ginrummy.cards import RANK, SUIT, Card, by_rank
from ginrummy.moves import DISCARD, DISCARDING, KNOCK
from ginrummy_widget.markup.cards import card_button, group
from ginrummy_widget.screens.table.play import KNOCKING, MELDING, OPPONENT
from ginrummy_widget.screens.table.state import TableState
from ginrummy_widget.storage.settings import SORT
from ginrummy_widget.words.cards import LEFT_OVER, NEW, in_meld, meld_kind
from ginrummy_widget.words.table import status as words

LONGEST_ROW = 7


def groups_of(state: TableState) -> list[list[Card]]:
    """The melds, then any leftovers, as they lie from left to right."""
    play = state.play
    leftover = play.melding.leftover if state.helped else by_rank(play.hand)
    if SORT.of(state.settings) == "suit":
        # Black and red take turns, so that neighbouring suits do not run together.
        leftover = sorted(leftover, key=lambda card: [0, 1, 3, 2][SUIT[card]] * 13 + RANK[card])
    melds, rest = play.melding.melds * state.helped, [leftover] if leftover else []
    if _longer_row(melds + rest, len(melds)) > LONGEST_ROW:
        melds = sorted(melds, key=lambda meld: -len(meld))
    return melds + rest


def hand_markup(state: TableState) -> str:
    """Two rows, which a wide table sets side by side."""
    play, move = state.play, state.suggested
    marked = move.card if move and move.kind in (DISCARD, KNOCK) else None
    groups, melds = groups_of(state), len(play.melding.melds) * state.helped
    split = _split(groups, melds)
    home = _home(state, groups)
    rows: list[list[str]] = [[], []]
    start = 0
    for place, cards in enumerate(groups):
        kind = meld_kind(cards) if place < melds else ""
        if sorted(cards) in play.locks:
            kind = words.locked_meld(kind)
        shown = [_card(state, card, kind, card == marked, card == home) for card in cards]
        cut = max(0, split - start)
        for row, part in enumerate([shown[:cut], shown[cut:]]):
            if part:
                rows[row].append(group(part, kind, kind != ""))
        start += len(cards)
    tight = " gin-tight" * (max(split, start - split) >= LONGEST_ROW)
    return (
        f'<div class="gin-mine{tight}" data-zone="hand" data-roving '
        f'role="group" aria-label="{words.YOUR_HAND}">'
        f'<div class="gin-line">{"".join(rows[0])}</div>'
        f'<div class="gin-line">{"".join(rows[1])}</div></div>'
    )


def _split(groups: list[list[Card]], melds: int) -> int:
    """How many cards go in the first row: as near half as can be without parting a meld."""
    sizes = [len(cards) for cards in groups]
    total, edges = sum(sizes), [sum(sizes[:count]) for count in range(melds + 1)]
    splits = [split for split in range(1, total + 1) if split in edges or split > edges[-1]]
    return min(splits, key=lambda split: max(split, total - split))


def _longer_row(groups: list[list[Card]], melds: int) -> int:
    split = _split(groups, melds)
    return max(split, sum([len(cards) for cards in groups]) - split)


def _home(state: TableState, groups: list[list[Card]]) -> Card | None:
    """The card where focus rests while the next step is not a button."""
    play = state.play
    if play.mode == KNOCKING and state.helped:
        return play.best
    if play.phase in (DISCARDING, KNOCKING):
        return groups[-1][-1] if play.new_card is None else play.new_card
    return groups[0][0] if play.phase == OPPONENT or play.mode == MELDING else None


def _card(state: TableState, card: Card, kind: str, marked: bool, home: bool) -> str:
    play = state.play
    looks, states, more = (
        [],
        [in_meld(kind) if kind else LEFT_OVER] * state.helped,
        "data-home" * home,
    )
    if card == play.new_card:
        looks.append("gin-new")
        states.append(NEW)
    if marked:
        looks.append("gin-marked")
        states.append(words.SUGGESTED)
    if card in play.selected or (state.held is not None and state.held.card == card):
        looks.append("gin-lifted")
    if play.mode == MELDING:
        more += f' aria-pressed="{"true" if card in play.selected else "false"}"'
    elif card in play.selected:
        states.append(words.LIFTED)
    elif play.mode == KNOCKING and state.helped and not play.can_knock(card):
        looks.append("gin-dim")
        more += ' aria-disabled="true"'
    return card_button(card, "card", " ".join(looks), ", ".join(states), "stock", more)
