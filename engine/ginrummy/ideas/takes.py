"""The ideas on taking the upcard. Each is given the finding of the ideas before it."""

from ginrummy.bots.basics import can_meld, decline, partners
from ginrummy.cards import without
from ginrummy.ideas.finding import Finding
from ginrummy.ideas.position import Position
from ginrummy.melds import best_meldings
from ginrummy.moves import OPENING, TAKE, Move
from ginrummy.solver import best_discard

FIRST_CARD_OUTS, LATER_OUTS = 2, 4  # what a speculative take must add
MORE_GINS = 2
FEWEST_LEFTOVERS = 3  # with fewer, a new pair has no room to become a meld


def for_a_group(position: Position, plan: Finding) -> Finding:
    """Takes the upcard only if it joins a meld and lowers the deadwood."""
    card = position.view.pile[-1]
    take = _take(position)
    leave = decline(position.view)
    if not can_meld(card, position.hand):
        mates = partners(card, position.leftover)
        if mates:
            return Finding("only-a-pair", [leave], card=card, mates=mates)
        return Finding("no-group", [leave], card=card)
    held = [*position.hand, card]
    before = position.meldings[0].deadwood
    homes = [[meld for meld in one.melds if card in meld] for one in best_meldings(held)]
    after = best_discard(held, card)[1]
    if after >= before or not [home for home in homes if home]:
        return Finding("no-gain", [leave], card=card, left=before)
    if not homes[0]:  # it melds in another arrangement that is just as good
        return Finding("no-gain", [leave, take], card=card, left=before)
    meld = homes[0][0]
    longer = without(meld, [card]) in position.meldings[0].melds
    kind = "lengthens-group" if longer else "makes-group"
    return Finding(kind, [take], card=card, meld=meld, before=before, left=after)


def speculative(position: Position, plan: Finding) -> Finding | None:
    """Takes an upcard that makes no meld, if it adds enough outs."""
    card = position.view.pile[-1]
    leftover = position.leftover
    if plan.move.kind == TAKE or len(leftover) < FEWEST_LEFTOVERS:
        return None
    first = position.view.phase == OPENING
    needed = FIRST_CARD_OUTS if first else LATER_OUTS
    if len(position.outs(card, leftover)) < needed:
        return None
    losses = position.outs_lost_by_card([*leftover, card])
    outs = losses[card]
    if len(outs) < needed:
        return None
    if len(outs) - min([len(losses[held]) for held in leftover]) < needed:
        # The discard that follows would give some back, which a person may or may not foresee.
        return Finding(plan.kind, [plan.move, _take(position)])
    kind = "spec-first-card" if first else "spec-take"
    return Finding(kind, [_take(position)], card=card, outs=outs, mates=partners(card, leftover))


def for_ways_to_gin(position: Position, plan: Finding) -> Finding | None:
    """Takes an upcard that adds enough ways to gin."""
    card = position.view.pile[-1]
    if plan.move.kind == TAKE or not partners(card, position.hand):
        return None
    now = position.gins(card)
    most = max([position.gins(held) for held in position.hand], key=len)
    if len(most) < len(now) + MORE_GINS:
        return None
    return Finding("gin-ways-take", [_take(position)], card=card, outs=most, before=len(now))


def _take(position: Position) -> Move:
    return Move(position.view.seat, TAKE, position.view.pile[-1])
