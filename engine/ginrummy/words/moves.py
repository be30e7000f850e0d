"""Moves in words."""

from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.words.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.coach.advice import Option

GIN, PLAY_ON, WAIT, MUST_DRAW = "gin", "play-on", "wait", "must-draw"
# Each move as an order, as a verb after "would", and as a noun.
_MOVES = {
    PASS: ["Pass on {card}", "pass", "passing"],
    DRAW: ["Leave {card} and draw", "leave {card} and draw", "leaving {card}"],
    MUST_DRAW: ["Draw from the draw pile", "draw", "drawing"],
    TAKE: ["Take {card}", "take {card}", "taking {card}"],
    DISCARD: ["Discard {card}", "discard {card}", "discarding {card}"],
    PLAY_ON: [
        "Discard {card} and play on",
        "discard {card} and play on",
        "discarding {card} and playing on",
    ],
    WAIT: ["Discard {card} and play on", "play on", "playing on"],
    KNOCK: ["Knock with {card}", "knock with {card}", "knocking with {card}"],
    GIN: ["Knock with {card} for gin", "go gin with {card}", "going gin with {card}"],
    BIG_GIN: ["Declare Big Gin", "declare Big Gin", "declaring Big Gin"],
}
ORDER, VERB, NOUN = 0, 1, 2


def move_words(option: "Option", form: int, voice: Voice, against: "Option | None" = None) -> str:
    """The move in words. A discard weighed against a knock is playing on."""
    move = option.move
    kind = move.kind
    if kind == KNOCK and move.card is not None and option.advice.position.left[move.card] == 0:
        kind = GIN
    elif kind == DISCARD and against is not None and against.move.kind == KNOCK:
        kind = WAIT if against.move.card == move.card else PLAY_ON
    elif kind == DRAW and option.advice.view.must_draw:
        kind = MUST_DRAW
    return voice.say([_MOVES[kind][form]], {"card": named(option)})


def named(option: "Option") -> int | None:
    """The card that the move's words name: for a draw or a pass, the one left lying."""
    move = option.move
    return option.advice.view.upcard if move.kind in (DRAW, PASS) else move.card


def subject(option: "Option") -> int | None:
    """The same for the move as a noun: "passing" names no card."""
    return None if option.move.kind == PASS else named(option)


def move_name(move: Move) -> str:
    """A move as a label: `Discard the 9♣`."""
    if move.kind in (DRAW, PASS):
        return "Pass" if move.kind == PASS else _MOVES[MUST_DRAW][ORDER]
    return Voice().say([_MOVES[move.kind][ORDER]], {"card": move.card})
