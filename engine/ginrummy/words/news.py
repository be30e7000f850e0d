"""What the coach says of the opponent's big moves."""

from ginrummy.cards import RANK, RANK_NAMES, SUIT, SUIT_NAMES, without
from ginrummy.moves import BIG_GIN, KNOCK
from ginrummy.words.voice import Voice

NEWS = {
    "take": [
        "{They} took {card}. Be careful with {risky:and}, which could join the same group.",
        "{They} took {card}, probably for a group. That makes {risky:and} risky to discard.",
    ],
    "take-unheld": [
        "{They} took {card}, probably for a group. None of {your} leftover cards fits it,"
        " but if {you:draw|draws} {near:as}, think twice before discarding it.",
    ],
    "take-harmless": [
        "{They} took {card}. From the cards already seen,"
        " nothing that {you} could discard is likely to go with it."
    ],
    KNOCK: [
        "{They} knocked, which ends the deal. Unless it is gin, {your} leftover cards may be"
        " added to the groups shown before the two counts are compared."
    ],
    BIG_GIN: [
        "{They} declared Big Gin: all eleven cards are in groups, and nothing can be added to them."
    ],
    "gin-only": ["{They} went gin, so nothing can be added to the groups shown."],
}


def kinds_of_card(cards: list[int], taken: int) -> str:
    """Cards near the one taken, in few words: `another seven, or the 6♥ or 8♥`."""
    same_rank = [card for card in cards if RANK[card] == RANK[taken]]
    same_suit = without(cards, same_rank)
    parts = ["another " + RANK_NAMES[RANK[taken]]] if same_rank else []
    if len(same_suit) > 2:
        parts.append("a nearby " + SUIT_NAMES[SUIT[taken]][:-1])
    elif same_suit:
        parts.append(Voice().say(["{cards:or}"], {"cards": same_suit}))
    return " or ".join(parts)
