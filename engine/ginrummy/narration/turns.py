"""Tells one move, from what its player could see. Routine gets a line, a turning point more."""

from ginrummy.bots.basics import partners
from ginrummy.cards import DECK, VALUE, points, without
from ginrummy.coach import Advice, Decision, draws
from ginrummy.coach.facts import Fact
from ginrummy.coach.grading import FINE
from ginrummy.coach.position import Position, gin_cards, meld_of, melding_cards
from ginrummy.coach.reasons import card_of
from ginrummy.melds import arrange, melded, melds_with
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, PASS, TAKE, Move
from ginrummy.scoring import melding_to_show
from ginrummy.solver import best_discard, deadwood
from ginrummy.view import View
from ginrummy.words.moves import NOUN, move_words
from ginrummy.words.news import kinds_of_card
from ginrummy.words.reasons import clauses
from ginrummy.words.story import TURNS
from ginrummy.words.voice import Voice, capital

SLIGHT = 1.0  # from this cost, the coach owns up to another preference
LOW_CARD = 3
LISTED = 5  # more cards than this are counted, not named


def told(view: View, move: Move, voice: Voice) -> tuple[str, list[int]]:
    advice = Advice(view, voice)
    decision = Decision(advice, move)
    if move.kind == DRAW:
        sentences, marks = _draw(decision, voice)
    elif move.kind == PASS:
        sentences, marks = _pass(decision, voice)
    elif move.kind == TAKE:
        sentences, marks = _take(decision, voice)
    elif move.kind == DISCARD:
        sentences, marks = _discard(decision, voice)
    else:
        sentences, marks = _knock(decision, voice)
    option = decision.option
    if decision.grade == FINE and option.cost >= SLIGHT and option is not advice.pick:
        better = move_words(advice.best, NOUN, voice, option)
        sentences.append(voice.say(TURNS["slight"], {"better": better}))
    return " ".join([sentence for sentence in sentences if sentence]), marks


def _sentence(facts: list[Fact], voice: Voice, named: int | None) -> str:
    return capital(clauses(facts, voice, named)) + "." if facts else ""


def _why(decision: Decision, voice: Voice) -> str:
    """The move's merits or, where the coach would not have made it, what it cost."""
    if decision.grade != FINE or decision.wasted:
        return decision.reason
    return _sentence(decision.option.merits(), voice, decision.move.card)


def _pass(decision: Decision, voice: Voice) -> tuple[list[str], list[int]]:
    view = decision.advice.view
    then = voice.say(TURNS["both-pass" if view.seat == view.dealer else "first-pass"])
    return [_why(decision, voice), then], [view.first_upcard]


def _draw(decision: Decision, voice: Voice) -> tuple[list[str], list[int]]:
    position, card = decision.advice.position, card_of(decision.move)
    view = position.view
    found, marks = _found(position, card, voice)
    if decision.grade != FINE:
        return [decision.reason, found], marks
    if view.must_draw or view.upcard is None:
        return [found], marks
    left = draws.against_take(position, view.upcard)
    if left.kind != "no-fit" and (left.kind != "only-pair" or marks == [card]):
        return [_sentence([left], voice, None), found], marks
    if (
        left.kind == "no-fit"
        and marks == [card]
        and VALUE[card] > LOW_CARD
        and not (_mates(position, card) or draws.lending_meld(position, card))
    ):
        return [voice.say(TURNS["nothing"], {"upcard": view.upcard, "card": card})], marks
    return [found], marks


def _mates(position: Position, card: int) -> list[int]:
    return partners(card, position.melding.leftover)


