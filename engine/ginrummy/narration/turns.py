"""Tells one move, from what its player could see. Routine gets a line, a turning point more."""

from ginrummy.bots.basics import partners
from ginrummy.cards import DECK, VALUE, Card, points, without
from ginrummy.coach import Advice, Decision, draws, hints
from ginrummy.coach.deeds import card_of
from ginrummy.coach.facts import Fact
from ginrummy.coach.grades import FINE
from ginrummy.coach.survey import Survey, gin_cards, meld_of, melding_cards
from ginrummy.melds import arrange, melded, melds_with
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, PASS, TAKE, Move
from ginrummy.scoring import melding_to_show
from ginrummy.solver import best_discard, deadwood
from ginrummy.view import View
from ginrummy.words.phrasing import Speaker, capital
from ginrummy.words.reasons import clauses
from ginrummy.words.statements import sentence
from ginrummy.words.story import TURNS

SLIGHT = 1.0  # from this cost, the coach owns up to another preference
LOW_CARD = 3
LISTED = 5  # more cards than this are counted, not named


def told(view: View, move: Move, speaker: Speaker) -> tuple[str, list[Card]]:
    advice = Advice(view)
    decision = Decision(advice, move)
    if move.kind == DRAW:
        sentences, marks = _draw(decision, speaker)
    elif move.kind == PASS:
        sentences, marks = _pass(decision, speaker)
    elif move.kind == TAKE:
        sentences, marks = _take(decision, speaker)
    elif move.kind == DISCARD:
        sentences, marks = _discard(decision, speaker)
    else:
        sentences, marks = _knock(decision, speaker)
    option = decision.option
    if decision.grade == FINE and option.cost >= SLIGHT and option is not advice.pick:
        better = hints.deed_of(advice.best, option)
        sentences.append(speaker.say(TURNS["slight"], {"better": better}))
    return " ".join([one for one in sentences if one]), marks


def _sentence(facts: list[Fact], speaker: Speaker, named: Card | None) -> str:
    return capital(clauses(facts, speaker, named)) + "." if facts else ""


def _verdict(decision: Decision, speaker: Speaker) -> str:
    view = decision.advice.view
    speaker = speaker.at(len(view.moves) + len(view.pile) + view.hand[0])
    return " ".join([sentence(statement, speaker) for statement in decision.statements()])


def _why(decision: Decision, speaker: Speaker) -> str:
    """The move's merits or, where the coach would not have made it, what it cost."""
    if decision.grade != FINE or decision.wasted:
        return _verdict(decision, speaker)
    return _sentence(decision.option.merits(), speaker, decision.move.card)


def _pass(decision: Decision, speaker: Speaker) -> tuple[list[str], list[Card]]:
    view = decision.advice.view
    then = speaker.say(TURNS["both-pass" if view.seat == view.dealer else "first-pass"])
    return [_why(decision, speaker), then], [view.first_upcard]


def _draw(decision: Decision, speaker: Speaker) -> tuple[list[str], list[Card]]:
    survey, card = decision.advice.survey, card_of(decision.move)
    view = survey.view
    found, marks = _found(survey, card, speaker)
    if decision.grade != FINE:
        return [_verdict(decision, speaker), found], marks
    if view.must_draw or view.upcard is None:
        return [found], marks
    left = draws.against_take(survey, view.upcard)
    if left.kind != "no-fit" and (left.kind != "only-pair" or marks == [card]):
        return [_sentence([left], speaker, None), found], marks
    if (
        left.kind == "no-fit"
        and marks == [card]
        and VALUE[card] > LOW_CARD
        and not (_mates(survey, card) or draws.lending_meld(survey, card))
    ):
        return [speaker.say(TURNS["nothing"], {"upcard": view.upcard, "card": card})], marks
    return [found], marks


def _mates(survey: Survey, card: Card) -> list[Card]:
    return partners(card, survey.melding.leftover)


