"""Reads `.gin` text, and replays it, so that every record in hand is a legal one."""

from ginrummy.cards import HAND_SIZE, Card
from ginrummy.deal import Deal, deck_of
from ginrummy.errors import GinError, Notice, illegal, malformed, quoted
from ginrummy.knowledge.one_sided import OneSidedDeal
from ginrummy.language import say
from ginrummy.moves import NORTH, OTHER, SEATS, SOUTH, Seat
from ginrummy.record.lines import Draft, Line, drafts_of
from ginrummy.record.model import MAX_BYTES, MAX_MOVES, Record
from ginrummy.record.phrases import RESULT, Clause, clauses_of, words_of
from ginrummy.record.players import Players
from ginrummy.record.replay import Replay
from ginrummy.rules import STANDARD, Rules, read_rules, whole_number
from ginrummy.typed import read_hand

_STOCK_SIZE = 31


def read(text: str, rules: Rules | None, several: bool) -> list[Record]:
    if len(text) > MAX_BYTES or (
        len(text) > MAX_BYTES // 4 and len(text.encode("utf-8", "replace")) > MAX_BYTES
    ):
        raise malformed("record-too-large")
    drafts = drafts_of(text)
    if len(drafts) > 1 and not several:
        raise malformed("record-several-records").at(drafts[1].start)
    return [_Reader(draft).record(rules) for draft in drafts]


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.headers = draft.headers
        self.players = Players([hand.label for hand in draft.hands])
        self.warnings = draft.warnings
        self.line = draft.start  # where an error is reported
        self.places: dict[Card, str] = {}

    def record(self, asked: Rules | None) -> Record:
        try:
            deal = self._dealt(asked)
            clauses = self._clauses()
        except GinError as error:
            raise error.at(self.line) from None
        replay = Replay(deal, "stock" in self.headers, self.draft.notes, self.warnings)
        replay.run(clauses)
        title = self._header("title") if "title" in self.headers else ""
        notes = {at: " ".join(parts) for at, parts in replay.notes.items()}
        record = Record(replay.deal, title, notes, "stock" in self.headers)
        record.names = self.players.names
        record.warnings = sorted(self.warnings, key=lambda warning: warning.line or 0)
        return record

    def _header(self, header: str) -> str:
        if header not in self.headers:
            raise self._missing(header.capitalize())
        self.line = self.headers[header].number
        return self.headers[header].text

    def _missing(self, header: str) -> GinError:
        self.line = self.draft.moves[0].number if self.draft.moves else self.draft.last
        return malformed("record-header-missing", header=header)

    def _dealt(self, asked: Rules | None) -> Deal:
        players, headers = self.players, self.headers
        dealer = players.dealer
        if dealer is None or "dealer" in headers:
            dealer = players.introduced(self._header("dealer").strip(" ."), as_dealer=True)
        hidden = players.hidden
        if not players.seats or (hidden is not None and "stock" in headers):
            raise self._missing(SEATS[hidden or SOUTH])
        rules = read_rules(self._header("rules")) if "rules" in headers else asked or STANDARD
        if asked is not None and rules != asked:
            raise illegal("record-other-rules", rules=rules, asked=asked)
        score = self._score(self._header("score"), rules.target) if "score" in headers else None
        hands: list[list[Card]] = [[], []]
        for line, seat in zip(self.draft.hands, players.seats):
            size = HAND_SIZE + (1 if rules.eleven_cards and seat != dealer else 0)
            hands[seat] = self._cards(line, size, say("record-place-hand", {"seat": seat}))
        rest: list[Card] = []
        if not rules.eleven_cards:
            self._header("upcard")
            rest = self._cards(headers["upcard"], 1, say("record-place-upcard"))
        elif "upcard" in headers:
            self._header("upcard")
            raise malformed("record-no-upcard")
        if hidden is not None:
            seat = OTHER[hidden]
            return OneSidedDeal(hands[seat], rest[0] if rest else None, dealer, rules, score, seat)
        if "stock" in headers:
            rest += self._cards(headers["stock"], _STOCK_SIZE, say("record-place-stock"))
        return Deal(deck_of(hands, rest), dealer, rules, score)

    def _cards(self, line: Line, size: int, place: str) -> list[Card]:
        self.line = line.number
        found: list[Notice] = []
        cards = read_hand(line.text, [size], place, found)
        self._warn(found)
        for card in cards:
            if card in self.places:
                first = self.places[card]
                raise malformed("record-dealt-twice", [card], card=card, first=first, second=place)
            self.places[card] = place
        return cards

    def _warn(self, found: list[Notice]) -> None:
        self.warnings.extend([Notice(one.kind, one.text, self.line) for one in found])

    def _score(self, text: str, target: int) -> list[int]:
        """Reads a score: `40-25`, or with names in either order, `Ben 25, Ann 40`."""
        plain = text
        for mark in "-–—−:,/":
            plain = plain.replace(mark, " ")
        score: list[int] = []
        names: list[list[str]] = [[]]
        for word in plain.split():
            number = whole_number(word)
            if number is not None:
                score.append(number)
                names.append([])
            elif word.lower() != "to":
                names[-1].append(word)
        seats = [self.players.seat(" ".join(one)) for one in names[:3] if one]
        fits = seats in ([], [SOUTH, NORTH], [NORTH, SOUTH])
        if len(score) != 2 or not fits or text[0] in "-–—−":
            raise malformed("record-not-a-score", text=quoted(text))
        south, north = score[::-1] if seats == [NORTH, SOUTH] else score
        if max(score) >= target:
            raise illegal("record-game-over", south=south, north=north, target=target)
        return [south, north]

    def _clauses(self) -> list[Clause]:
        clauses: list[Clause] = []
        for line in self.draft.moves:
            self.line = line.number
            found: list[Notice] = []
            for clause in clauses_of(line.text, self.players, found):
                clause.line = line.number
                clauses.append(clause)
            clauses[-1].notes = line.notes
            self._warn(found)
            if len(clauses) > MAX_MOVES:
                raise malformed("record-too-many-moves")
        if "result" in self.headers:
            clauses.append(self._result(self._header("result")))
        return clauses

    def _result(self, text: str) -> Clause:
        """Reads a result line.

        Only `Ann`, `Ann 11` or `Ann wins …` names the winner, since a knocker may have lost.
        """
        said = words_of(text)
        seat: Seat | None = None
        if said and (len(said) <= 2 or said[1].lower() in ("wins", "won", "scores", "by")):
            seat = self.players.seat(said[0])
        clause = Clause(seat, RESULT)
        clause.words = said
        clause.said = text
        clause.line = self.line
        return clause
