"""Tells the moves of a seat whose cards the record does not give, from what showed."""

from ginrummy.cards import Card
from ginrummy.coach.opponent_moves import after_take
from ginrummy.coach.survey import Survey
from ginrummy.melds import melded
from ginrummy.moves import DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.narration.turns import Telling
from ginrummy.view import View
from ginrummy.words.phrasing import Speaker, speak
from ginrummy.words.reasons import clause


def told(view: View, move: Move, speaker: Speaker) -> Telling:
    """Narrates a move by the hidden seat, whose `speaker` this is, from the other's `view`."""
    marks: list[Card] = [] if move.card is None else [move.card]
    if move.kind == TAKE and move.card is not None:
        why = clause(after_take(Survey(view), move.card)[0], speaker.swapped())
        text = speak(
            "unseen-take-last" if view.must_knock else "unseen-take", speaker, {"why": why}
        )
    elif move.kind == DISCARD:
        text = speak(
            "unseen-discard-taken" if move.card in view.known else "unseen-discard", speaker
        )
    elif move.kind == DRAW:
        line = "unseen-must-draw" if view.must_draw else "unseen-draw"
        text = speak(line, speaker, {"card": view.upcard})
    elif move.kind == PASS:
        text = speak("unseen-pass", speaker, {"card": view.upcard})
    elif move.melds:
        text = speak("unseen-knock-shows", speaker, {"melds": move.melds})
        marks = melded(move.melds)
    else:
        text = speak("unseen-knock" if move.kind == KNOCK else "unseen-big-gin", speaker)
    return Telling(text, marks)
