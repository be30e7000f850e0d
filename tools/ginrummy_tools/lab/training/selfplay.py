"""Deals played for learning, against many styles and under many rules."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from ginrummy.bots.basics import forced_move
from ginrummy.bots.beginner import beginner
from ginrummy.bots.club import club
from ginrummy.bots.expert.features import context
from ginrummy.bots.expert.options import Option, options
from ginrummy.bots.expert.reading import Reading
from ginrummy.bots.expert.worth import OUTPUTS, point_shares
from ginrummy.cards import DECK, shuffled
from ginrummy.deal import LAST_STOCK, Deal
from ginrummy.moves import BIG_GIN, DISCARD, TAKE, Move
from ginrummy.rules import Rules
from ginrummy.scoring import UNDERCUT, Showdown, melding_to_show
from ginrummy.view import View
from ginrummy_tools.lab.arena.baselines import PATIENT_TURNS, patient, simple, turns_played
from ginrummy_tools.lab.training.experience import (
    KNOCKED,
    OUTCOME,
    PLAY_ON,
    Experience,
    Log,
    outcome,
)
from ginrummy_tools.lab.training.nets import Net
from ginrummy_tools.lab.training.reading import Tell

# "eager" is the net knocking as soon as it can; "waiting" is the net holding out for gin.
OPPONENTS = {
    **{"self": 18, "eager": 10, "waiting": 7},
    **{"simple": 22, "beginner": 12, "club": 17, "patient": 14},
}
FIXED = {"simple": simple, "beginner": beginner, "club": club, "patient": patient}
RULES = {"standard": 66, "classic": 6, "big-gin": 4, "oklahoma": 9, "straight": 5, "house": 10}
BLUNDERS = 0.025  # moves picked blindly, so that the nets learn what bad moves cost
JITTER = {True: 0.25, False: 0.6}  # points of noise on discards, and on takes and draws
TELLS = 0.1


@dataclass
class Lesson:
    """Some deals to play, and the player as it stands."""

    seed: str
    deals: int
    model: list[list[float]]
    play: Net
    knock: Net


def play_lesson(lesson: Lesson) -> tuple[Experience, list[Tell]]:
    rng, log = Random(lesson.seed), Log()
    tells: list[Tell] = []
    for _ in range(lesson.deals):
        deal = Deal(shuffled(DECK, rng.randrange), rng.randrange(2), _some_rules(rng))
        style = _pick(OPPONENTS, rng)
        styles = ["self"] if style in FIXED else ["self", style]
        pupils = [Pupil(deal, lesson, one, rng, log, tells) for one in styles]
        other: Callable[[View], Move] = FIXED.get(style) or pupils[1].move
        while deal.result is None:
            deal.play((other if deal.turn else pupils[0].move)(deal.view()))
        for seat, pupil in enumerate(pupils):
            pupil.end_chain(outcome(deal.showdown, deal.turn == seat), OUTCOME)
    return Experience(log), tells


def _pick(weights: dict[str, int], rng: Random) -> str:
    return rng.choices(list(weights), list(weights.values()))[0]


def _some_rules(rng: Random) -> Rules:
    preset = _pick(RULES, rng)
    if preset != "house":
        return Rules(preset)
    changes = {key: int(rng.triangular(0, 101, 10)) for key in ("gin", "undercut")}
    changes["big-gin-bonus"] = min(100, changes["gin"] + rng.randrange(30))
    changes["big-gin"] = int(rng.random() < 0.3)
    changes["knock"] = min(10, rng.randrange(20))
    return Rules("standard", changes)


class Pupil:
    """One seat of one deal. It chooses from its view alone; the deal supplies the answers."""

    def __init__(
        self, deal: Deal, lesson: Lesson, style: str, rng: Random, log: Log, tells: list[Tell]
    ) -> None:
        self.deal, self.lesson, self.style, self.rng = deal, lesson, style, rng
        self.log, self.tells = log, tells
        shares = np.array(point_shares(deal.rules), np.float32)
        self.play = lesson.play.outputs @ shares
        self.knock = lesson.knock.outputs[:, :OUTPUTS] @ shares
        self.chain: list[list[float]] = []

    def end_chain(self, end: list[float], kind: int) -> None:
        self.log.add_chain(self.chain, end, kind)
        self.chain = []

    def move(self, view: View) -> Move:
        rng, forced = self.rng, forced_move(view)
        if forced is not None and forced.kind == BIG_GIN:
            return forced
        reading, blunder = Reading(view, self.lesson.model), rng.random() < BLUNDERS
        if rng.random() < TELLS:
            self.tells.append(Tell(reading, self.deal.hands[1 - view.seat]))
        shared, found = context(reading), options(reading, blunder)
        self._value(view, shared, found)
        allowed = [o for o in found if (o.move == forced if forced else o.likely)]
        best = max(allowed, key=lambda option: option.value)
        if blunder:
            chosen = rng.choice(found if view.phase == DISCARD else found[:2])
        else:
            noise = JITTER[view.phase == DISCARD]
            chosen = max(self._in_style(view, allowed), key=lambda o: rng.gauss(o.value, noise))
        if view.phase == DISCARD:
            self._study_knocks(view, shared, found)
            if view.stock <= LAST_STOCK and not best.knocks:
                self.end_chain(outcome(None, False), OUTCOME)
        strayed = chosen.move != best.move and best.value - chosen.value > 0.1
        if strayed or (best.knocks and view.phase == DISCARD):
            self.end_chain(shared + best.inputs, KNOCKED if best.knocks else PLAY_ON)
        if chosen.move.kind != TAKE and not chosen.knocks:
            self.chain.append(shared + chosen.inputs)
        return chosen.move

    def _value(self, view: View, shared: list[float], found: list[Option]) -> None:
        inputs = np.array([shared + option.inputs for option in found], np.float32)
        values = (self.lesson.play.layer(inputs) @ self.play).tolist()
        void = view.phase == DISCARD and view.stock <= LAST_STOCK
        for at, option in enumerate(found):
            if option.knocks:
                option.value = float(self.lesson.knock.layer(inputs[at : at + 1])[0] @ self.knock)
            elif not void:
                option.value = values[at]

    def _in_style(self, view: View, allowed: list[Option]) -> list[Option]:
        if self.style == "eager":
            return [option for option in allowed if option.knocks] or allowed
        if self.style == "waiting" and turns_played(view) >= PATIENT_TURNS:
            return [option for option in allowed if not option.knocks] or allowed
        return allowed

    def _study_knocks(self, view: View, shared: list[float], found: list[Option]) -> None:
        """Looks up how the knocks would have ended, made or not: the best, and one other."""
        knocks = [option for option in found if option.knocks]
        for option in knocks[:2] if len(knocks) < 3 else self.rng.sample(knocks, 2):
            melding = melding_to_show(option.kept, view.pile)
            showdown = Showdown(melding, self.deal.hands[1 - view.seat], view.rules)
            self.log.knocks.append(shared + option.inputs)
            self.log.knock_results.append([*outcome(showdown, True), showdown.outcome == UNDERCUT])
