"""Why to take the upcard, or to leave it."""

from ginrummy.cards import without
from ginrummy.coach.facts import Fact
from ginrummy.coach.position import Position, gin_cards, meld_of, melding_cards, ways_in
from ginrummy.melds import arrange, melds_with
from ginrummy.solver import best_discard, deadwood

SHORT_STOCK = 6
WORTH_A_MENTION = 5  # deadwood saved


def fit(hand: list[int], card: int) -> Fact | None:
    """The meld that the card makes or lengthens, if it does."""
    if not melding_cards(hand, [card]):
        return None
    meld = meld_of(card, arrange([*hand, card]).melds)
    shorter = without(meld, [card])
    if shorter in arrange(hand).melds:
        return Fact("lengthens", card=card, meld=shorter)
    return Fact("makes", card=card, meld=meld)


def lending_meld(position: Position, card: int) -> list[int]:
    """A meld that would have to give up a card for this one to join another; else empty."""
    melds = position.melding.melds
    for pair in melds_with(card):
        if pair[0] in position.hand and pair[1] in position.hand:
            meld = meld_of(pair[0], melds) or meld_of(pair[1], melds)
            if meld:
                return meld
    return []


def for_take(position: Position, card: int) -> list[Fact]:
    view, hand, was = position.view, position.hand, position.melding.deadwood
    held = [*hand, card]
    discard, left = best_discard(held, card)
    if was == 0:
        return [Fact("holds-gin")]
    if left == 0:
        return [Fact("take-gin", card=card)]
    fits, kept = fit(hand, card), without(held, [discard])
    facts = [fits] if fits else []
    gins = gin_cards(kept, position.unseen)
    if len(gins) > len(gin_cards(hand, position.unseen)) and not (left <= view.limit < was):
        return [*facts, Fact("take-gin-outs", card=card, outs=gins)]
    if fits:
        if left <= view.limit < was:
            return [fits, Fact("take-knock", card=card, left=left)]
        return [fits, Fact("falls", card=card, was=was, left=left)] if left < was else [fits]
    if left < was:
        facts.append(Fact("swap", card=card, other=discard, was=was, left=left))
        if left <= view.limit < was:
            return [*facts, Fact("swap-knock", card=card, left=left).after("")]
    added = ways_in(held, card, melding_cards(held, position.unseen))
    if without(added, position.outs):
        saving = facts if was - left >= WORTH_A_MENTION else []
        return [*saving, Fact("adds-outs", card=card, outs=added)]
    if not facts and view.stock <= SHORT_STOCK:
        return [Fact("keeps-alive", stock=view.stock)]
    return facts


def against_take(position: Position, card: int) -> Fact:
    hand, was = position.hand, position.melding.deadwood
    held = [*hand, card]
    discard, left = best_discard(held, card)
    if fit(hand, card):
        if not [loose for loose in position.melding.leftover if not position.waits(loose)]:
            if deadwood(held) == was and position.melding.leftover:
                return Fact("fit-costs", card=card)
        return Fact("fit-shows", card=card)
    lender = lending_meld(position, card)
    if lender:
        return Fact("borrows", card=card, meld=lender)
    mates = position.mates(card)
    if mates:
        return Fact("only-pair", card=card, partners=mates)
    if was - left >= WORTH_A_MENTION:
        return Fact("small-swap", card=card, saved=was - left)
    return Fact("no-fit", card=card)


def for_draw(position: Position) -> Fact:
    """What an unseen card might bring."""
    if position.melding.deadwood == 0:
        return Fact("holds-gin")
    gins = gin_cards(position.hand, position.unseen)
    if gins:
        return Fact("stock-gin", outs=gins)
    if position.outs:
        return Fact("stock-odds", outs=position.outs, unseen=len(position.unseen))
    return Fact("stock-fresh")


def against_draw(position: Position) -> Fact:
    if position.outs:
        return Fact("stock-thin", outs=position.outs, unseen=len(position.unseen))
    return Fact("stock-blank")
