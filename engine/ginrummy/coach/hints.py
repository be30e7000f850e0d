"""A hint: the idea, the move, and the one fact that makes the idea apply."""

from ginrummy.cards import Card, without
from ginrummy.coach import counting, discards, risks, usefulness
from ginrummy.coach.advice import Advice, Option
from ginrummy.coach.facts import Fact, Speech, SpokenMove, Statement, as_statements
from ginrummy.coach.memory import Memory
from ginrummy.coach.spoken_moves import NO_KNOCK, PLAY_ON, spoken_move, subject
from ginrummy.coach.survey import Survey
from ginrummy.coach.teaching import Case, taught
from ginrummy.coach.voices import Voice
from ginrummy.ideas.order import LOW, OUTS, SPECULATE
from ginrummy.moves import DISCARD, KNOCK, OTHER, Move, card_of

ABOUT_AS_GOOD = 1.0
# The card-room terms that a kind of fact leans on.
_TERMS = {
    "top-stray": ["stray", "live-pair"],
    "top-leftover": ["stray", "live-pair"],
    "paired": ["live-pair"],
    "dead": ["live-pair"],
}
for _kind in ["undercut-odds", "has-not-knocked", *counting.SURE]:
    _TERMS[_kind] = ["undercut"]
_COUNT_OUTS = [OUTS.key, SPECULATE.key, LOW.key]


def hinted(advice: Advice, voice: Voice) -> Case:
    return advice.case_for(advice.pick) if voice.full else taught(advice.survey, voice.ideas)


def hint(advice: Advice, case: Case, voice: Voice, memory: Memory) -> Speech:
    survey = advice.survey
    now = len(advice.view.moves)
    usual = advice.by_ideas if voice.full and advice.by_ideas is not advice.pick else None
    lead = memory.lead(case.idea, now, voice) if case.idea else []
    if usual and not memory.came_up("exception", now):
        lead = [Statement("exception")]
    facts = case.facts if survey.last_turn else _unsaid_facts(case, memory)
    said = [*lead, _instruction(survey, case.move, facts[0], memory)]
    why = as_statements(supporting_facts(facts))
    if case.move.kind == DISCARD:
        card = card_of(case.move)
        notes = _admit_risk(survey, card, memory) + _keep_notes(
            advice, facts[0], card, usual, voice, memory
        )
        # One more sentence fits: what would otherwise look like an oversight.
        fresh = [note for note in notes if note.kind in ("keep", "despite")][:1]
        later = [note for note in notes if note not in fresh]
        said = said + fresh
        why = later + _just_taken_note(survey, card) + why
        memory.kept += [note.slots["card"] for note in fresh if note.kind == "keep"]
        memory.kept = without(memory.kept, [card])
    if voice.full:
        why += _compare_values(advice, usual)
    if lead and lead[0].kind == "name":
        why.insert(0, Statement("rule-in-full", idea=case.idea))
    return Speech(said, why + terms(survey, case.idea, facts, memory), case.idea)


def supporting_facts(facts: list[Fact]) -> list[Fact]:
    """The facts after the main one, but for any that names the same few cards again."""
    outs = facts[0].slots.get("outs")
    named = outs and len(outs) <= usefulness.MOST_NAMED
    return [fact for fact in facts[1:] if not (named and fact.slots.get("outs") == outs)]


def terms(survey: Survey, idea: str | None, facts: list[Fact], memory: Memory) -> list[Statement]:
    """What the card-room terms in these facts mean, each once a deal."""
    found = [term for fact in facts for term in _TERMS.get(fact.kind, [])]
    if idea in _COUNT_OUTS:
        found.append("out")
    strict = not survey.view.rules.tie_undercuts
    found = ["undercut-strict" if strict and term == "undercut" else term for term in found]
    return memory.unexplained(found)


def spoken_option(option: Option, against: Option | None) -> SpokenMove:
    return spoken_move(option.advice.survey, option.move, against.move if against else None)


def spoken_hint(survey: Survey, move: Move) -> SpokenMove:
    """The move as a hint gives it: a discard where a knock is allowed is playing on."""
    if move.kind == DISCARD and survey.knock_card is not None:
        return SpokenMove(NO_KNOCK if survey.last_turn else PLAY_ON, move.card)
    return spoken_move(survey, move)


