"""What `hand`, `score` and `check` say."""

from ginrummy.assessment import Assessment
from ginrummy.cards import CODE, codes
from ginrummy.deal import Deal
from ginrummy.game import Game
from ginrummy.melds import Melding
from ginrummy.moves import BOTH, SEATS
from ginrummy.scoring import Showdown
from ginrummy.words.players import Player
from ginrummy.words.showdown import headline, the_sum

HAND = "the best melds of 10 cards, or of 11 and a discard"
HAND_CARDS = "without them: a hand a line from standard input"
TAKEN = "the card just taken, which must be kept"
SCORE = "settle a showdown"
SCORE_HANDS = "without hands: KNOCKER / DEFENDER lines"
CHECK = "replay records and say how each ends"
UPCARD = "the first upcard, for Oklahoma"
TWO_HANDS = "a showdown is two hands: KNOCKER / DEFENDER"
KNOCKERS_HAND = "the knocker's hand"
DEFENDERS_HAND = "the defender's hand"


def assessed(hand: Assessment) -> str:
    lines = [] if hand.discard is None else [f"Discard   {CODE[hand.discard]}"]
    lines += _lines(hand.melding)
    if hand.gin:
        lines.append("Big Gin." if hand.big_gin else "Gin.")
    elif hand.can_knock:
        lines.append("Can knock, if the first upcard allows it." if hand.unsure else "Can knock.")
    return "\n".join(lines)


def settled(showdown: Showdown) -> str:
    laid = [layoff.card for layoff in showdown.layoffs]
    lines = ["Knocker", *("  " + line for line in _lines(showdown.knocker)), "Defender"]
    lines += [f"  Lays off  {codes(laid)}"] if laid else []
    lines += ["  " + line for line in _lines(showdown.defender)]
    players = [Player("the knocker"), Player("the defender")]
    return "\n".join([*lines, f"{headline(showdown, players)} ({the_sum(showdown)})"])


def ending(deal: Deal, number: int | None) -> str:
    return _result(deal) if number is None else f"deal {number}: {_result(deal)}"


def game_ending(game: Game) -> str:
    score = ", ".join(f"{SEATS[seat]} {game.score[seat]}" for seat in BOTH)
    if game.winner is None:
        return f"the game stands at {score}"
    totals = " to ".join(str(game.total(seat).total) for seat in BOTH)
    return f"{SEATS[game.winner]} wins the game: {score} ({totals} with the bonuses)"


def _result(deal: Deal) -> str:
    result = deal.result
    if deal.result_unknown:
        return f"{SEATS[deal.turn]} knocks, and the result is unknown"
    if result is None:
        return f"unfinished, {SEATS[deal.turn]} to move"
    if result.winner is None:
        return f"{result.outcome}, no winner"
    return f"{result.outcome}, {SEATS[result.winner]} scores {result.points}"


def _lines(melding: Melding) -> list[str]:
    return [
        "Melds     " + (" / ".join(codes(meld) for meld in melding.melds) or "none"),
        "Leftover  " + (codes(melding.leftover) or "none"),
        f"Deadwood  {melding.deadwood}",
    ]
