"""Tells one move, from what its player could see. Routine gets a line, a turning point more."""

from ginrummy.bots.basics import partners
from ginrummy.cards import DECK, RANK, Card, points, without
from ginrummy.coach import Advice, Decision, drawn_card, draws, tips, usefulness
from ginrummy.coach.facts import Fact, Statement
from ginrummy.coach.hints import spoken_option
from ginrummy.language import say
from ginrummy.melds import arrange, melded
from ginrummy.moves import BIG_GIN, DISCARD, DRAW, PASS, TAKE, Move, card_of
from ginrummy.scoring import melding_to_show
from ginrummy.solver import best_discard
from ginrummy.view import View
from ginrummy.words.ideas import idea_name
from ginrummy.words.phrasing import Speaker, speak
from ginrummy.words.statements import sentence

_ROUTINE = ["no-fit", "only-pair"]


class Telling:
    """A step's text, the cards that it is about (`marks`), and the key of its `idea`."""

    def __init__(self, text: str, marks: list[Card], idea: str | None = None) -> None:
        self.text = text
        self.marks = marks
        self.idea = idea


class _Teller:
    def __init__(self, view: View, move: Move, speaker: Speaker, shown: list[str]) -> None:
        advice = Advice(view)
        self.view = view
        self.move = move
        self.speaker = speaker
        self.survey = advice.survey
        self.decision = Decision(advice, move)
        self.case = advice.case_for(self.decision.option)
        self.slip = self.decision.faulted or self.decision.wasted > 0
        self.idea = self.decision.idea if self.slip else self.case.idea
        self.is_new = self.idea is not None and self.idea not in shown

    def facts(self, facts: list[Fact], named: Card | None = None) -> list[str]:
        return [sentence(Statement("plain", fact, named), self.speaker) for fact in facts]

    def why(self, named: Card | None) -> list[str]:
        """The move's reason, under its idea where that is new; or else what the move cost."""
        if self.slip:
            decision = self.decision
            speech = tips.fault(decision) if decision.faulted else tips.approval(decision)
            said = [one for one in speech.said if one.kind != "name"]
            lead = [say("story-breaks", {"name": idea_name(self.idea)})] if self.idea else []
            return lead + [sentence(one, self.speaker) for one in said]
        lead = []
        if self.idea and self.is_new:
            lead.append(say("story-follows", {"name": idea_name(self.idea)}))
        return lead + self.facts(self.case.facts[:1], None if lead else named)

    def of_pass(self) -> tuple[list[str], list[Card]]:
        view = self.view
        then = "story-both-pass" if view.seat == view.dealer else "story-first-pass"
        offer = [] if view.must_knock else [speak(then, self.speaker)]
        return self.why(None) + offer, view.pile[-1:]

    def of_draw(self) -> tuple[list[str], list[Card]]:
        card = card_of(self.move)
        found = drawn_card.describe(self.survey, card)
        marks = sorted(
            set([card, *found[0].slots.get("meld", []), *found[0].slots.get("partners", [])])
        )
        routine = self.view.must_draw or self.case.facts[0].kind in _ROUTINE
        left = self.why(None) if self.slip or self.is_new or not routine else []
        return left + self.facts(found[:1]) + self.facts(found[1:], card), marks

    def of_take(self) -> tuple[list[str], list[Card]]:
        card = card_of(self.move)
        hand = self.survey.hand
        fits = draws.fit(hand, card)
        sentences = self.why(card)
        if best_discard([*hand, card], card)[1] > 0 and not self.view.must_knock:
            near = partners(card, without(DECK, self.view.pile))
            same_suit = [other for other in near if RANK[other] != RANK[card]]
            same_rank = len(same_suit) < len(near)
            key = "story-shown" if near and fits else "story-shown-plain"
            sentences.append(
                speak(
                    key,
                    self.speaker,
                    {"card": card, "same_rank": same_rank, "same_suit": same_suit},
                )
            )
        return sentences, sorted(set([card, *(fits.slots["meld"] if fits else [])]))

    def of_discard(self) -> tuple[list[str], list[Card]]:
        card = card_of(self.move)
        survey = self.survey
        view = self.view
        why = self.why(card)
        if self.slip or survey.last_turn:
            return why, [card]
        own = [move for move in view.moves if move.seat == view.seat]
        drawn = own[-1].card if own else None
        if card == drawn and survey.gins(card) and not self.is_new:
            return [speak("story-still-gin", self.speaker, {"outs": survey.gins(card)})], [card]
        if survey.knock_card is not None:
            return [speak("story-waits", self.speaker), *why], [card]
        if card == drawn and self.case.facts[0].kind == "top-stray" and not self.is_new:
            return [speak("story-straight-back", self.speaker)], [card]
        changed = drawn in melded(arrange(without(view.hand, [card])).melds)
        first = not [move for move in own if move.kind == DISCARD]
        told = "left" in self.case.facts[0].slots or "outs" in self.case.facts[0].slots
        outlook = usefulness.outlook(survey, card) if (changed or first) and not told else []
        return why + self.facts(outlook, card), [card]

    def of_knock(self) -> tuple[list[str], list[Card]]:
        view, move = self.view, self.move
        if move.kind == BIG_GIN:
            return self.why(None), view.hand
        card = card_of(move)
        kept = without(view.hand, [card])
        melds = move.melds or melding_to_show(kept, [*view.pile, card]).melds
        leftover = without(kept, melded(melds))
        if not leftover:
            return self.why(card), [card]
        left = points(leftover)
        shown = speak(
            "story-knock-shows",
            self.speaker,
            {"melds": melds, "cards": leftover, "left": left, "limit": view.limit},
        )
        return [shown, *self.why(None)], leftover


def told(view: View, move: Move, speaker: Speaker, shown: list[str]) -> Telling:
    """Narrates one move. `shown` are the ideas that earlier moves of the deal have followed."""
    teller = _Teller(view, move, speaker, shown)
    ways = {
        DRAW: teller.of_draw,
        PASS: teller.of_pass,
        TAKE: teller.of_take,
        DISCARD: teller.of_discard,
    }
    sentences, marks = ways.get(move.kind, teller.of_knock)()
    decision = teller.decision
    if decision.close_call and decision.option is not decision.advice.pick:
        better = spoken_option(decision.advice.best, decision.option)
        sentences.append(speak("story-slight", speaker, {"better": better}))
    return Telling(" ".join(sentences), marks, teller.idea)
