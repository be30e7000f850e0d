"""What the sample deals on the rules and on good play must show.

Each function looks at a finished deal and gives the move that shows the lesson, counted from
1, with the note on it; or None. The search and the tests both use it.
"""

from collections.abc import Iterator

from ginrummy.cards import RANK, without
from ginrummy.coach import discards, draws
from ginrummy.coach.position import Position
from ginrummy.coach.reasons import card_of
from ginrummy.deal import Deal
from ginrummy.melds import arrange, is_meld, melded, melds_with
from ginrummy.moves import DISCARD, DRAW, NORTH, PASS, SEATS, SOUTH, TAKE, Move
from ginrummy.scoring import GIN, KNOCK, UNDERCUT, VOID, Showdown
from ginrummy.solver import best_discard, deadwood
from ginrummy.words.voice import Voice

Spot = tuple[int, str]


def say(template: str, seat: int = SOUTH, **slots: object) -> str:
    return Voice(SEATS[seat], SEATS[1 - seat]).say([template], slots)


def positions(deal: Deal, kind: str) -> Iterator[tuple[int, Position, Move]]:
    """South's moves of one kind, each with its number and the position before it."""
    replay = deal.rewound(0)
    for number, move in enumerate(deal.moves, 1):
        if move.seat == SOUTH and move.kind == kind:
            yield number, Position(replay.view()), move
        replay.play(move)


def ended(deal: Deal, outcome: str, knocker: int = SOUTH) -> Showdown | None:
    showdown = deal.showdown
    return showdown if showdown and showdown.outcome == outcome and deal.turn == knocker else None


def first_deal(deal: Deal) -> Spot | None:
    showdown = ended(deal, KNOCK)
    if not showdown or len(showdown.layoffs) != 1 or len(deal.moves) < 13:
        return None
    if not any(move.kind == TAKE and move.seat == NORTH for move in deal.moves):
        return None
    for number, position, move in positions(deal, TAKE):
        if number > 4 and draws.fit(position.hand, card_of(move)):
            note = (
                "Every turn is the same two steps: pick up one card, then discard one. Take the"
                " face-up card when it makes a group, as {card} does here. Otherwise draw."
            )
            return number, say(note, card=move.card)
    return None


def opening_take(deal: Deal) -> Spot | None:
    first = deal.moves[0]
    fit = draws.fit(deal.deck[:10], deal.first_upcard)
    if first.seat != SOUTH or first.kind != TAKE or not fit or fit.kind != "makes":
        return None
    note = (
        "North dealt, so South has the first say."
        " {Card} makes {meld:meld} before a card has been drawn, so there is no reason to pass."
    )
    return (1, say(note, **fit.slots)) if ended(deal, KNOCK) else None


def both_pass(deal: Deal) -> Spot | None:
    if [move.kind for move in deal.moves[:3]] != [PASS, PASS, DRAW]:
        return None
    note = (
        "Both players passed on {card}, so {you:have|has} no choice:"
        " the first turn starts from the draw pile."
    )
    return 3, say(note, deal.moves[0].seat, card=deal.first_upcard)


def two_melds(deal: Deal) -> Spot | None:
    for number, position, _ in positions(deal, DRAW):
        card = card_of(deal.moves[number - 1])
        held = [*position.hand, card]
        pairs = [pair for pair in melds_with(card) if not without(pair, position.melding.leftover)]
        if len(pairs) != 2 or (RANK[pairs[0][0]] == RANK[card]) == (
            RANK[pairs[1][0]] == RANK[card]
        ):
            continue
        left = [deadwood(without(held, [card, *pair])) for pair in pairs]
        if left[0] != left[1] and min(left) == deadwood(held):
            better, worse = (0, 1) if left[0] < left[1] else (1, 0)
            note = (
                "{Card} could complete {one:meld} or {other:meld}, but a card counts in one"
                " group only. The first choice saves {saved:left} more,"
                " so that is where it goes for now."
            )
            one, other = (sorted([card, *pairs[at]]) for at in (better, worse))
            return number, say(note, card=card, one=one, other=other, saved=abs(left[0] - left[1]))
    return None


