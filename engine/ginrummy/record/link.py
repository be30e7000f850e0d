"""A record in a URL's fragment: `step=12&deal=1…`.

The deal is one symbol of 64 for each of: the version; the flags; how many cards are known, and
those cards in the deck's order; then the moves. The rest, where there is any, follows a dot as
UTF-8 in the same symbols. Five symbols of checksum end it, so a cut or altered link is never
read as another deal. The step comes first so that any cut reaches the checksum.
"""

from ginrummy.cards import DECK, Card, without
from ginrummy.deal import Deal
from ginrummy.errors import GinError, MalformedError
from ginrummy.moves import BIG_GIN, BOTH, DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.record.model import Record
from ginrummy.record.reader import MAX_BYTES
from ginrummy.rules import read_rules, whole_number

_VERSION = "1"
_SYMBOLS = list("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")
_NUMBER = {_SYMBOLS[number]: number for number in range(64)}
# Among the moves, a card's own number discards it.
_PLAIN = {PASS: 52, TAKE: 53, DRAW: 54, BIG_GIN: 55}
_KIND = {number: kind for kind, number in _PLAIN.items()}
_KNOCK, _MELD = 56, 57
_DAMAGED = "this link is cut off or was changed, so its deal cannot be shown"


def write_link(record: Record, step: int = 0) -> str:
    """The fragment, without its `#`."""
    deal = record.deal
    known = 52 if record.stock_known else 52 - len(deal.stock)
    numbers = [deal.dealer + (2 if record.stock_known else 0), known, *deal.deck[:known]]
    for move in deal.moves:
        if move.kind in _PLAIN:
            numbers.append(_PLAIN[move.kind])
        elif move.card is not None:
            numbers += [_KNOCK, move.card] if move.kind == KNOCK else [move.card]
            for meld in move.melds or []:
                numbers += [_MELD, *meld]
    body = _VERSION + "".join([_SYMBOLS[number] for number in numbers])
    lines = ["R" + str(deal.rules)] if str(deal.rules) != "standard" else []
    lines += [f"S{deal.score[0]} {deal.score[1]}"] if deal.score != [0, 0] else []
    lines += ["T" + record.title] if record.title else []
    lines += [f"N{at} {record.notes[at]}" for at in sorted(record.notes)]
    if lines:
        body += "." + "".join([_SYMBOLS[n] for n in _regroup(_utf8("\n".join(lines)), 8, 6)])
    return (f"step={step}&" if step else "") + "deal=" + body + _checksum(body)


def read_link(link: str) -> tuple[Record, int]:
    """The record and the step in a whole link, or in its fragment."""
    if len(link) > 2 * MAX_BYTES:
        raise MalformedError("this link is too long to be a deal")
    fields = {}
    for field in "".join(link.split()).rpartition("#")[2].split("&"):
        key, _, value = field.partition("=")
        fields[key] = value
    if "deal" not in fields:
        raise MalformedError(_DAMAGED if "step" in fields else "this link holds no deal")
    body, checksum = fields["deal"][:-5], fields["deal"][-5:]
    step = whole_number(fields.get("step", "0"))
    if not body or checksum != _checksum(body) or step is None:
        raise MalformedError(_DAMAGED)
    if body[0] != _VERSION:
        raise MalformedError("this link was made by a newer release than this one")
    try:
        return _record(body[1:]), step
    except (GinError, ValueError, LookupError):
        raise MalformedError(_DAMAGED) from None


def _record(body: str) -> Record:
    play, _, extra = body.partition(".")
    numbers = [_NUMBER[symbol] for symbol in list(play)]
    data = _regroup([_NUMBER[symbol] for symbol in list(extra)], 6, 8)[: len(extra) * 6 // 8]
    about, notes = {}, {}
    for line in bytes(data).decode("utf-8").split("\n") if extra else []:
        if line[0] == "N":
            move, _, note = line[1:].partition(" ")
            notes[int(move)] = note
        else:
            about[line[0]] = line[1:]
    rules = read_rules(about.get("R", ""))
    south, north = [int(points) for points in about.get("S", "0 0").split()]
    dealer, stock_known = [(0, False), (1, False), (0, True), (1, True)][numbers[0]]
    deck = [DECK[number] for number in numbers[2 : 2 + numbers[1]]]
    moves = numbers[2 + numbers[1] :]
    deal = Deal(deck + without(DECK, deck), BOTH[dealer], rules, [south, north])
    for at, number in enumerate(moves):
        if number == _KNOCK:
            deal.play(Move(deal.turn, KNOCK, DECK[moves[at + 1]], _melds(moves[at + 2 :])))
            break
        deal.play(
            Move(deal.turn, DISCARD, DECK[number])
            if number < 52
            else Move(deal.turn, _KIND[number])
        )
    if len(deck) != (52 if stock_known else 52 - len(deal.stock)):
        raise MalformedError(_DAMAGED)
    if not 0 <= min(south, north) <= max(south, north) < rules.target:
        raise MalformedError(_DAMAGED)
    if [at for at in notes if not 0 <= at <= len(deal.moves)]:
        raise MalformedError(_DAMAGED)
    return Record(deal, about.get("T", ""), notes, stock_known)


def _melds(numbers: list[int]) -> list[list[Card]] | None:
    melds: list[list[Card]] = []
    for number in numbers:
        if number == _MELD:
            melds.append([])
        else:
            melds[-1].append(DECK[number])
    return melds or None


def _utf8(text: str) -> list[int]:
    return list(text.encode("utf-8", "replace"))


def _regroup(numbers: list[int], bits: int, new_bits: int) -> list[int]:
    """The same string of bits in pieces of another size, the last one padded."""
    pieces, held, count = [], 0, 0
    for number in numbers:
        held, count = (held << bits) + number, count + bits
        while count >= new_bits:
            count -= new_bits
            pieces.append(held >> count)
            held -= pieces[-1] << count
    return [*pieces, held << (new_bits - count)] if count else pieces


def _checksum(body: str) -> str:
    """Modulo a prime just under 64 ** 5, so any one changed symbol changes it."""
    total = len(body)
    for symbol in list(body):
        total = (total * 1_000_003 + ord(symbol)) % 1_073_741_789
    return "".join([_SYMBOLS[number] for number in _regroup([total], 30, 6)])
