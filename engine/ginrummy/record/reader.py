"""Reads `.gin` text, and replays it, so that every record in hand is a legal one."""

from ginrummy.cards import DECK, Card, name, without
from ginrummy.deal import Deal
from ginrummy.errors import GinError, IllegalError, MalformedError, quoted
from ginrummy.moves import BIG_GIN, BOTH, DISCARD, DRAW, KINDS, KNOCK, PASS, Move, MoveKind, Seat
from ginrummy.record.model import MAX_MOVES, VERSION, Record
from ginrummy.rules import STANDARD, Rules, read_rules, whole_number
from ginrummy.typed import read_card, read_cards, read_hand

MAX_BYTES = 256 * 1024
_TOO_LARGE = "a record may be 256 KB at most"
_SEATS = ["south", "north"]
_REQUIRED = ["dealer", "south", "north", "upcard"]
_HEADERS = [*_REQUIRED, "title", "rules", "score", "stock"]
_SIZES = {"south": 10, "north": 10, "upcard": 1, "stock": 31}
_PLACES = {"south": "South's hand", "north": "North's hand", "upcard": "the upcard"}


def decode(data: bytes) -> str:
    """The text of a file: UTF-8, or what Windows editors save instead."""
    if len(data) > MAX_BYTES:
        raise MalformedError(_TOO_LARGE)
    wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    for encoding in ["utf-16"] if wide else ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise MalformedError("this is not a text file; save the record as UTF-8")


def read_record(text: str, rules: Rules | None = None) -> Record:
    """Raises MalformedError if the text is no record, IllegalError if a move breaks a rule.

    `rules` hold where the record names none; a record that names others is refused.
    """
    if len(text) > MAX_BYTES or (
        len(text) > MAX_BYTES // 4 and len(text.encode("utf-8", "replace")) > MAX_BYTES
    ):
        raise MalformedError(_TOO_LARGE)
    reader = _Reader()
    try:
        return reader.read(text, rules)
    except GinError as error:
        raise type(error)(error.cause, reader.line) from None


class _Reader:
    def __init__(self) -> None:
        self.line = 1  # where an error is reported
        self.headers: dict[str, tuple[int, str]] = {}
        self.move_lines: list[tuple[int, str]] = []
        self.notes: dict[int, list[str]] = {}

    def read(self, text: str, asked: Rules | None) -> Record:
        self._sort_lines(text)
        for header in _REQUIRED:
            if header not in self.headers:
                self.line = self.move_lines[0][0] if self.move_lines else self.line
                raise MalformedError(f"the {header.capitalize()} header is missing")
        dealer = self._header("dealer").strip(" .")
        if dealer.lower() not in _SEATS:
            raise MalformedError(f"the dealer is South or North, not {quoted(dealer)}")
        rules = read_rules(self._header("rules")) if "rules" in self.headers else asked or STANDARD
        if asked is not None and rules != asked:
            raise IllegalError(f'this deal was played under "{rules}" rules, not "{asked}"')
        score = _score(self._header("score"), rules.target) if "score" in self.headers else None
        deck = self._dealt()
        moves = []
        for self.line, written in self.move_lines:  # noqa: B020
            moves.append(_move(written, "stock" in self.headers))
        drawn = [move.card for move in moves if move.kind == DRAW and move.card is not None]
        for card in drawn:
            if card not in deck:
                deck.append(card)
        deal = Deal(deck + without(DECK, deck), BOTH[_SEATS.index(dealer.lower())], rules, score)
        for at, move in enumerate(moves):
            self.line = self.move_lines[at][0]
            if move.kind == DRAW and move.card is not None and move.card not in deal.stock:
                raise IllegalError(f"the {name(move.card)} cannot be drawn: it is not in the stock")
            deal.play(move)
        title = self._header("title") if "title" in self.headers else ""
        notes = {at: " ".join(parts) for at, parts in self.notes.items()}
        return Record(deal, title, notes, "stock" in self.headers)

    def _sort_lines(self, text: str) -> None:
        text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
        started = False
        for number, line in enumerate(text.rstrip("\x1a").split("\n"), 1):
            body, _, note = line.partition("#")
            body = body.strip()
            if body:
                self.line = number
                key, colon, value = body.partition(":")
                key = key.strip().lower()
                if not started:
                    _check_version(body)
                    started = True
                elif colon and key in _HEADERS and not (key in _SEATS and _kind(value)[0] in KINDS):
                    if key == "title":  # "Deal #3" is a title, not a note
                        value, note = line.partition(":")[2], ""
                    self._add_header(key, value.strip())
                elif len(self.move_lines) == MAX_MOVES:
                    raise MalformedError("a record may hold 2,000 moves at most")
                elif _seat(body) is None:
                    what = "header" if colon else "move"
                    raise MalformedError(f"{quoted(body)} is not a {what} that a record can hold")
                else:
                    self.move_lines.append((number, body))
            if note.strip():
                self.notes.setdefault(len(self.move_lines), []).append(note)
        if not started:
            raise MalformedError(f'this is empty; a record starts with "Gin record {VERSION}"')

    def _add_header(self, key: str, value: str) -> None:
        if self.move_lines:
            raise MalformedError(f"the {key.capitalize()} header must come before the moves")
        if key in self.headers:
            raise MalformedError(f"the {key.capitalize()} header is given twice")
        if value or key in _REQUIRED:
            self.headers[key] = (self.line, value)

    def _header(self, key: str) -> str:
        self.line, value = self.headers[key]
        return value

    def _dealt(self) -> list[Card]:
        places: dict[Card, str] = {}
        for key, size in _SIZES.items():
            if key in self.headers:
                place = _PLACES.get(key, "the stock")
                for card in read_hand(self._header(key), [size], place):
                    if card in places:
                        raise MalformedError(
                            f"the {name(card)} is given twice, in {places[card]} and in {place}"
                        )
                    places[card] = place
        return list(places)