def safe_discard(deal: Deal) -> Spot | None:
    for number, position, move in positions(deal, DISCARD):
        card = card_of(move)
        usual, left = best_discard(position.hand, position.view.taken)
        threat = discards.threat(position, usual)
        if not threat or left >= position.left[card] or position.waits(usual):
            continue
        theirs = deal.rewound(number).hands[NORTH]
        wanted = draws.fit(theirs, usual)
        if (
            wanted
            and not discards.threat(position, card)
            and not draws.fit(theirs, card)
            and deal.result
            and deal.result.winner == SOUTH
        ):
            note = (
                "By leftover points alone, {usual} should go. But North took {took:and}, so"
                " South holds it back. With the cards face up you can see that South is right:"
                " North wants it for {meld:meld}."
            )
            return number, say(
                note, usual=usual, took=threat.slots["took"], meld=wanted.slots["meld"]
            )
    return None


def early_knock(deal: Deal) -> Spot | None:
    showdown = ended(deal, KNOCK)
    if not showdown or len(deal.stock) < 26 or len(deal.moves) < 9:
        return None
    if not 7 <= showdown.knocker.deadwood <= 9 or showdown.points < 30:
        return None
    note = (
        "South has {left:left}, not far under the limit, but this early that is enough:"
        " North is caught with {theirs:as}."
    )
    return len(deal.moves), say(
        note, left=showdown.knocker.deadwood, theirs=showdown.defender.deadwood
    )


def gin(deal: Deal) -> Spot | None:
    showdown = ended(deal, GIN)
    if not showdown or len(deal.moves) < 15:
        return None
    blocked = [
        card
        for card in showdown.defender.leftover
        for meld in showdown.knocker.melds
        if is_meld([*meld, card])
    ]
    if not blocked:
        return None
    note = (
        "No leftover points at all: that is gin. It earns a bonus, it cannot be undercut,"
        " and North may not add {card} to South's groups, although it would fit."
    )
    return len(deal.moves), say(note, card=blocked[0])


def undercut(deal: Deal) -> Spot | None:
    showdown = ended(deal, UNDERCUT, NORTH)
    if not showdown or showdown.difference < 2 or len(showdown.layoffs) != 1:
        return None
    if deadwood(deal.hands[SOUTH]) <= showdown.knocker.deadwood:
        return None
    note = (
        "North's {left:left} would beat South's {was:as}."
        " But South can add {card} to one of North's groups, and that turns the deal round."
    )
    slots = {"left": showdown.knocker.deadwood, "was": deadwood(deal.hands[SOUTH])}
    return len(deal.moves), say(note, SOUTH, card=showdown.layoffs[0].card, **slots)


def tie(deal: Deal) -> Spot | None:
    showdown = ended(deal, UNDERCUT, NORTH)
    if not showdown or showdown.difference or showdown.layoffs:
        return None
    note = (
        "North knocks with {left:left}, and South has exactly as many."
        " The knocker must have fewer to win."
    )
    return len(deal.moves), say(note, left=showdown.knocker.deadwood)


def chained_layoffs(deal: Deal) -> Spot | None:
    showdown = ended(deal, KNOCK, NORTH)
    if not showdown or len(showdown.layoffs) != 2:
        return None
    first, second = showdown.layoffs
    meld, loose = showdown.knocker.melds[second.meld], arrange(deal.hands[SOUTH]).leftover
    if is_meld([*meld, second.card]) or without([first.card, second.card], loose):
        return None
    note = (
        "Watch South's hand in the next steps. {Second} does not fit on {meld:meld},"
        " until {first} has been added."
    )
    return len(deal.moves), say(note, first=first.card, second=second.card, meld=meld)


def break_to_lay_off(deal: Deal) -> Spot | None:
    showdown = ended(deal, KNOCK, NORTH) or ended(deal, UNDERCUT, NORTH)
    laid = [layoff.card for layoff in showdown.layoffs] if showdown else []
    for meld in arrange(deal.hands[SOUTH]).melds:
        rest = without(meld, laid)
        if showdown and rest != meld and without(rest, melded(showdown.defender.melds)):
            note = (
                "Watch South's hand in the next steps. South gives up {meld:meld} to add"
                " {cards:and} to North's groups, and ends with fewer leftover points for it."
            )
            return len(deal.moves), say(note, meld=meld, cards=laid)
    return None


def void_deal(deal: Deal) -> Spot | None:
    if not deal.result or deal.result.outcome != VOID or len(deal.stock) > 2:
        return None
    note = (
        "Only two cards are left in the draw pile, and they are never drawn."
        " This discard was the last chance to knock."
    )
    return len(deal.moves), say(note)
