"""Whether a knock wins the game whatever the opponent holds."""

from ginrummy.cards import DECK, HAND_SIZE, VALUE, Card, points, without
from ginrummy.melds import extensions
from ginrummy.outs import PAIRS
from ginrummy.scoring import UNDERCUT, Showdown, melding_to_show
from ginrummy.view import View

MOST_HANDS = 70  # few enough to try them all


def wins_game(view: View, kept: list[Card]) -> bool:
    """Whether knocking with the cards `kept` is sure to win the game.

    Where few opposing hands are possible it tries them all. Otherwise it uses a lower bound on
    their deadwood, from the cards that cannot be melded.
    """
    unseen = view.unseen()
    live = unseen + view.known
    melding = melding_to_show(kept, without(DECK, live + kept))
    need = view.rules.target - view.score[view.seat]
    usable = [False] * 52
    for card in live:
        for pair in PAIRS[card]:
            if pair[0] in live and pair[1] in live:
                usable[card] = True
                break
    gin = melding.deadwood == 0
    open_melds = [] if gin else melding.melds  # nothing is laid off on gin
    for meld in open_melds:
        for end in extensions(meld):
            for card in end:
                if card not in live:
                    break
                usable[card] = True
    hidden = HAND_SIZE - len(view.known)
    cheapest = sorted([0 if usable[card] else VALUE[card] for card in unseen])[:hidden]
    least = points([card for card in view.known if not usable[card]]) + sum(cheapest)
    least_won = least + view.rules.gin_bonus if gin else least - melding.deadwood
    if least_won * view.stakes >= need:
        return True
    if _ways(len(unseen), hidden) > MOST_HANDS:
        return False
    for cards in _choose(unseen, hidden):
        showdown = Showdown(melding, view.known + cards, view.rules, view.stakes)
        if showdown.outcome == UNDERCUT or showdown.points < need:
            return False
    return True


def _ways(cards: int, chosen: int) -> int:
    ways = 1
    for at in range(chosen):
        ways = ways * (cards - at) // (at + 1)
    return ways


def _choose(cards: list[Card], count: int) -> list[list[Card]]:
    if count == 0 or count == len(cards):
        return [cards[:count]]
    first = [[cards[0], *rest] for rest in _choose(cards[1:], count - 1)]
    return first + _choose(cards[1:], count)
