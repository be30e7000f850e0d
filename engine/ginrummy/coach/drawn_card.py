"""What a card just drawn does for the hand."""

from ginrummy.bots.basics import LOW_CARD
from ginrummy.cards import VALUE, Card, without
from ginrummy.coach import draws, usefulness
from ginrummy.coach.facts import Fact
from ginrummy.coach.survey import Survey, meld_of
from ginrummy.melds import arrange
from ginrummy.solver import best_discard


def describe(survey: Survey, card: Card) -> list[Fact]:
    """The facts about a card just drawn, the main one first. `survey` is from before the draw."""
    hand, was = survey.hand, survey.melding.deadwood
    held = [*hand, card]
    discard, left = best_discard(held)
    if left == 0:
        return [Fact("found-gin" if was else "found-spare", card=card)]
    fits = draws.fit(hand, card)
    gains = draws.gain(survey, card)
    in_range = left <= survey.view.limit < was
    if in_range:
        gains = [Fact("to-knock", card=card, left=left)]
    if fits:
        return [fits, *gains]
    meld = meld_of(card, arrange(without(held, [discard])).melds)
    if meld:
        return [Fact("found-regroups", card=card, meld=meld), *gains]
    if in_range:
        return gains
    mates = usefulness.live_mates(survey, card)
    if mates:
        outs = usefulness.pair_outs(survey, card, mates)
        return [Fact("found-partner", card=card, partners=mates, outs=outs)]
    lender = draws.lending_meld(survey, card)
    if lender:
        return [Fact("borrows", card=card, meld=lender)]
    if survey.mates(card):
        return [Fact("found-dead", card=card, partners=survey.mates(card))]
    return [
        Fact("found-low" if VALUE[card] <= LOW_CARD and left < was else "found-stray", card=card)
    ]
