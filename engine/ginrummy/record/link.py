"""A record in a URL's fragment: `step=12&deal=1…`.

The deal is one symbol of 64 for each of: the version; the flags; how many cards are known, and
those cards in the deck's order; then the moves. The rest, where there is any, follows a dot as
UTF-8 in the same symbols. Five symbols of checksum end it, so a cut or altered link is never
read as another deal. The step comes first so that any cut reaches the checksum.

Version 2 is written only for what version 1 cannot say: a rule that it lacks, or a one-sided deal.
There the known cards are one hand and the upcard, and each of that seat's draws has its card.
"""

from ginrummy.cards import DECK, Card, without
from ginrummy.deal import Deal
from ginrummy.errors import malformed
from ginrummy.knowledge.one_sided import OneSidedDeal
from ginrummy.moves import BIG_GIN, BOTH, DISCARD, DRAW, KNOCK, OTHER, PASS, TAKE, Move
from ginrummy.record.model import MAX_BYTES, Record
from ginrummy.record.symbols import field, numbers_of, packed, sealed, spelled, unpacked, unsealed
from ginrummy.rules import SETTINGS, read_rules, whole_number

_RULES_OF_VERSION_1 = list(SETTINGS)[:10]
# The flags are the dealer, plus one of these. The last two are by the hidden seat.
_STOCK_KNOWN = 2
_HIDDEN = [4, 6]
# Among the moves, a card's own number discards it.
_CODES = {PASS: 52, TAKE: 53, DRAW: 54, BIG_GIN: 55, KNOCK: 56}
_KINDS = {number: kind for kind, number in _CODES.items()}
_MELD, _SHOWN = 57, 58


def write_link(record: Record, step: int = 0) -> str:
    """The fragment, without its `#`."""
    deal = record.deal
    flags = _STOCK_KNOWN
    known = deal.deck
    if deal.hidden is not None:
        upcard = [] if deal.first_upcard is None else [deal.first_upcard]
        flags = _HIDDEN[deal.hidden]
        known = deal.dealt[OTHER[deal.hidden]] + upcard
    elif not record.stock_known:
        flags = 0
        known = deal.deck[: 52 - len(deal.stock)]
    numbers = [deal.dealer + flags, len(known), *known]
    for move in deal.moves:
        if move.kind != DISCARD:
            numbers.append(_CODES[move.kind])
        implied = move.kind == TAKE or (move.kind == DRAW and deal.hidden is None)
        if move.card is not None and not implied:
            numbers.append(move.card)
        for meld in move.melds or []:
            numbers += [_MELD, *meld]
        if move.shown:
            numbers += [_SHOWN, *move.shown]
    newer = [rule for rule in deal.rules.changes() if rule not in _RULES_OF_VERSION_1]
    body = ("2" if newer or deal.hidden is not None else "1") + spelled(numbers)
    lines = ["R" + str(deal.rules)] if str(deal.rules) != "standard" else []
    if deal.score != [0, 0]:
        lines.append(f"S{deal.score[0]} {deal.score[1]}")
    if record.title:
        lines.append("T" + record.title)
    lines += [f"N{at} {record.notes[at]}" for at in sorted(record.notes)]
    if lines:
        body += "." + packed("\n".join(lines))
    return (f"step={step}&" if step else "") + "deal=" + sealed(body)


def read_link(link: str) -> tuple[Record, int]:
    """The record and the step in a whole link, or in its fragment."""
    if len(link) > 2 * MAX_BYTES:
        raise malformed("record-link-too-long")
    text, asked = field(link, "deal"), field(link, "step")
    if text is None:
        raise malformed("record-link-empty" if asked is None else "record-link-damaged")
    body = unsealed(text)
    step = 0 if asked is None else whole_number("".join(asked.split()).rstrip(".,;:!?)]>\"'"))
    if not body or step is None:
        raise malformed("record-link-damaged")
    if body[0] not in "12":
        raise malformed("record-link-too-new")
    try:
        return _record(body[1:]), step
    except (ValueError, LookupError):
        raise malformed("record-link-damaged") from None


def _record(body: str) -> Record:
    play, _, extra = body.partition(".")
    numbers = numbers_of(play)
    about, notes = {}, {}
    lines = unpacked(extra).split("\n") if extra else []
    for line in lines:
        if line[0] == "N":
            move, _, note = line[1:].partition(" ")
            notes[int(move)] = note
        else:
            about[line[0]] = line[1:]
    rules = read_rules(about.get("R", ""))
    south, north = [int(points) for points in about.get("S", "0 0").split()]
    dealer = BOTH[numbers[0] % 2]
    flags = numbers[0] - numbers[0] % 2
    known = [DECK[number] for number in numbers[2 : 2 + numbers[1]]]
    deal: Deal
    if flags > _STOCK_KNOWN:
        seat = OTHER[_HIDDEN.index(flags)]
        upcard = None if rules.eleven_cards else known.pop()
        deal = OneSidedDeal(known, upcard, dealer, rules, [south, north], seat)
    else:
        deal = Deal(known + without(DECK, known), dealer, rules, [south, north])
    _play(deal, numbers[2 + numbers[1] :])
    sound = [
        deal.hidden is not None or len(known) == (52 if flags else 52 - len(deal.stock)),
        0 <= min(south, north) <= max(south, north) < rules.target,
        not [at for at in notes if not 0 <= at <= len(deal.moves)],
    ]
    if not all(sound):
        raise malformed("record-link-damaged")
    return Record(deal, about.get("T", ""), notes, flags == _STOCK_KNOWN)


def _play(deal: Deal, numbers: list[int]) -> None:
    at = 0
    while at < len(numbers):
        seat = deal.turn
        number = numbers[at]
        kind = DISCARD if number < 52 else _KINDS[number]
        if kind == KNOCK or kind == BIG_GIN:
            deal.play(_ending(Move(seat, kind), numbers[at + 1 :]))
            return
        if kind == DRAW and deal.hidden == OTHER[seat]:
            at += 1
        deal.play(Move(seat, kind, DECK[numbers[at]] if numbers[at] < 52 else None))
        at += 1


def _ending(move: Move, numbers: list[int]) -> Move:
    """A knock's discard, then each meld and any hand shown, each after its mark."""
    discard: list[Card] = []
    shown: list[Card] = []
    melds: list[list[Card]] = []
    filling = discard
    for number in numbers:
        if number == _MELD:
            filling = []
            melds.append(filling)
        elif number == _SHOWN:
            filling = shown
        else:
            filling.append(DECK[number])
    if len(discard) > 1 or (move.kind == BIG_GIN and (discard or melds)):
        raise malformed("record-link-damaged")
    return Move(move.seat, move.kind, discard[0] if discard else None, melds or None, shown or None)
