"""What the checker says of the cards that it has been given."""

from ginrummy.cards import label, without
from ginrummy.melds import Melding, arrange
from ginrummy.rules import Rules
from ginrummy.scoring import melding_to_show, settle
from ginrummy.solver import best_discard, deadwood
from ginrummy_widget.markup.cards import hand, row
from ginrummy_widget.markup.showdown import account, headline, seat, seats, the_sum, verdict
from ginrummy_widget.markup.text import counted

NAMES = ["You", "Your opponent"]
_VACANT = '<span class="gin-slot gin-vacant"></span>'


class Answer:
    """`cards` is markup; the rest is plain text."""

    def __init__(self, cards: str, title: str, text: str, figures: str = "") -> None:
        self.markup = cards + verdict(title, text, figures)
        self.gist = title
        self.words = f"{title}. {text} {figures}".strip()


def answer(
    mine: list[int], theirs: list[int], rules: Rules, upcard: int | None, taken: int | None
) -> Answer:
    """`upcard` is the deal's first, where the rules look at it. `taken` may not be discarded."""
    if not 10 <= len(mine) <= 11:
        return _incomplete(mine)
    big_gin = rules.big_gin and len(mine) == 11 and deadwood(mine) == 0
    thrown = [best_discard(mine, taken)[0]] if len(mine) == 11 and not big_gin else []
    kept = without(mine, thrown)
    melding = melding_to_show(kept, thrown)
    limit = rules.knock_limit if upcard is None else rules.limit(upcard)
    unsure = rules.oklahoma and upcard is None
    settling = len(theirs) == 10 and not [card for card in theirs if card in mine]
    if settling and melding.deadwood <= limit:
        showdown = settle(kept, theirs, rules, upcard)
        text = f"You discarded the {label(thrown[0])}. " if thrown else ""
        text += account(showdown, NAMES)
        if unsure and melding.deadwood > 0:
            text += " This counts only if the first face-up card allowed the knock."
        if rules.spades_double and upcard is None:
            text += " Double it if the first face-up card was a spade."
        cards = "".join(seats(showdown, NAMES, ["hand", "opponent"]))
        return Answer(cards, headline(showdown, NAMES), text, the_sum(showdown))

    left = counted(melding.deadwood, "leftover point")
    cards = seat("Your hand", left, hand(melding, zone="hand"))
    title, text = left, _can_knock(melding, limit, unsure)
    if big_gin:
        title, text = "Big Gin", "All 11 cards are in groups, so you win without a discard."
    elif thrown:
        cards = f'<div class="gin-with-discard">{cards}{row(thrown, thrown, "discard")}</div>'
        title = f"Discard the {label(thrown[0])}"
        if melding.deadwood > 0:
            text = f"That leaves {left}, the fewest you can. {text}"
    elif melding.deadwood == 0:
        title = "Gin"
    if settling:
        other = arrange(theirs)
        note = counted(other.deadwood, "leftover point")
        cards += seat("The other hand", note, hand(other, zone="opponent"))
        if other.deadwood > limit:
            text += " Nor can the other hand, so there is no showdown yet."
        elif unsure and other.deadwood > 0:
            text += " If the other hand knocked, swap the hands to settle that."
        else:
            text += " The other hand can knock: swap the hands to settle that."
    return Answer(cards, title, text)


def _can_knock(melding: Melding, limit: int, unsure: bool) -> str:
    left = melding.deadwood
    if left == 0:
        return "Every card is in a group: that is gin."
    if limit == 0:
        return "You cannot knock: only gin ends this deal."
    if left > limit:
        return f"You cannot knock yet: that takes {limit} or less, and you are {left - limit} over."
    if unsure:
        card = f"counted {left} or more" if left > 1 else "was not an ace"
        return f"You can knock if the first face-up card {card}."
    return f"You can knock, since that takes {limit} or less."


def _incomplete(cards: list[int]) -> Answer:
    if len(cards) > 11:
        extra = counted(len(cards) - 11, "card")
        text = f"A hand has 10 cards, or 11 after drawing. Take out at least {extra}."
        return Answer("", f"{len(cards)} cards are too many", text)
    if not cards:
        slots = f'<div class="gin-hand gin-no-hand" aria-hidden="true">{_VACANT * 10}</div>'
        text = "Give 10 cards, or 11 to find the best discard."
        return Answer(seat("Your hand", "", slots), "Tap or type your cards", text)
    shown = seat("Your hand", "so far", hand(arrange(cards), zone="hand"))
    return Answer(shown, counted(10 - len(cards), "card") + " to go", "A hand has 10 cards.")