def _unsaid_facts(case: Case, memory: Memory) -> list[Fact]:
    """The case's facts, leaving out "too late to knock" once that has been said."""
    facts = case.facts
    if facts[0].kind == "late" and memory.waiting:
        return facts[1:]
    return facts


def _instruction(survey: Survey, move: Move, fact: Fact, memory: Memory) -> Statement:
    """The statement of the move and its reason, which admits any change of mind."""
    kind = "hint"
    what = spoken_hint(survey, move)
    if move.kind == KNOCK and memory.waiting and survey.left[card_of(move)] > 0:
        kind = "hint-after-all"
    elif move.kind == DISCARD and survey.knock_card is None and _was_kept(survey, move, memory):
        kind = "hint-let-go"
    if survey.knock_card is not None:
        memory.waiting = move.kind == DISCARD
    return Statement(kind, fact, subject(what), move=what, card=what.card)


def _was_kept(survey: Survey, move: Move, memory: Memory) -> bool:
    """Whether the coach said to keep this card, or the other card of its pair."""
    card = card_of(move)
    return any([one in memory.kept for one in [card, *usefulness.live_mates(survey, card)]])


def _just_taken_note(survey: Survey, card: Card) -> list[Statement]:
    """Explains that a better discard is barred because it was just taken, if one is."""
    taken = survey.view.taken
    if taken is None or survey.left[taken] >= survey.left[card] or not survey.is_loose(taken):
        return []
    return as_statements([Fact("just-taken", card=taken)])


def _admit_risk(survey: Survey, card: Card, memory: Memory) -> list[Statement]:
    """Admits that the hinted discard may feed the opponent, if it may."""
    threat = risks.threat(survey, card)
    if threat is None or survey.last_turn:
        return []
    kind = "despite" if card in memory.warned else "despite-unsaid"
    return [Statement(kind, took=threat.slots["took"])]


def _keep_notes(
    advice: Advice, main: Fact, card: Card, usual: Option | None, voice: Voice, memory: Memory
) -> list[Statement]:
    """Why to keep the card that the ideas would discard, and the one that the table names."""
    survey = advice.survey
    said = []
    if survey.last_turn:
        return []
    others = [card_of(usual.move)] if usual and usual.move.kind == DISCARD else []
    if survey.lowest not in [card, *others] and survey.left[survey.lowest] < survey.left[card]:
        others.append(survey.lowest)
    for other in others:
        fact = _for_keeping(survey, other, card, voice)
        if other == main.slots.get("other") or (fact and fact.kind in ("cheaper", "keeps-more")):
            continue  # the hint's own reason has said it
        if fact is None:
            left, kept = survey.left[other], survey.left[card]
            if left < kept:
                said.append(Statement("lower-but", card=other, left=left, kept=kept))
        else:
            kind = "keep-still" if other in memory.kept else "keep"
            said.append(Statement(kind, fact, other, card=other))
    return said


def _for_keeping(survey: Survey, card: Card, instead: Card, voice: Voice) -> Fact | None:
    found = discards.for_keeping(survey, card, instead) if voice.full else None
    mates = usefulness.live_mates(survey, card) if survey.is_loose(card) else []
    if mates and voice.ideas < OUTS.number:  # who has not met outs knows it as a live pair
        return Fact("paired", card=card, partners=mates)
    return found or usefulness.why_useful(survey, card) or risks.threat(survey, card)


def _compare_values(advice: Advice, usual: Option | None) -> list[Statement]:
    """How the hint stands to the other moves, in points."""
    pick = advice.pick
    best = advice.best
    view = advice.view
    said = []
    if usual:
        said.append(Statement("usual", move=spoken_option(usual, pick), cost=usual.cost))
    elif pick.cost >= ABOUT_AS_GOOD and advice.suits_opponent(pick.move):
        said.append(Statement("against-stronger", move=spoken_option(best, pick)))
    elif pick.cost >= ABOUT_AS_GOOD:
        said.append(Statement("near-thing", move=spoken_option(best, pick)))
    plain = advice.plain_best()
    if plain is not None:
        mine, theirs = [view.rules.target - view.score[s] for s in (view.seat, OTHER[view.seat])]
        said.append(Statement("score", move=spoken_option(plain, pick), mine=mine, theirs=theirs))
    return said
