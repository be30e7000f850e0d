"""Reads a line of play as people write it: `Ann picks up the 7♠, then throws the K♦`."""

from ginrummy.cards import Card
from ginrummy.errors import GinError, Notice, malformed, quoted
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, MoveKind, Seat
from ginrummy.record.players import Players
from ginrummy.rules import whole_number
from ginrummy.typed import Scan, read_card, read_cards
from ginrummy.typed.parts import RANK_WORDS

# What a clause can say beyond the moves themselves. A PICK may be from either pile.
PICK, GIN, MELDS = MoveKind("pick"), MoveKind("gin"), MoveKind("melds")
SHOWS, LAYS_OFF, RESULT = MoveKind("shows"), MoveKind("lays-off"), MoveKind("result")
_VERBS_BY_KIND = {
    PASS: "pass, passes, passed, declines, declined, refuses, refused",
    TAKE: "take, takes, took",
    DRAW: "draw, draws, drew",
    PICK: "pick, picks, picked, pickup, gets, got",
    DISCARD: "discard, discards, discarded, discarding, throw, throws, threw, throwing, "
    "drop, drops, dropped, toss, tosses, tossed, dumps, dumped",
    KNOCK: "knock, knocks, knocked, knocking, go down, goes down, went down",
    GIN: "gin, gins, ginned, go gin, goes gin, went gin, calls gin, declares gin, has gin",
    BIG_GIN: "big-gin, big gin, goes big gin, calls big gin, declares big gin, has big gin",
    MELDS: "melds, meld, melded",
    SHOWS: "shows, show, showed, reveals, revealed, has, had, holds, held, deadwood, leftover",
    LAYS_OFF: "lay off, lays off, laid off, lay-off, lays-off, lay-offs, layoff, layoffs, adds",
    RESULT: "wins, win, won, scores, scored, undercuts",
}
_VERBS = {verb: kind for kind, verbs in _VERBS_BY_KIND.items() for verb in verbs.split(", ")}
_STOCK = ["stock", "stock pile", "stockpile", "deck", "draw pile", "talon"]
_PILE = [
    *["upcard", "up card", "up-card", "face-up card", "face up card", "face-up", "discard pile"],
    *["the discard", "the discards", "from discard", "from discards", "last discard"],
]
_FILLERS = [
    *["from", "off", "up", "top", "top of", "a card", "card", "pile", "away", "out", "then"],
    *["by", "but", "face down", "face-down", "also", "too", "points", "point", "pts"],
]
_PHRASES = {phrase: True for phrase in [*_VERBS, *_STOCK, *_PILE, *_FILLERS]}
_JOINS = [",", ";", ".", "and", "then"]
_LOOSE = [*_JOINS, "the", "with", "for", "on", "-", "–", "—"]  # at either end of a clause's cards
_LONGEST = 3  # words in a phrase or a name


class Clause:
    """One verb and what goes with it. `seat` is None where the line names nobody."""

    def __init__(self, seat: Seat | None, kind: MoveKind) -> None:
        self.seat = seat
        self.kind = kind
        self.words: list[str] = []
        self.said = ""  # a result, in the writer's words
        self.card: Card | None = None
        self.it = False  # "draws the 7♠ and discards it"
        self.cards: list[Card] = []
        self.melds: list[list[Card]] | None = None
        self.count: int | None = None  # "knocks with 4"
        self.line = 0
        self.notes: list[str] = []


def words_of(text: str) -> list[str]:
    for mark in ':()!*"“”':
        text = text.replace(mark, " ")
    for mark in ",;.":
        text = text.replace(mark, f" {mark} ")
    return text.split()


def _phrase(lower: list[str], at: int) -> tuple[str, int]:
    """The longest known phrase that starts here, and the place after it."""
    for end in range(min(at + _LONGEST, len(lower)), at, -1):
        phrase = " ".join(lower[at:end])
        if phrase in _PHRASES:
            return phrase, end
    return "", at + 1


def first_verb(text: str) -> tuple[MoveKind | None, int]:
    """The verb that opens this text or follows a name, and how many words come before it."""
    lower = [word for word in words_of(text[:200].lower()) if word not in _JOINS]
    for at in range(_LONGEST + 1):
        phrase = _phrase(lower, at)[0]
        if phrase in _VERBS:
            return _VERBS[phrase], at
    return None, 0


