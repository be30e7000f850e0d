"""Fills the sentence tables' templates, for any pair of players and in either tense.

    {you} {your} {they} {their}   the player spoken of, and the other one
    {you:hold|holds|held}         with a verb: after "you", after a name, in the past
    {~is|was}                     words that depend on the tense alone
    {count?card|cards}            words that depend on whether a number or list is one
    {card} {outs:or} {left:left}  a slot, and one of the `_FORMS`
    [ and {bonus:bonus}]          words left out where the first slot in them is zero or empty

A capital letter, as in `{You}` or `{Card}`, carries over to the words.
"""

from ginrummy.cards import RANK, SUIT, Card, by_rank, label
from ginrummy.typed.parts import RANK_WORDS as RANK_NAMES
from ginrummy.typed.parts import SUIT_WORDS as SUIT_NAMES
from ginrummy.words import players
from ginrummy.words.moves import NOUN, ORDER, VERB, deed_words
from ginrummy.words.players import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PLURALS = [
    *[rank + "s" for rank in RANK_NAMES[:5]],
    "sixes",
    *[rank + "s" for rank in RANK_NAMES[6:]],
]
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def whole(points: float) -> int:
    """Rounds halves up: `round` does not agree with itself between CPython and Brython."""
    return int(points + 0.5) if points >= 0 else -int(0.5 - points)


def whole_cost(cost: float) -> int:
    """Never rounded up to where the next grade starts, or an inaccuracy would cost 5 points."""
    points = whole(cost)
    return points - 1 if points > cost and points in (5, 10) else points


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: list[str], last: str = "and") -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def _cards(cards: list[Card], last: str) -> str:
    return "the " + listed([label(card) for card in by_rank(cards)], last)


def _meld(meld: list[Card]) -> str:
    if RANK[meld[0]] != RANK[meld[1]]:
        return "the run " + " ".join([label(card) for card in meld])
    return "the set of " + _ranks(meld[0])


def _ranks(card: Card) -> str:
    return _PLURALS[RANK[card]]


def _word(some: int | list[Card]) -> str:
    number = len(some) if isinstance(some, list) else some
    return _NUMBERS[number] if number <= 10 else str(number)


def _points(number: int) -> str:
    return "1 point" if number == 1 else f"{number} points"


def about(cost: float) -> str:
    return "about " + _points(whole_cost(cost))


def _near(cards: list[Card]) -> str:
    """Cards near the first, in few words: `another seven or the 6♥ or 8♥`."""
    taken = cards[0]
    same_suit = [card for card in cards if RANK[card] != RANK[taken]]
    parts = ["another " + RANK_NAMES[RANK[taken]]] if len(same_suit) < len(cards) - 1 else []
    if len(same_suit) > 2:
        parts.append("a nearby " + SUIT_NAMES[SUIT[taken]][:-1])
    elif same_suit:
        parts.append(_cards(same_suit, "or"))
    return " or ".join(parts)


def _chance(chance: float) -> str:
    if chance < 0.045:
        return "less than 1 time in 20"
    if chance < 0.42:
        times = whole(1 / chance)
        return f"about 1 time in {max(3, times) if times <= 10 else 5 * whole(times / 5)}"
    if chance < 0.58:
        return "about half the time"
    return "about 2 times in 3" if chance < 0.72 else "most of the time"


_FORMS: "dict[str, Callable[[Any], str]]" = {
    "": lambda card: "the " + label(card),
    "or": lambda cards: _cards(cards, "or"),
    "and": lambda cards: _cards(cards, "and"),
    "meld": _meld,
    "melds": lambda melds: listed([_meld(meld) for meld in melds]),
    "as": str,
    "count": lambda cards: str(len(cards)),
    "few": _word,
    "word": _word,
    "points": _points,
    "left": lambda number: f"{number} leftover point" + ("" if number == 1 else "s"),
    "only": lambda some: "only " + _word(some) if some else "none",
    "none": lambda some: _word(some) if some else "none",
    "lower": lambda text: text[:1].lower() + text[1:],
    "bare": lambda cards: listed([label(card) for card in by_rank(cards)]),
    "rank": _ranks,
    "suit": lambda card: SUIT_NAMES[SUIT[card]],
    "bonus": lambda number: "a bonus of " + _points(number),
    "chance": _chance,
    "about": about,
    "near": _near,
    "order": lambda deed: deed_words(deed, ORDER),
    "verb": lambda deed: deed_words(deed, VERB),
    "noun": lambda deed: deed_words(deed, NOUN),
}


class Speaker:
    """Who is spoken of, against whom. `turn` picks among a sentence's wordings."""

    def __init__(
        self,
        me: Player = players.YOU,
        them: Player = players.OPPONENT,
        past: bool = False,
        turn: int = 0,
    ) -> None:
        self.me = me
        self.them = them
        self.past = past
        self.turn = turn

    def at(self, turn: int, past: bool = False) -> "Speaker":
        return Speaker(self.me, self.them, past, turn)

    def swapped(self) -> "Speaker":
        """Speaking of the other player."""
        return Speaker(self.them, self.me, self.past, self.turn)

    def say(self, wordings: list[str], slots: "dict[str, Any] | None" = None) -> str:
        pieces = _without_empty(wordings[self.turn % len(wordings)], slots or {}).split("{")
        text = pieces[0]
        for piece in pieces[1:]:
            slot, _, rest = piece.partition("}")
            words = self._fill(slot[0].lower() + slot[1:], slots or {})
            text = text + (capital(words) if slot[0].isupper() else words) + rest
        return text

    def _fill(self, slot: str, slots: "dict[str, Any]") -> str:
        if slot[0] == "~":
            return slot[1:].split("|")[1 if self.past else 0]
        if "?" in slot:
            key, _, forms = slot.partition("?")
            number = len(slots[key]) if isinstance(slots[key], list) else slots[key]
            return forms.split("|")[0 if number == 1 else 1]
        key, _, form = slot.partition(":")
        if key in slots:
            return _FORMS[form](slots[key])
        who = {"you": self.me, "your": self.me, "they": self.them, "their": self.them}[key]
        if key == "your" or key == "their":
            return who.possessive
        if not form:
            return who.name
        verbs = form.split("|")
        verbs = verbs[2:] if self.past and len(verbs) > 2 else verbs[:2]
        return who.name + " " + who.verb(verbs[0], verbs[-1])


def _without_empty(wording: str, slots: "dict[str, Any]") -> str:
    pieces = wording.split("[")
    text = pieces[0]
    for piece in pieces[1:]:
        optional, _, rest = piece.partition("]")
        keys = [slot.partition("}")[0].partition(":")[0] for slot in optional.split("{")[1:]]
        text = text + (optional if slots[[key for key in keys if key in slots][0]] else "") + rest
    return text
