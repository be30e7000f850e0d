"""The coach's panel: its headings, the rules in brief, and the card tracker."""

from ginrummy.cards import Card, label
from ginrummy.moves import BIG_GIN, DISCARD, KNOCK, PASS, TAKE, Move, MoveKind
from ginrummy.rules import Rules
from ginrummy.words.players import Player

COACH, HINT, HAPPENED = "Coach", "Hint", "What just happened"
NEW_TIP, WHY, THINKING = "New tip", "Why?", "Thinking…"
HISTORY = "Moves so far"
FEWER, EARLIER = "Fewer", "Earlier in this deal"
HOW, FULL_RULES, TRACKER = "How Gin Rummy works", "Read the full rules", "Card tracker"
COMPARE, THE_HINT = "Compare moves", "(the hint)"
CLOSE_CALL = "(a close call)"
ABOUT_VALUES = (
    "Each number is what you can expect from this deal, on average, after that move. "
    "In a close call, the coach cannot be sure that the move is worse than the best."
)
UNLOCK_TO_KNOCK = "Unlock before you knock: your cards make better groups without the lock."
UNLOCK_FOR_BIG_GIN = "Unlock your groups first."
_DEEDS = {PASS: "passed", TAKE: "took", DISCARD: "discarded", KNOCK: "knocked with"}


def no_tips_yet(opponent: Player) -> str:
    return f"Tips on your moves and {opponent.possessive} will appear here."


def shade(opponent: Player) -> str:
    return f"Shade the cards that {opponent.name} probably holds"


def tracked(opponent: Player) -> dict[str, str]:
    return {
        "yours": "in your hand",
        "gone": "discarded",
        "theirs": f"{opponent.name} holds it",
        "out": "unseen, and makes a group for you",
        "unseen": "unseen",
    }


def goal(rules: Rules, limit: int, stakes: int) -> str:
    end = f"With {limit} or fewer points left over you can knock to end the deal."
    if limit == 0:
        end = "Only gin, with nothing left over, ends this deal."
    if stakes > 1:
        end += " The first face-up card was a spade, so this deal scores double."
    return f"Put your cards in groups. {end} First to a score of {rules.target} wins."


def how(rules: Rules, limit: int) -> list[str]:
    """The game in a few steps. A term that is being taught stands between asterisks."""
    steps = [
        "A *group* (meld) is a set of three or four cards of one rank, or a run of three or "
        "more in a row in one suit. Aces are low.",
        "Each turn, take the face-up card (upcard) or the top of the draw pile (stock). Then "
        "discard one card.",
        "Cards in no group are your *leftover points* (deadwood): an ace 1, a jack, queen or "
        "king 10, the others their number.",
    ]
    if limit:
        steps.append(
            f"With {limit} or fewer, you may *knock* as you discard. Your opponent adds what fits "
            "to your groups (lays off), and you score the gap between your leftover points. If "
            f"theirs are {'no higher' if rules.tie_undercuts else 'lower'}, they *undercut* you "
            "and score the gap"
            f"{_plus(rules.undercut_bonus)}."
        )
    gin = "Nothing left over is *gin*: you score your opponent's leftover points"
    steps.append(f"{gin}{_plus(rules.gin_bonus)}.")
    if rules.big_gin:
        steps.append(
            f"All 11 cards in groups is *Big Gin*: their points{_plus(rules.big_gin_bonus)}."
        )
    if rules.spades_double:
        steps.append("A deal scores double when its first face-up card is a spade.")
    return steps


def _plus(bonus: int) -> str:
    return f" plus {bonus}" if bonus else ""


def unlock_after_taking(card: Card) -> str:
    return f"Then unlock your group, to make the most of the {label(card)}."


def unlock_to_discard(card: Card) -> str:
    return f"Unlock first: the {label(card)} is in a group that you locked."


def move_name(move: Move) -> str:
    card = "" if move.card is None else label(move.card)
    names = {TAKE: "Take " + card, DISCARD: "Discard " + card, KNOCK: "Knock with " + card}
    return names.get(move.kind, "Big Gin" if move.kind == BIG_GIN else move.kind.capitalize())


def lesson_on(idea: str) -> str:
    return "Lesson: " + idea


def odds(chance: float, opponent: Player) -> str:
    return f"{5 * int(20 * chance + 0.5)}% likely to be {opponent.possessive}"


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else f"−{-value}" if value < 0 else "0"


def deed(kind: MoveKind, card: Card | None) -> str:
    """A move in the tracker's history. `card` is the one taken, thrown or passed over, if any."""
    return "drew" if card is None else f"{_DEEDS[kind]} {label(card)}"
