"""What the checker says of the cards that it has been given."""

from ginrummy.assessment import Assessment
from ginrummy.cards import HAND_SIZE, Card
from ginrummy.melds import Melding, arrange
from ginrummy.scoring import Showdown
from ginrummy.words.hands import leftover_points
from ginrummy.words.players import OPPONENT, YOU
from ginrummy.words.showdown import account, headline, the_sum
from ginrummy_widget.screens.checker.state import MOST, Hands
from ginrummy_widget.words import checker as words

PLAYERS = [YOU, OPPONENT]


class Answer:
    """The verdict as plain text, and the cards to show with it."""

    def __init__(self, title: str, sentences: list[str], mine: Melding | None = None) -> None:
        self.title, self.text, self.figures = title, " ".join(sentences), ""
        self.mine, self.complete = mine, False
        self.discard: Card | None = None
        self.theirs: Melding | None = None
        self.showdown: Showdown | None = None  # in place of both hands
        self.by_other, self.players = False, PLAYERS  # who knocked


def answer(given: Hands, hands: list[list[Card]], problems: list[str]) -> Answer:
    """The first hand knocks if it can. Failing that, the other does if it is the one that drew."""
    mine, theirs = hands
    if len(mine) > MOST:
        return Answer(words.overfull(len(mine)), [words.take_out(len(mine) - MOST)])
    if "".join(problems):
        return Answer(words.MEND_FIRST, [one for one in problems if one], arrange(mine))
    if not mine:
        return Answer(words.NO_CARDS, [words.HOW_MANY], arrange([]))
    if len(mine) < HAND_SIZE:
        return Answer(words.to_go(HAND_SIZE - len(mine)), [words.TEN_CARDS], arrange(mine))
    hand = _assessed(given, mine)
    other = _assessed(given, theirs) if len(theirs) >= HAND_SIZE else None
    if other is not None and hand.can_knock and not other.big_gin:
        return _settled(hand, other, False)
    if other is not None and other.can_knock and len(theirs) == MOST:
        return _settled(other, hand, True)
    return _alone(hand, other)


def _assessed(given: Hands, cards: list[Card]) -> Assessment:
    upcard = given.upcard if given.rules.upcard_counts else None
    return Assessment(cards, given.rules, upcard, given.taken if given.taken in cards else None)


def _settled(hand: Assessment, defender: Assessment, by_other: bool) -> Answer:
    showdown, players = hand.showdown(defender.kept), PLAYERS[::-1] if by_other else PLAYERS
    sentences = [
        words.discarded(player, one.discard)
        for player, one in zip(players, [hand, defender])
        if one.discard is not None
    ]
    sentences.append(account(showdown, players))
    if hand.unsure:
        sentences.append(words.IF_UPCARD_ALLOWED)
    if hand.rules.spades_double and hand.upcard is None:
        sentences.append(words.IF_SPADE)
    said = Answer(headline(showdown, players), sentences)
    said.showdown, said.figures = showdown, the_sum(showdown)
    said.by_other, said.players = by_other, players
    return said


def _alone(hand: Assessment, other: Assessment | None) -> Answer:
    title = words.GIN if hand.gin else leftover_points(hand.deadwood)
    sentences = [words.knocking(hand.deadwood, hand.limit, hand.unsure, hand.rules.ace_knocks)]
    if hand.big_gin:
        title, sentences = words.BIG_GIN, [words.ALL_ELEVEN]
    elif hand.discard is not None:
        title = words.GIN if hand.gin else words.lowest_count(hand.deadwood)
        sentences = [words.without(hand.discard), *sentences]
        sentences += [] if hand.gin else [words.NOT_ALWAYS_BEST]
    if other is not None:
        can = words.OTHER_MAY_KNOCK if other.unsure else words.OTHER_CAN_KNOCK
        sentences.append(can if other.can_knock else words.NOR_THE_OTHER)
    said = Answer(title, sentences, hand.melding)
    said.complete, said.discard, said.theirs = True, hand.discard, other.melding if other else None
    return said
