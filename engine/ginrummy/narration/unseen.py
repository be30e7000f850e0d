"""Tells the moves of a seat whose cards the record does not give, from what showed."""

from ginrummy.cards import Card
from ginrummy.coach.opponent_moves import after_take
from ginrummy.coach.survey import Survey
from ginrummy.melds import melded
from ginrummy.moves import DISCARD, DRAW, PASS, TAKE, Move
from ginrummy.narration.turns import Telling
from ginrummy.view import View
from ginrummy.words.phrasing import Speaker
from ginrummy.words.reasons import clause
from ginrummy.words.story import UNSEEN


def told(view: View, move: Move, speaker: Speaker) -> Telling:
    """`view` is the known seat's, before the move. `speaker` is of the seat that moves."""
    key: str = move.kind
    slots: dict[str, object] = {"card": view.upcard, "melds": move.melds}
    marks: list[Card] = [] if move.card is None else [move.card]
    if move.kind == TAKE and move.card is not None:
        slots["for"] = clause(after_take(Survey(view), move.card)[0], speaker.swapped())
        key = "take-last" if view.must_knock else key
    elif move.kind == DISCARD:
        key = "discard-taken" if move.card in view.known else key
    elif move.kind == DRAW:
        key = "must-draw" if view.must_draw else key
    elif move.kind != PASS and move.melds:
        key, marks = "knock-shows", melded(move.melds)
    return Telling(speaker.say(UNSEEN[key], slots), marks)