def _found(survey: Survey, card: Card, speaker: Speaker) -> tuple[str, list[Card]]:
    """What the card drawn does for the hand."""
    hand, was = survey.hand, survey.melding.deadwood
    held = [*hand, card]
    discard, left = best_discard(held)
    fits = draws.fit(hand, card)
    slots: dict[str, object] = {"card": card, "was": was, "left": left}
    if left == 0:
        return speaker.say(TURNS["found-gin" if was else "found-spare"], slots), [card]
    in_range = left <= survey.view.limit < was
    meld = fits.slots["meld"] if fits else meld_of(card, arrange(without(held, [discard])).melds)
    if meld:
        slots["meld"] = meld
        then = "then-knock" if in_range else "then-falls" if left < was else ""
        text = speaker.say(TURNS["found-" + (fits.kind if fits else "regroups")], slots)
        text = text + " " + speaker.say(TURNS[then], slots) if then else text
        return text, sorted(set([card, *meld]))
    if in_range:
        return speaker.say(TURNS["found-low-enough"], slots), [card]
    mates, unseen = _mates(survey, card), without(survey.unseen, [card])
    thirds = [
        pair[0] + pair[1] - mate
        for pair in melds_with(card)
        for mate in mates
        if mate in pair and pair[0] + pair[1] - mate in unseen
    ]
    if thirds:
        useful = [mate for mate in mates if _wants(card, mate, thirds)]
        slots["partners"], slots["outs"] = useful, sorted(set(thirds))
        return speaker.say(TURNS["found-partner"], slots), [card, *useful]
    lender = draws.lending_meld(survey, card)
    if lender:
        return _sentence([Fact("borrows", card=card, meld=lender)], speaker, None), [card]
    if mates:
        slots["partners"] = mates
        return speaker.say(TURNS["found-dead"], slots), [card]
    low = VALUE[card] <= LOW_CARD and left < was
    return speaker.say(TURNS["found-low" if low else "found-nothing"], slots), [card]


def _wants(card: Card, mate: Card, thirds: list[Card]) -> bool:
    return bool([third for third in thirds if sorted([mate, third]) in melds_with(card)])


def _take(decision: Decision, speaker: Speaker) -> tuple[list[str], list[Card]]:
    survey, card = decision.advice.survey, card_of(decision.move)
    fits = draws.fit(survey.hand, card)
    sentences = [_why(decision, speaker)]
    if best_discard([*survey.hand, card], card)[1] > 0:
        near = partners(card, without(DECK, survey.view.pile))
        slots = {"card": card, "near": [card, *near]}
        sentences.append(speaker.say(TURNS["shown" if near and fits else "shown-plain"], slots))
    return sentences, sorted(set([card, *(fits.slots["meld"] if fits else [])]))


def _discard(decision: Decision, speaker: Speaker) -> tuple[list[str], list[Card]]:
    advice, card = decision.advice, card_of(decision.move)
    survey, view = advice.survey, advice.view
    rival = advice.rival(decision.option)
    waits = rival is not None and rival.move.kind != DISCARD
    why = _why(decision, speaker)
    if decision.grade == FINE and waits:
        return [speaker.say(TURNS["waits"]), why], [card]
    if survey.last_turn or decision.grade != FINE:
        return [why], [card]
    last, kinds = view.moves[-1].card, [fact.kind for fact in decision.option.merits()]
    if card == last and survey.gins(card):
        return [speaker.say(TURNS["still-gin"], {"outs": survey.gins(card)})], [card]
    if card == last and kinds[1:] == ["stray"]:
        return [speaker.say(TURNS["straight-back"])], [card]
    kept = without(view.hand, [card])
    changed = last is not None and last in melded(arrange(kept).melds)
    first = not [move for move in view.moves if move.seat == view.seat and move.kind == DISCARD]
    stated = [kind for kind in kinds if kind in ("gin-outs", "gin-outs-many", "sheds", "least")]
    if not why or ((changed or first) and not stated):
        return [why, _outlook(kept, survey.unseen, speaker)], [card]
    return [why], [card]


def _outlook(hand: list[Card], unseen: list[Card], speaker: Speaker) -> str:
    """Where the hand stands, and what it is waiting for."""
    outs, gins = melding_cards(hand, unseen), gin_cards(hand, unseen)
    if deadwood(hand) == 0:
        return ""
    key = "gin" if gins else "none" if not outs else "few" if len(outs) <= LISTED else "many"
    return speaker.say(TURNS["outlook-" + key], {"left": deadwood(hand), "outs": gins or outs})


def _knock(decision: Decision, speaker: Speaker) -> tuple[list[str], list[Card]]:
    view, move = decision.advice.view, decision.move
    if move.kind == BIG_GIN:
        return [_why(decision, speaker)], view.hand
    card = card_of(move)
    kept = without(view.hand, [card])
    melds = move.melds or melding_to_show(kept, [*view.pile, card]).melds
    leftover = without(kept, melded(melds))
    if not leftover:
        return [_why(decision, speaker)], [card]
    slots = {"melds": melds, "cards": leftover, "left": points(leftover), "limit": view.limit}
    shown = speaker.say(TURNS["knock-shows"], slots)
    why = _why(decision, speaker)
    return [
        shown,
        why if decision.grade != FINE else speaker.say(TURNS["why-now"]) + " " + why,
    ], leftover
