"""What the checker says of the cards that it has been given."""

from ginrummy.assessment import Assessment
from ginrummy.cards import HAND_SIZE, Card
from ginrummy.melds import Melding, arrange
from ginrummy.scoring import Showdown
from ginrummy.words.players import OPPONENT, YOU
from ginrummy_widget.screens.checker.state import MOST, Hands
from ginrummy_widget.words import checker as words
from ginrummy_widget.words.cards import leftover_points
from ginrummy_widget.words.showdown import account, headline, the_sum

PLAYERS = [YOU, OPPONENT]


class Answer:
    """The verdict as plain text, and the cards to show with it."""

    def __init__(self, title: str, sentences: list[str], mine: Melding | None = None) -> None:
        self.title, self.text, self.figures = title, " ".join(sentences), ""
        self.mine, self.complete = mine, False
        self.discard: Card | None = None
        self.theirs: Melding | None = None
        self.showdown: Showdown | None = None  # in place of both hands


def answer(given: Hands, mine: list[Card], theirs: list[Card]) -> Answer:
    if len(mine) > MOST[0]:
        return Answer(words.overfull(len(mine)), [words.take_out(len(mine) - MOST[0])])
    if not mine:
        return Answer(words.NO_CARDS, [words.HOW_MANY], arrange([]))
    if len(mine) < HAND_SIZE:
        return Answer(words.to_go(HAND_SIZE - len(mine)), [words.TEN_CARDS], arrange(mine))
    upcard = given.upcard if given.upcard_counts else None
    hand = Assessment(mine, given.rules, upcard, given.taken if given.taken in mine else None)
    settling = len(theirs) == HAND_SIZE and not [card for card in theirs if card in mine]
    if settling and hand.can_knock:
        return _settled(hand, hand.showdown(theirs))
    return _alone(hand, Assessment(theirs, given.rules, upcard) if settling else None)


def _settled(hand: Assessment, showdown: Showdown) -> Answer:
    sentences = [] if hand.discard is None else [words.discarded(hand.discard)]
    sentences.append(account(showdown, PLAYERS))
    if hand.unsure:
        sentences.append(words.IF_UPCARD_ALLOWED)
    if hand.rules.spades_double and hand.upcard is None:
        sentences.append(words.IF_SPADE)
    said = Answer(headline(showdown, PLAYERS), sentences)
    said.showdown, said.figures = showdown, the_sum(showdown)
    return said


def _alone(hand: Assessment, other: Assessment | None) -> Answer:
    title = words.GIN if hand.gin else leftover_points(hand.deadwood)
    sentences = [words.knocking(hand.deadwood, hand.limit, hand.unsure, hand.rules.ace_knocks)]
    if hand.big_gin:
        title, sentences = words.BIG_GIN, [words.ALL_ELEVEN]
    elif hand.discard is not None:
        title = words.discard(hand.discard)
        sentences = ([] if hand.gin else [words.fewest(hand.deadwood)]) + sentences
    if other is not None:
        can = words.OTHER_MAY_KNOCK if other.unsure else words.OTHER_CAN_KNOCK
        sentences.append(can if other.can_knock else words.NOR_THE_OTHER)
    said = Answer(title, sentences, hand.melding)
    said.complete, said.discard, said.theirs = True, hand.discard, other.melding if other else None
    return said