def _found(position: Position, card: int, voice: Voice) -> tuple[str, list[int]]:
    """What the card drawn does for the hand."""
    hand, was = position.hand, position.melding.deadwood
    held = [*hand, card]
    discard, left = best_discard(held)
    fits = draws.fit(hand, card)
    slots: dict[str, object] = {"card": card, "was": was, "left": left}
    if left == 0:
        return voice.say(TURNS["found-gin" if was else "found-spare"], slots), [card]
    in_range = left <= position.view.limit < was
    meld = fits.slots["meld"] if fits else meld_of(card, arrange(without(held, [discard])).melds)
    if meld:
        slots["meld"] = meld
        then = "then-knock" if in_range else "then-falls" if left < was else ""
        text = voice.say(TURNS["found-" + (fits.kind if fits else "regroups")], slots)
        text = text + " " + voice.say(TURNS[then], slots) if then else text
        return text, sorted(set([card, *meld]))
    if in_range:
        return voice.say(TURNS["found-low-enough"], slots), [card]
    mates, unseen = _mates(position, card), without(position.unseen, [card])
    thirds = [
        pair[0] + pair[1] - mate
        for pair in melds_with(card)
        for mate in mates
        if mate in pair and pair[0] + pair[1] - mate in unseen
    ]
    if thirds:
        useful = [mate for mate in mates if _wants(card, mate, thirds)]
        slots["partners"], slots["outs"] = useful, sorted(set(thirds))
        return voice.say(TURNS["found-partner"], slots), [card, *useful]
    lender = draws.lending_meld(position, card)
    if lender:
        return _sentence([Fact("borrows", card=card, meld=lender)], voice, None), [card]
    if mates:
        slots["partners"] = mates
        return voice.say(TURNS["found-dead"], slots), [card]
    low = VALUE[card] <= LOW_CARD and left < was
    return voice.say(TURNS["found-low" if low else "found-nothing"], slots), [card]


def _wants(card: int, mate: int, thirds: list[int]) -> bool:
    return bool([third for third in thirds if sorted([mate, third]) in melds_with(card)])


def _take(decision: Decision, voice: Voice) -> tuple[list[str], list[int]]:
    position, card = decision.advice.position, card_of(decision.move)
    fits = draws.fit(position.hand, card)
    sentences = [_why(decision, voice)]
    if best_discard([*position.hand, card], card)[1] > 0:
        near = partners(card, without(DECK, position.view.pile))
        slots = {"card": card, "near": kinds_of_card(near, card)}
        sentences.append(voice.say(TURNS["shown" if near and fits else "shown-plain"], slots))
    return sentences, sorted(set([card, *(fits.slots["meld"] if fits else [])]))


def _discard(decision: Decision, voice: Voice) -> tuple[list[str], list[int]]:
    advice, card = decision.advice, card_of(decision.move)
    position, view = advice.position, advice.view
    rival = advice.rival(decision.option)
    waits = rival is not None and rival.move.kind != DISCARD
    why = _why(decision, voice)
    if decision.grade == FINE and waits:
        return [voice.say(TURNS["waits"]), why], [card]
    if position.last_turn or decision.grade != FINE:
        return [why], [card]
    last, kinds = view.moves[-1].card, [fact.kind for fact in decision.option.merits()]
    if card == last and position.gins(card):
        return [voice.say(TURNS["still-gin"], {"outs": position.gins(card)})], [card]
    if card == last and kinds[1:] == ["stray"]:
        return [voice.say(TURNS["straight-back"])], [card]
    kept = without(view.hand, [card])
    changed = last is not None and last in melded(arrange(kept).melds)
    first = not [move for move in view.moves if move.seat == view.seat and move.kind == DISCARD]
    stated = [kind for kind in kinds if kind in ("gin-outs", "gin-outs-many", "sheds", "least")]
    if not why or ((changed or first) and not stated):
        return [why, _outlook(kept, position.unseen, voice)], [card]
    return [why], [card]


def _outlook(hand: list[int], unseen: list[int], voice: Voice) -> str:
    """Where the hand stands, and what it is waiting for."""
    outs, gins = melding_cards(hand, unseen), gin_cards(hand, unseen)
    if deadwood(hand) == 0:
        return ""
    key = "gin" if gins else "none" if not outs else "few" if len(outs) <= LISTED else "many"
    return voice.say(TURNS["outlook-" + key], {"left": deadwood(hand), "outs": gins or outs})


def _knock(decision: Decision, voice: Voice) -> tuple[list[str], list[int]]:
    view, move = decision.advice.view, decision.move
    if move.kind == BIG_GIN:
        return [_why(decision, voice)], view.hand
    card = card_of(move)
    kept = without(view.hand, [card])
    melds = move.melds or melding_to_show(kept, [*view.pile, card]).melds
    leftover = without(kept, melded(melds))
    if not leftover:
        return [_why(decision, voice)], [card]
    slots = {"melds": melds, "cards": leftover, "left": points(leftover), "limit": view.limit}
    shown = voice.say(TURNS["knock-shows"], slots)
    why = _why(decision, voice)
    return [
        shown,
        why if decision.grade != FINE else voice.say(TURNS["why-now"]) + " " + why,
    ], leftover
