"""A puzzle: the next move of an unfinished deal, seen from the seat that must make it."""

from ginrummy.cards import CARD, by_rank, label
from ginrummy.errors import IllegalError
from ginrummy.melds import arrange
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, TAKE, Move
from ginrummy.puzzles import clues, judge, question
from ginrummy.record import Record
from ginrummy_widget.markup.cards import back, card, group, hand
from ginrummy_widget.markup.showdown import seat
from ginrummy_widget.markup.text import button, chip, counted, prose
from ginrummy_widget.screens.exercise.question import RIGHT, WRONG, Question
from ginrummy_widget.study.board import hand_to_choose_from, piles, small, terms

_BUTTONS = {TAKE: "Take", DRAW: "Draw", PASS: "Pass", KNOCK: "Knock", BIG_GIN: "Big Gin"}
_DID = {PASS: "passed", DRAW: "drew", TAKE: "took", DISCARD: "discarded"}


class Position(Question):
    def __init__(self, record: Record, theme: str = "") -> None:
        if record.deal.result is not None:
            raise IllegalError("its deal is over, and a puzzle needs a move still to be made")
        self.record: Record = record
        self.view = record.deal.view()
        self.legal = self.view.legal_moves()
        self.kinds = [kind for kind in _BUTTONS if kind in [move.kind for move in self.legal]]
        self.knocking = False
        self.given: Move | None = None
        self.best: Move | None = None
        super().__init__(question(self.view, theme))

    def act(self, action: str, value: str) -> None:
        if action == KNOCK:
            self.knocking = not self.knocking
            return
        kind = action if action in _BUTTONS else KNOCK if self.knocking else DISCARD
        move = Move(self.view.seat, kind, CARD.get(value))
        found = [one for one in self.legal if one.same_choice(move)]
        if not found:
            self.refuse(self._why_not(CARD[value]))
            return
        verdict = judge(self.view, found[0])
        self.given, self.best, self.knocking = found[0], verdict.best, False
        lines = [line for line in (verdict.given, verdict.right) if line]
        if verdict.accepted:
            self.conclude(RIGHT, "Good enough" if verdict.given else "Right", lines)
        else:
            self.conclude(WRONG, "Not the best", lines)

    def _why_not(self, one: int) -> str:
        if one == self.view.taken:
            return f"You have just taken the {label(one)}, so it must stay for this turn."
        most = counted(self.view.limit, "leftover point")
        why = f"a knock must leave {most} or less" if self.view.limit else "only gin ends this deal"
        return f"You cannot knock with the {label(one)}: {why}."

    def felt(self) -> str:
        view = self.view
        theirs = [group([card(one) for one in view.known], "took")] if view.known else []
        theirs.append(group([f'<span class="gin-slot">{back()}</span>'] * (10 - len(view.known))))
        hidden = f'<div class="gin-hand" data-zone="opponent">{"".join(theirs)}</div>'
        taking = self.best is not None and self.best.kind == TAKE
        return (
            f'<div class="gin-unshown">{seat("Your opponent", "", hidden)}</div>'
            + piles(view.stock, view.upcard, view.pile[-1:] if taking else [], self.kinds)
            + self._hand()
            + self._buttons()
        )

    def _hand(self) -> str:
        view, melding = self.view, arrange(self.view.hand)
        if view.phase != DISCARD:
            left = counted(melding.deadwood, "leftover point")
            return seat("You", left, hand(melding, zone="hand"))
        knocks = [move.card for move in self.legal if move.kind == KNOCK]
        looks = {one: "gin-dim" * (self.knocking and one not in knocks) for one in view.hand}
        for move, look in [(self.given, " gin-lifted"), (self.best, " gin-marked")]:
            if move is not None and move.card is not None and not self.knocking:
                looks[move.card] += look
        return hand_to_choose_from(melding, "choose", looks, view.moves[-1].card)

    def _buttons(self) -> str:
        buttons = []
        for kind in self.kinds:
            chosen = self.given is not None and self.given.kind == kind
            pressed = self.knocking if kind == KNOCK else chosen
            state = f'aria-pressed="{"true" if pressed else "false"}"'
            buttons.append(button(kind, _BUTTONS[kind], more=state))
        if self.view.phase != DISCARD:
            return f'<div class="gin-buttons">{"".join(buttons)}</div>'
        how = "Pick the card to discard."
        if KNOCK in self.kinds:
            how = "To play on, pick a discard. To knock, press Knock first."
        if self.outcome:
            how = f"{self.verdict}." + " You can try another move." * (self.outcome == WRONG)
        how = "Now pick the card to knock with." if self.knocking else how
        row = f'<div class="gin-buttons">{"".join(buttons)}</div>' if buttons else ""
        return f'{row}<p class="gin-prompt">{how}</p>'

    def words(self) -> str:
        knocking = self.knocking and not self.refusal
        return "Now pick the card to knock with." if knocking else super().words()

    def evidence(self) -> str:
        view = self.view
        lines = "".join([f"<p>{prose(clue)}</p>" for clue in clues(view)])
        if view.pile[:-1]:
            pile = " ".join([chip(one) for one in by_rank(view.pile[:-1])])
            lines += f'<p class="gin-buried">Under the face-up card, out of play: {pile}</p>'
        moves = [
            f"<li>{'You' if move.seat == view.seat else 'They'} {_DID[move.kind]}"
            f"{'' if move.card is None else ' ' + chip(move.card)}</li>"
            for move in view.moves
        ]
        if moves:
            lines += (
                '<details class="gin-more"><summary data-key="moves">Every move so far</summary>'
                f'<ol class="gin-turns">{"".join(moves)}</ol></details>'
            )
        return (
            '<div class="gin-panel gin-stack gin-so-far"><p class="gin-eyebrow">What you know</p>'
            f"{lines}{small(terms(self.record.deal, view.seat))}</div>"
        )
