"""A puzzle's question, its clues and the two sides of its verdict."""

from ginrummy.words import advice
from ginrummy.words.moves import NOUN, move_words, subject
from ginrummy.words.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach import Option

QUESTIONS = {
    "opening": "{Card} is the first face-up card. Do you take it, or pass?",
    "forced": "Both players passed on {card}. What comes next?",
    "draw": "Your opponent has discarded {card}. Do you take it, or draw?",
    "knock": "You could knock now. Do you knock or play on, and which card goes?",
    "safe": "Think about what your opponent is collecting. Which card do you discard?",
    "discard": "Which card do you discard?",
}
CLUES = {
    "known": "Your opponent took {cards:and}, and still holds {cards?it|them}.",
    "thrown": "Your opponent discarded {cards:and}.",
    "passed": "Your opponent passed up {cards:and}.",
    "stock": "The draw pile has {stock:as} cards left.",
}


def solution(best: "Option", voice: Voice) -> str:
    options = best.advice.options
    text = advice.hint(best, voice)
    if len(options) > 1 and options[1].cost >= 1.0:
        text += f" That is {advice.about(options[1].cost)} better than any other move."
    return text


def answer(given: "Option", cost: float, accepted: bool, voice: Voice) -> str:
    best = given.advice.best
    move = move_words(given, NOUN, voice, best)
    if accepted:
        return voice.say(["{Move:as} is about as good."], {"move": move})
    lead = voice.say(["{Move:as} costs {about:as}"], {"move": move, "about": advice.about(cost)})
    return advice.because(lead, given.drawbacks(best), voice, subject(given))
