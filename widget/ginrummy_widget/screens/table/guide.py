"""The guided first deal: one idea at each move, whichever move the player makes."""

from ginrummy.bots.basics import decline
from ginrummy.bots.beginner import folk_discard, wants
from ginrummy.cards import CARD, label
from ginrummy.deal import Deal
from ginrummy.moves import DISCARD, KNOCK, OPENING, SOUTH, TAKE, Move
from ginrummy.scoring import GIN, UNDERCUT
from ginrummy.view import View
from ginrummy_widget.markup.text import button
from ginrummy_widget.screens.table.markup import controls
from ginrummy_widget.screens.table.play import OPPONENT
from ginrummy_widget.screens.table.practice import Practice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.page import Page

# Three turns make a knock, with gin too far off to wait for. The stock goes on with cards that
# help, for a player who strays.
_DECK = (
    "7C 7D 7H 3S 4S 2H JH KC AD 9S  5C 5D 5H 8C 9C TC 7S 2C 4H QS  5S  "
    "KD 3C QD 6S QH 2S JC AC JD 2D KS AS TD KH 8D 9H 9D AH JS TH TS 3D QC 3H 6D 8S 6C 4D 6H 4C 8H"
)
_GROUPS = (
    "Your goal is to put your cards in groups (melds). Three or four of a rank, like your 7s, "
    "are a set. Three or more in a row in one suit are a run."
)
_LEFTOVERS = (
    "Cards in no group count against you: an ace 1, a picture card 10, the rest their number. "
    "These are your leftover points (deadwood), and you want few."
)
_DRAWING = (
    "Each turn you pick up one card, then discard one. Take the face-up card if it makes a "
    "group. If not, try your luck with the draw pile."
)
_DISCARDING = (
    "Keep cards that are one short of a group, and low cards, which cost little. "
    "High cards with no partner go first."
)
_KNOCKING = (
    "With 10 or fewer leftover points you may knock: that ends the deal, and the player "
    "with fewer leftover points scores."
)


class Guide(Practice):
    title = "Your first deal"
    teaching = True

    def __init__(self, page: "Page") -> None:
        super().__init__(page, Deal([CARD[code] for code in _DECK.split()]))

    def bar(self) -> str:
        return controls.side_bar(self.title, "Leave")

    def afterwards(self) -> str:
        real = button("resume", "Play a real game", look="gin-main", more="data-home")
        return f'<div class="gin-actions">{real}{button("again", "Once more")}</div>'

    def opponent(self, view: View) -> Move:
        """Goes easy: throws back what it draws, so the prepared cards reach the player."""
        if view.phase == DISCARD:
            return Move(view.seat, DISCARD, view.moves[-1].card)
        return decline(view)

    def make(self, move: Move) -> None:
        suggested = self.suggested()
        super().make(move)
        if suggested is not None and move.same_choice(suggested):
            self.coaching.forget()  # the coach must not fault what the guide asked for
            self.wake()
        if self.play.phase != OPPONENT:
            self.page.say(self.lesson())

    def show_hint(self) -> None:
        self.page.say(self.lesson())

    def suggested(self) -> Move | None:
        play = self.play
        if not play.my_turn:
            return None
        view = play.deal.view()
        if view.phase == DISCARD:
            if play.can_knock():
                return Move(SOUTH, KNOCK, play.best)
            return Move(SOUTH, DISCARD, folk_discard(view))
        if not view.must_draw and view.upcard is not None and wants(view.hand, view.upcard):
            return Move(SOUTH, TAKE, view.upcard)
        return decline(view)

    def lesson(self) -> str:
        play, move = self.play, self.suggested()
        if play.deal.result is not None:
            return self._the_score()
        if move is None:
            return (
                "Now the computer picks up a card and discards one. In this deal it is going "
                "easy on you."
            )
        card = "" if move.card is None else label(move.card)
        turns = len([one for one in play.deal.moves if one.seat == SOUTH and one.kind == DISCARD])
        if play.deal.phase == OPENING:
            return f"{_GROUPS} The {card} makes a run with your 3♠ and 4♠: press Take."
        if play.mode == KNOCK:
            return (
                f"A knock comes with a last discard. Choose the {card}: it leaves the fewest "
                "points."
            )
        if move.kind == KNOCK:
            gin = move.card is not None and play.left[move.card] == 0
            return _KNOCKING + (
                " No leftovers at all is gin: press Gin." if gin else " Press Knock."
            )
        if move.kind == DISCARD:
            idea = (
                [_LEFTOVERS, _DISCARDING][turns]
                if turns < 2
                else "Aim for 10 leftover points or fewer."
            )
            return f"{idea} Discard the {card}."
        step = f"The {card} fits your hand: press Take." if move.kind == TAKE else "Press Draw."
        if turns < 2:
            return f"{_DRAWING} {step}"
        return step if move.kind == TAKE else f"The face-up card makes no group for you. {step}"

    def _the_score(self) -> str:
        showdown = self.play.deal.showdown
        if showdown is None:
            how = (
                "Only a knock ends a deal with a winner, so next time knock before the cards "
                "run out."
            )
        elif showdown.outcome == GIN:
            how = "Gin scores all of the other player's leftover points, and a bonus."
        elif showdown.outcome == UNDERCUT:
            how = (
                "A knock can backfire: if the other player has no more leftover points than "
                "you, they score."
            )
        else:
            how = "You score the gap between their leftover points and yours."
        return f"{how} Deals follow one another until someone has 100. That is the whole game!"
