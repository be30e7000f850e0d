"""What the sample deals on mistakes must show: the slip, and South paying for it."""

from ginrummy import habits
from ginrummy.cards import VALUE, without
from ginrummy.coach import discards, draws
from ginrummy.coach.position import Position
from ginrummy.coach.reasons import card_of
from ginrummy.deal import Deal
from ginrummy.moves import DISCARD, DRAW, KNOCK, NORTH, TAKE, Move
from ginrummy.scoring import UNDERCUT
from ginrummy.solver import best_discard
from ginrummy_tools.lab.samples.spots import Spot, ended, positions, say


def fits_habit(habit: str, position: Position, move: Move) -> bool:
    """Whether the move is a textbook case, on the cards alone."""
    view, kind = position.view, move.kind
    if kind == DRAW:
        fit = None if view.must_draw or view.upcard is None else draws.fit(view.hand, view.upcard)
        return habit == habits.MISSED_TAKES and fit is not None and fit.kind == "makes"
    if kind == TAKE:
        return (
            habit == habits.LOOSE_TAKES
            and draws.against_take(position, card_of(move)).kind == "only-pair"
        )
    if kind == KNOCK:
        return habit == habits.LATE_KNOCK and view.stock <= 18 and position.left[card_of(move)] >= 7
    if kind != DISCARD or not position.is_loose(card_of(move)):
        return False
    card, (lowest, left) = card_of(move), best_discard(view.hand, view.taken)
    if left <= view.limit:
        return habit == habits.WAITING_FOR_GIN and card == lowest and view.stock >= 26
    if habit == habits.HIGH_STRAYS:
        return (
            VALUE[card] <= 4
            and VALUE[lowest] == 10
            and not position.mates(lowest)
            and not position.waits(card)
        )
    if habit == habits.FEEDING:
        return card == lowest and discards.threat(position, card) is not None
    return habit == habits.BREAKING_UP and len(position.waits(card)) >= 4


def _slips(deal: Deal, habit: str, kind: str) -> list[tuple[int, Position, Move]]:
    if deal.result is None or deal.result.winner != NORTH:
        return []
    return [found for found in positions(deal, kind) if fits_habit(habit, found[1], found[2])]


def waiting_for_gin(deal: Deal) -> Spot | None:
    for number, _, move in _slips(deal, habits.WAITING_FOR_GIN, DISCARD)[:1]:
        instead = deal.rewound(number - 1)
        instead.play(Move(move.seat, KNOCK, move.card))
        if instead.result and instead.result.winner == move.seat and instead.result.points >= 20:
            note = (
                "A knock here would have won {points:points}. South hopes for gin instead,"
                " and gives North time to catch up."
            )
            return number, say(note, points=instead.result.points)
    return None


def late_knock(deal: Deal) -> Spot | None:
    for number, position, move in _slips(deal, habits.LATE_KNOCK, KNOCK):
        if ended(deal, UNDERCUT):
            note = (
                "With the draw pile down to {stock:as} cards, North has had plenty of turns to"
                " tidy up. A knock with {left:left} is asking for trouble."
            )
            return number, say(note, stock=position.view.stock, left=position.left[card_of(move)])
    return None


def high_strays(deal: Deal) -> Spot | None:
    for number, position, move in _slips(deal, habits.HIGH_STRAYS, DISCARD):
        stray = best_discard(position.hand, position.view.taken)[0]
        if deal.showdown and stray in deal.showdown.defender.leftover:
            note = (
                "South lets {card} go and keeps {stray}, which has no partner."
                " It is still in the hand, counting 10, when the deal ends."
            )
            return number, say(note, card=move.card, stray=stray)
    return None


def loose_takes(deal: Deal) -> Spot | None:
    for number, position, move in _slips(deal, habits.LOOSE_TAKES, TAKE):
        missed = deal.rewound(number).stock[0]
        fit = draws.fit(position.hand, missed)
        if fit and fit.kind == "makes" and number > 2:
            note = (
                "A pair is not a group, and taking {card} uses up South's draw. This time the"
                " top card of the draw pile was {missed}, which would have made {meld:meld}."
            )
            return number, say(note, card=move.card, missed=missed, meld=fit.slots["meld"])
    return None


def feeding(deal: Deal) -> Spot | None:
    for number, position, move in _slips(deal, habits.FEEDING, DISCARD):
        threat = discards.threat(position, card_of(move))
        if threat and [later.kind for later in deal.moves[number:]] == [TAKE, KNOCK]:
            note = (
                "South saw North take {took:and}, and still throws {card}."
                " It is just what North needs to end the deal."
            )
            return number, say(note, took=threat.slots["took"], card=move.card)
    return None


def missed_takes(deal: Deal) -> Spot | None:
    for number, position, _ in _slips(deal, habits.MISSED_TAKES, DRAW):
        card = position.view.pile[-1]
        fit, left = draws.fit(position.hand, card), best_discard([*position.hand, card], card)[1]
        if fit and left <= position.view.limit < position.melding.deadwood:
            note = (
                "{Card} was there for the taking. It would have made {meld:meld} and let South"
                " knock this very turn."
            )
            return number, say(note, **fit.slots)
    return None


def breaking_up(deal: Deal) -> Spot | None:
    for number, position, move in _slips(deal, habits.BREAKING_UP, DISCARD):
        card, rest = card_of(move), without(position.hand, [card_of(move)])
        drawn = [
            later.card
            for later in deal.moves[number:]
            if later.seat == move.seat and later.kind == DRAW
        ]
        if drawn and drawn[0] in position.waits(card) and not draws.fit(rest, drawn[0]):
            note = (
                "{Card} had {outs:few} ways into a group. One of them, {drawn},"
                " is the very next card that South draws."
            )
            return number, say(note, card=card, outs=position.waits(card), drawn=drawn[0])
    return None
