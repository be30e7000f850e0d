"""A deal played again, outside any score: from its start, or from one moment to try again."""

from ginrummy.deal import Deal
from ginrummy.moves import SOUTH, Move
from ginrummy.record import Record
from ginrummy_widget.screens.table import after
from ginrummy_widget.screens.table.coaching import Entry
from ginrummy_widget.screens.table.markup import controls
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.screen import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page


def open_practice(page: "Page", record: Record, moves: int, seat: int, judge: bool) -> None:
    """Seats the player as `seat`, after that many moves. `judge` grades their first choice."""
    deal = record.play_from(moves, page.random_below)
    page.open(Practice(page, deal if seat == SOUTH else _seats_swapped(deal), judge))


class Practice(Table):
    title = "Practice deal"

    def __init__(self, page: "Page", deal: Deal, judge: bool = False) -> None:
        under = page.first_screen()
        super().__init__(
            page, lone_play(deal), under.settings if isinstance(under, Table) else None
        )
        self.coached = under.coached if isinstance(under, Table) else True
        self.start = len(deal.moves)
        self.judge = judge
        self.verdict = ""
        page.say(self.lesson() or f"{self.title}. It does not count in your score.")

    def bar(self) -> str:
        return controls.side_bar(self.title, "Back")

    def afterwards(self) -> str:
        return controls.after_practice()

    def lesson(self) -> str:
        if self.judge and len(self.play.deal.moves) == self.start:
            return (
                "You are back at that moment. What would you play now? Nothing here counts "
                "in your score."
            )
        return self.verdict

    def act(self, action: str, value: str) -> None:
        super().act(action, value)
        if action == "again":
            self.play = lone_play(self.play.deal.rewound(self.start))
            self.verdict = ""
            self.coaching.new_deal()
            self.page.moved()
            self.wake()
        else:
            after.act(self, action, value)

    def make(self, move: Move) -> None:
        verdict = ""
        if move.seat == SOUTH:
            first = self.judge and len(self.play.deal.moves) == self.start
            verdict = self.verdict = self._verdict(move) if first else ""
        super().make(move)
        if verdict:
            self.page.say(verdict)

    def _verdict(self, move: Move) -> str:
        from ginrummy.coach import grade

        advice = self.coaching.advice(self.play)
        decision = grade(advice.view, move, advice)
        if decision.habit is not None:
            return "Not yet. " + decision.tip
        best = move.same_choice(decision.best)
        verdict = (
            "Yes, that is the best move. " if best else "That is a good move. "
        ) + decision.reason
        self.coaching.log.append(Entry(self.start + 1, verdict))
        return verdict


def _seats_swapped(deal: Deal) -> Deal:
    deck = deal.deck[10:20] + deal.deck[:10] + deal.deck[20:]
    swapped = Deal(deck, 1 - deal.dealer, deal.rules, deal.score[::-1])
    for move in deal.moves:
        swapped.play(Move(1 - move.seat, move.kind, move.card, move.melds))
    return swapped
