"""A position told briefly: the hand, the face-up card, and what each player took and threw."""

from ginrummy.cards import DECK, HAND_SIZE, Card, without
from ginrummy.deal import LAST_STOCK
from ginrummy.errors import illegal, malformed
from ginrummy.knowledge.position import BarePosition, without_stand_ins
from ginrummy.rules import Rules
from ginrummy_widget.screens.exercise.lines import Lines, number
from ginrummy_widget.screens.exercise.scene import Knowledge, Scene

POSITION = ["face up", "drew", "took", "they took", "they threw", "you threw", "stock", "turn"]


def check_apart(cards: list[Card]) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise illegal("authoring-two-places", [card], card=card)


def _score(text: str) -> list[int]:
    parts = "".join([ch if ch.isalnum() else " " for ch in text]).replace("to", " ").split()
    if len(parts) != 2:
        raise malformed("authoring-two-scores")
    return [number(part) for part in parts]


def brief_scene(lines: Lines, rules: Rules, plain: bool) -> Scene:
    hand = lines.cards("cards", HAND_SIZE, HAND_SIZE + 1)
    drew, took = lines.cards("drew", 0, 1), lines.cards("took", 0, 1)
    if len(hand) == HAND_SIZE:
        hand = hand + without(drew + took, hand)
    if len(drew + took) > len(hand) - HAND_SIZE or (drew and took):
        raise malformed("authoring-drew-and-took")
    if without(drew + took, hand):
        raise illegal("authoring-not-held", card=(drew + took)[0])
    hand = without(hand, drew + took) + drew + took
    theirs, mine = lines.cards("they threw"), lines.cards("you threw")
    known = lines.cards("they took", 0, HAND_SIZE)
    top = lines.cards("face up", 0 if theirs or took else 1, 1)
    # They threw the top card last, unless the player has just taken it and bared their own.
    theirs = without(theirs, took or top) + (took or top)
    mine = without(mine, top) + top if took else mine
    check_apart(without(hand, took) + theirs + mine + known)

    opening = lines.choice("turn", ["first"]) != ""
    if opening and (len(hand + theirs + mine + known) > HAND_SIZE + 1 or lines.has("stock")):
        raise malformed("authoring-first-turn")
    first = lines.cards("first face up", 1 if rules.upcard_counts and not opening else 0, 1)
    stand_ins = without(DECK, hand + theirs + mine + known + first)
    pile = theirs[:]
    if not opening:
        length = _pile_length(lines, len(hand), len(theirs), len(mine), len(known), len(took))
        bottom = without(first, hand + theirs + mine + known)
        pile = without(_pile(length, theirs, mine, len(known), bottom, stand_ins[:]), took)
    view = BarePosition(
        hand,
        pile[-1] if pile else None,
        pile[:-1],
        known,
        score=lines.read("score", _score, [0, 0]),
        rules=rules,
        taken=took[0] if took else None,
        first_upcard=first[0] if first else None,
    ).view
    scene = Scene(view.hand, plain)
    scene.new = (drew + took)[0] if drew + took else None
    scene.knowledge = Knowledge(without_stand_ins(view, stand_ins), [] if opening else theirs, mine)
    return scene


def _pile_length(lines: Lines, held: int, theirs: int, mine: int, known: int, took: int) -> int:
    """How many cards have lain face up. The players throw in turn, onto the first upcard."""
    least = max(2 * theirs - 1, 2 * (mine + known)) + 1
    undealt = len(DECK) - HAND_SIZE - held + known + took

    def of_stock(text: str) -> int:
        stock = number(text)
        if undealt - stock < least:
            raise illegal("authoring-stock-too-large", most=max(0, undealt - least))
        if stock < LAST_STOCK:
            raise illegal("authoring-stock-too-small", stock=stock)
        return undealt - stock

    return lines.read("stock", of_stock, least)


def _pile(
    length: int,
    theirs: list[Card],
    mine: list[Card],
    taken: int,
    first: list[Card],
    spare: list[Card],
) -> list[Card]:
    """The discards, oldest first, each in a place of its own player's. Those that the author did
    not give are `spare` cards, to be forgotten. The opponent took the player's earliest."""
    throws, pile = [theirs[:], mine[:]], []
    own_places = length // 2 - taken
    for depth in range(length):
        side = depth % 2
        if side == 1 and depth // 2 >= own_places:
            continue
        pile.append((throws[side] or spare).pop())
    if first and pile[-1] not in theirs + mine:
        pile[-1] = first[0]
    return pile[::-1]
