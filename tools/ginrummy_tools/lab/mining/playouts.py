"""A second opinion on a position that owes nothing to Expert's nets.

It deals the hidden cards many times in ways that fit the view, makes each move, and lets Club
finish the deal for both seats.
"""

import copy
import math
import random
import statistics
from collections.abc import Iterator

from ginrummy.bots.club import club
from ginrummy.cards import HAND_SIZE, VALUE
from ginrummy.deal import Deal
from ginrummy.moves import DISCARD, DRAW, PASS, Move
from ginrummy.solver import deadwood
from ginrummy.view import View
from ginrummy_tools.lab.arena.match import play_out

BATCH, MOST = 200, 600
LEAST_LEAD = 1.0
SWAPS = 25  # between one sample and the next
PULL_PER_TURN, MOST_PULL = 0.02, 0.24  # set so that samples have the deadwood of real hands
MISFIT = 2.5


def _unwanted(view: View) -> list[int]:
    """The latest cards that the opponent discarded or left lying."""
    cards, upcard = [], view.first_upcard
    for move in view.moves:
        if move.kind == DISCARD and move.card is not None:
            upcard = move.card
        if move.seat != view.seat and move.kind in (DISCARD, DRAW, PASS):
            cards.append(upcard)
    return [card for card in cards[-6:] if card not in view.known]


def hidden_cards(view: View, rng: random.Random) -> Iterator[tuple[list[int], list[int]]]:
    """Endless pairs of the opponent's hand and the stock, by Metropolis sampling.

    A hand is likelier the less deadwood it has, the more so as the deal goes on; and less likely
    for each card taken that is in no meld, and each card refused that would have made one.
    """
    turns = sum(move.kind == DISCARD and move.seat != view.seat for move in view.moves)
    pull, unwanted, known = min(MOST_PULL, PULL_PER_TURN * turns), _unwanted(view), view.known

    def misfit(hidden: list[int]) -> float:
        hand = known + hidden
        left = deadwood(hand)
        if left == 0 and turns:
            return 50.0  # they would have gone gin
        idle = sum(
            deadwood(hand[:at] + hand[at + 1 :]) == left - VALUE[card]
            for at, card in enumerate(known)
        )
        missed = sum(deadwood([*hand, card]) <= left for card in unwanted)
        return pull * left + MISFIT * (idle + missed)

    cards, count = view.unseen(), HAND_SIZE - len(known)
    rng.shuffle(cards)
    now, swaps = misfit(cards[:count]), 20 * SWAPS
    while True:
        for _ in range(swaps if count else 0):
            held, free = rng.randrange(count), rng.randrange(count, len(cards))
            cards[held], cards[free] = cards[free], cards[held]
            then = misfit(cards[:count])
            if rng.random() < math.exp(now - then):
                now = then
            else:
                cards[held], cards[free] = cards[free], cards[held]
        swaps = SWAPS
        yield known + cards[:count], rng.sample(cards[count:], len(cards) - count)


def result_of(deal: Deal, move: Move, theirs: list[int], stock: list[int]) -> int:
    """The mover's points, with these hidden cards in place of the real ones."""
    trial = copy.copy(deal)
    trial.hands = [hand[:] for hand in deal.hands]
    trial.hands[1 - move.seat], trial.stock, trial.pile = theirs[:], stock[:], deal.pile[:]
    trial.exposed = [cards[:] for cards in deal.exposed]
    trial.moves, trial.seen_moves = [], [[], []]  # Club does not read them
    trial.play(move)
    result = play_out(trial, [club, club]).result
    assert result is not None
    return result.points if result.winner == move.seat else -result.points


def agrees(deal: Deal, best: Move, rivals: list[Move], seed: str) -> bool:
    """Whether `best` beats each rival by a point or more, and by two standard errors."""
    samples = hidden_cards(deal.view(), random.Random(seed))
    leads: dict[Move, list[int]] = {rival: [] for rival in rivals}
    for _ in range(MOST // BATCH):
        for _ in range(BATCH):
            hidden = next(samples)
            points = result_of(deal, best, *hidden)
            for rival, found in leads.items():
                found.append(points - result_of(deal, rival, *hidden))
        for rival, found in list(leads.items()):
            mean, error = statistics.fmean(found), statistics.stdev(found) / len(found) ** 0.5
            if mean >= max(LEAST_LEAD, 2 * error):
                del leads[rival]
            elif mean < LEAST_LEAD:
                return False
        if not leads:
            return True
    return False
