"""The guided first deal."""

from ginrummy.cards import Card, label
from ginrummy.scoring import GIN, UNDERCUT, VOID, Outcome

TITLE = "Your first deal"
COURSE = "Next: the lessons"
REAL_GAME, ONCE_MORE = "Play a real game", "Once more"
THEIR_TURN = (
    "Now the computer picks up a card and discards one. In this deal it is going easy on you."
)
_DISCARDS = [
    "Cards in no group count against you: an ace 1, a picture card 10, the rest their number. "
    "These are your leftover points (deadwood), and you want few.",
    "Keep cards that are one short of a group, and low cards, which cost little. "
    "High cards with no partner go first.",
    "Aim for 10 leftover points or fewer.",
]
_SCORES = {
    VOID: "Only a knock ends a deal with a winner, so next time knock before the cards run out.",
    GIN: "Gin scores all of the other player's leftover points, and a bonus.",
    UNDERCUT: "A knock can backfire: if the other player has no more leftover points than you, "
    "they score.",
}


def opening(upcard: Card) -> str:
    return (
        "Your goal is to put your cards in groups (melds). Three or four of a rank, like your 7s, "
        "are a set. Three or more in a row in one suit are a run. "
        f"The {label(upcard)} makes a run with your 3♠ and 4♠: press Take."
    )


def pick_up(fitting: Card | None, turns: int) -> str:
    """`fitting` is the upcard if it makes a group, and `turns` how many the player has had."""
    step = "Press Draw." if fitting is None else f"The {label(fitting)} fits your hand: press Take."
    if turns < 2:
        return (
            "Each turn you pick up one card, then discard one. Take the face-up card if it makes "
            "a group. If not, try your luck with the draw pile. " + step
        )
    return "The face-up card makes no group for you. " + step if fitting is None else step


def discard(card: Card, turns: int) -> str:
    return f"{_DISCARDS[min(turns, 2)]} Discard the {label(card)}."


def knock(gin: bool) -> str:
    return (
        "With 10 or fewer leftover points you may knock: that ends the deal, and the player "
        "with fewer leftover points scores. "
    ) + ("No leftovers at all is gin: press Gin." if gin else "Press Knock.")


def knock_card(card: Card) -> str:
    return (
        f"A knock comes with a last discard. Choose the {label(card)}: it leaves the fewest points."
    )


def score(outcome: Outcome) -> str:
    how = _SCORES.get(outcome, "You score the gap between their leftover points and yours.")
    return f"{how} Deals follow one another until someone has 100. That is the whole game!"
