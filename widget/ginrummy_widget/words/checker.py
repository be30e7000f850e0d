"""The hand checker."""

from ginrummy.cards import Card, label
from ginrummy.words.cards import name
from ginrummy.words.players import Player
from ginrummy_widget.words import counted

LOADING = "Loading the hand checker…"
HANDS = ["Your hand", "The other hand"]
PROMPTS = ["Such as 7s 8s 9s, 10♥ or ace of clubs", "Add it to settle your knock"]
TAPS_GO_TO, IN_OTHER_HAND = "Tapped cards go to", "in the other hand"
CLEAR, EXAMPLE, SWAP = "Clear", "Show an example", "Swap hands"
RULES = "Rules"
ASK_THE_COACH, TO_SCORE_PAD = "Ask the coach", "Add it to the score pad"
UPCARD, NO_UPCARD = "First face-up card", "Not given"
TAKEN, NONE_TAKEN = "Just taken, so it stays", "None"


def keys_for(hand: int) -> str:
    return "Cards for " + HANDS[hand].lower()


def cards_given(count: int) -> str:
    return f"{count} cards" if count >= 10 else f"{count} of 10 cards"


def full(hand: int) -> str:
    return f"{HANDS[hand]} is full. Take a card out first."


def in_both_hands(card: Card) -> str:
    return f"the {name(card)} is in both hands"


def too_many(count: int, most: int, attribute: str = "") -> str:
    return f"{attribute + ' has' if attribute else 'that is'} {count} cards, and {most} is the most"


def rules_left_out(cause: str) -> str:
    return f"The link's rules were left out: {cause}."


# The answer.

NO_CARDS, HOW_MANY = "Tap or type your cards", "Give 10 cards, or 11 to find the lowest count."
MEND_FIRST = "Check the cards"
NOT_ALWAYS_BEST = "The lowest count is not always the best play."
SO_FAR, TEN_CARDS, DISCARD = "so far", "A hand has 10 cards.", "discard"
GIN, BIG_GIN = "Gin", "Big Gin"
ALL_ELEVEN = "All 11 cards are in groups, so you win without a discard."
IF_UPCARD_ALLOWED = "This counts only if the first face-up card allowed the knock."
IF_SPADE = "Double it if the first face-up card was a spade."
NOR_THE_OTHER = "Nor can the other hand, so there is no showdown yet."
OTHER_MAY_KNOCK = "If the other hand knocked, swap the hands to settle that."
OTHER_CAN_KNOCK = "The other hand can knock: swap the hands to settle that."


def to_go(count: int) -> str:
    return counted(count, "card") + " to go"


def overfull(count: int) -> str:
    return f"{count} cards are too many"


def take_out(extra: int) -> str:
    return f"A hand has 10 cards, or 11 after drawing. Take out at least {counted(extra, 'card')}."


def lowest_count(deadwood: int) -> str:
    return f"The lowest count is {deadwood}"


def without(card: Card) -> str:
    return f"That is without the {label(card)}."


def discarded(player: Player, card: Card) -> str:
    return f"{player.possessive.capitalize()} lowest count is without the {label(card)}."


def knocking(left: int, limit: int, unsure: bool, ace_knocks: bool) -> str:
    if left == 0:
        return "Every card is in a group: that is gin."
    if limit == 0:
        return "You cannot knock: only gin ends this deal."
    if left > limit:
        return f"You cannot knock yet: that takes {limit} or less, and you are {left - limit} over."
    if unsure and (left > 1 or not ace_knocks):
        card = f"counted {left} or more" if left > 1 else "was not an ace"
        return f"You can knock if the first face-up card {card}."
    return f"You can knock, since that takes {limit} or less."


def answer_aloud(title: str, text: str, figures: str) -> str:
    return f"{title}. {text} {figures}".strip()