def clauses_of(text: str, players: Players, warnings: list[Notice]) -> list[Clause]:
    words = words_of(text)
    lower = [word.lower() for word in words]
    if lower[0] == "both" and first_verb(text)[0] == PASS and len(words) <= 4:
        return [Clause(None, PASS), Clause(None, PASS)]
    seat, at = _subject(lower, 0, players)
    if seat is None and _phrase(lower, 0)[0] not in _VERBS:
        while at < len(words) and _phrase(lower, at)[0] not in _VERBS:
            at += 1
        seat = players.introduced(" ".join([word for word in words[:at] if word not in _JOINS]))
    clauses: list[Clause] = []
    while at < len(words):
        named, at = _subject(lower, at, players) if clauses else (None, at)
        if named is not None:
            seat = named
        phrase, end = _phrase(lower, at)
        if phrase in _VERBS:
            clauses.append(Clause(seat, _VERBS[phrase]))
            if clauses[-1].kind == RESULT:
                clauses[-1].words = words[end:]
                clauses[-1].said = text
                break
        elif not clauses:
            raise malformed("record-not-a-line", text=quoted(text))
        elif not phrase:
            clauses[-1].words.append(words[at])
        elif phrase not in _FILLERS and clauses[-1].kind in (PICK, TAKE, DRAW):
            clauses[-1].kind = DRAW if phrase in _STOCK else TAKE
        at = end
    for clause in clauses:
        _read_cards(clause, warnings)
    return clauses


def _subject(lower: list[str], at: int, players: Players) -> tuple[Seat | None, int]:
    """A player's name that a verb follows, and the place of that verb."""
    for end in range(min(at + _LONGEST, len(lower) - 1), at, -1):
        verb = end + 1 if lower[end] in ("then", "also", "-", "–", "—") else end
        if at == 0 and lower[end] in _JOINS:
            verb = end + 1
        if _phrase(lower, verb)[0] in _VERBS:
            name = " ".join(lower[at:end])
            like_a_card = len(name) == 1 or name in RANK_WORDS
            seat = players.seat(name)
            if seat is not None and (at == 0 or lower[at - 1] in _JOINS or not like_a_card):
                return seat, verb
    return None, at


def _read_cards(clause: Clause, warnings: list[Notice]) -> None:
    kind, words = clause.kind, clause.words
    if kind == RESULT:
        return
    lower = [word.lower() for word in words]
    if kind == LAYS_OFF:  # "8♣ on 8♦ 8♥ 8♠, 4♠ on the run": the melds are not needed
        kept = []
        target = False
        for word in words:
            target = word.lower() in ("on", "onto", "to") or (target and word not in _JOINS)
            if not target and word.lower() not in ("nothing", "none"):
                kept.append(word)
        words = kept
    for at in range(len(words) if kind in (KNOCK, DISCARD, SHOWS) else 0):
        alone = at + 1 == len(words) or (lower[at + 1] in _JOINS and kind != SHOWS)
        announced = lower[at - 1] in ("with", "for") if at else kind == SHOWS
        if alone and announced and whole_number(words[at]) is not None:
            clause.count = whole_number(words[at])
            words = words[: max(0, at - 1)] + words[at + 1 :]
            break
    held = [at for at in range(len(words)) if words[at].lower() not in _LOOSE]
    text = " ".join(words[held[0] : held[-1] + 1]) if held else ""
    if kind == MELDS:
        clause.melds = [read_cards(meld, warnings) for meld in text.split("/")]
        if [] in clause.melds:
            raise malformed("record-not-melds")
    elif kind == SHOWS or kind == LAYS_OFF:
        clause.cards = read_cards(text, warnings)
    elif text.lower() == "it":
        clause.it = True
    elif text and (kind == BIG_GIN or (kind == PASS and Scan(text).faults)):
        raise malformed("record-nothing-follows", move=kind, text=quoted(text))
    elif text:
        clause.card = _one_card(text)


def _one_card(text: str) -> Card:
    try:
        return read_card(text)
    except GinError:
        rest = Scan(text[2:])
        if text[:2].lower() != "a " or rest.faults or len(rest.cards) != 1:
            raise
        return rest.cards[0]  # where one card is wanted, "a KD" holds no ace