def _check_version(line: str) -> None:
    words = line.lower().split()
    version = whole_number(words[2]) if len(words) == 3 and words[:2] == ["gin", "record"] else None
    if not version:
        raise MalformedError(f'a record starts with "Gin record {VERSION}", not {quoted(line)}')
    if version > VERSION:
        raise MalformedError(
            f"this is Gin record version {version}, newer than version {VERSION}, "
            "which this release reads"
        )


def _score(text: str, target: int) -> list[int]:
    for mark in "–—−:,/":
        text = text.replace(mark, "-")
    numbers = [whole_number(part.strip()) for part in text.split("-")]
    score = [number for number in numbers if number is not None]
    if len(numbers) != 2 or len(score) != 2:
        raise MalformedError(f"a score is South's and North's, as in 40-25, not {quoted(text)}")
    if max(score) >= target:
        raise IllegalError(f"at {score[0]}-{score[1]} a game to {target} is already over")
    return score


def _seat(line: str) -> Seat | None:
    first = (line.replace(":", " ").lower().split() or [""])[0]
    return BOTH[_SEATS.index(first)] if first in _SEATS else None


def _kind(text: str) -> tuple[MoveKind, str]:
    """The first word of a move after its seat, and the rest."""
    words = text.replace(":", " ").split() or [""]
    kind = words[0].lower().rstrip(".,;")
    if kind == "big" and [word.lower() for word in words[1:2]] == ["gin"]:
        return BIG_GIN, " ".join(words[2:])
    return MoveKind(kind), " ".join(words[1:])


def _move(line: str, stock_known: bool) -> Move:
    seat = _seat(line) or BOTH[0]
    kind, rest = _kind(line.lstrip(": \t")[5:])
    if kind not in KINDS:
        raise MalformedError(f"{quoted(kind)} is not a move; the moves are {', '.join(KINDS)}")
    melds = None
    words = rest.split()
    lower = [word.lower() for word in words]
    if kind == KNOCK and "melds" in lower:
        at = lower.index("melds")
        melds = [read_cards(part) for part in " ".join(words[at + 1 :]).split("/")]
        if [] in melds:
            raise MalformedError("melds are listed with a slash between them: 2C 3C 4C / 8D 8H 8S")
        rest = " ".join(words[:at])
    if not rest:
        if kind in (DISCARD, KNOCK):
            raise MalformedError(f"a {kind} must name its card")
        if kind == DRAW and not stock_known:
            raise MalformedError("without a Stock header, each draw must name its card")
        return Move(seat, kind)
    if kind in (PASS, BIG_GIN):
        raise MalformedError(f"nothing may follow {kind}, but {quoted(rest)} does")
    return Move(seat, kind, read_card(rest), melds)
