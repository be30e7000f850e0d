"""Playing by the first so many ideas, and telling which of them a move breaks."""

from ginrummy.bots.basics import PATIENCE, decline, forced_move, partners
from ginrummy.cards import VALUE
from ginrummy.ideas.finding import Finding
from ginrummy.ideas.order import IDEAS, RULES
from ginrummy.ideas.sight import LOW_CARD, Sight
from ginrummy.ideas.three_rules import lowest_discards, stray_discard
from ginrummy.moves import BIG_GIN, DISCARD, KNOCK, TAKE, Move
from ginrummy.solver import deadwood
from ginrummy.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def player(reached: int) -> "Callable[[View], Move]":
    return lambda view: decide(view, reached).move


def decide(view: View, reached: int = RULES) -> Finding:
    """The move of a player with that many ideas, from the last of them that applies."""
    forced = forced_move(view)
    if forced is not None:
        return _forced(view, forced)
    sight = Sight(view)
    plan = _untaught(sight)
    for idea in IDEAS[:reached]:
        found = idea.test(sight, plan)
        if found is not None:
            found.idea = idea.key
            if idea.number > RULES and not found.allows(plan.move):
                found.instead = plan.move
            plan = found
    return plan


def broken(view: View, move: Move, reached: int = RULES) -> Finding | None:
    """What speaks against a legal move, if it breaks an idea reached or lets gin go by.

    The finding's `move` is the one to make instead.
    """
    plan = decide(view, reached)
    if plan.allows(move) or plan.kind == "untaught":
        return None
    if plan.kind == "early" and move.kind == KNOCK:
        left = deadwood([card for card in view.hand if card != move.card])
        least = plan.slots["left"]
        return _as(
            plan, "knocks-high", card=move.card, other=plan.move.card, left=left, least=least
        )
    sight = Sight(view)
    if move.kind == DISCARD and move.card is not None and plan.move.kind == DISCARD:
        if plan.idea == IDEAS[1].key or plan.kind == "late":
            return _wrong_discard(sight, move.card, stray_discard(sight))
    return plan


def _as(plan: Finding, kind: str, **slots: object) -> Finding:
    found = Finding(kind, plan.fair, **slots)
    found.idea = plan.idea
    return found


def _wrong_discard(sight: Sight, card: int, plan: Finding) -> Finding:
    """The fact is about the card that was thrown. `other` is the one that should have gone."""
    plan.idea, other = IDEAS[1].key, plan.move.card
    for meld in sight.meldings[0].melds:
        if card in meld:
            return _as(plan, "threw-from-group", card=card, other=other, meld=meld)
    outs = sight.outs(card, sight.leftover)
    if outs and other in sight.strays(sight.leftover):
        mates = partners(card, sight.leftover)
        return _as(plan, "threw-from-pair", card=card, other=other, mates=mates, outs=outs)
    return _as(
        plan, "threw-low" if VALUE[card] <= LOW_CARD else "threw-lower", card=card, other=other
    )


def _forced(view: View, move: Move) -> Finding:
    if move.kind == BIG_GIN:
        return Finding("big-gin", [move])
    if move.kind == KNOCK:
        sight = Sight(view)
        return Finding("gin", sight.knocks(lowest_discards(sight)), card=move.card)
    if move.kind == TAKE:
        return Finding("take-gin", [move], card=move.card)
    stalling = view.idle_turns >= PATIENCE and not view.must_draw
    return Finding("stalling" if stalling else "must-draw", view.legal_moves())


def _untaught(sight: Sight) -> Finding:
    """With no idea at all: take whatever pairs, shed the most points, and knock at once."""
    view = sight.view
    if not sight.discarding:
        card = view.pile[-1]
        wanted = partners(card, sight.leftover)
        move = Move(view.seat, TAKE, card) if wanted else decline(view)
    else:
        move = Move(view.seat, KNOCK if sight.can_knock else DISCARD, sight.lowest)
    return Finding("untaught", [move])
