"""Deals played for learning, under many rules and scores. `twin/c/selfplay.h` plays them."""

from ctypes import Array as CArray
from ctypes import byref
from random import Random

import numpy as np

from ginrummy.rules import Rules
from ginrummy_tools.lab.training.net_specs import NET_SPECS
from ginrummy_tools.lab.twin.library import Rows, Terms, library, terms
from ginrummy_tools.lab.twin.nets import Array, Loaded

RULES = {"standard": 63, "classic": 6, "big-gin": 5, "oklahoma": 9, "straight": 9, "house": 8}
LATE_IN_GAME = 0.45  # the share of deals in which the score matters
ROWS_A_DEAL = 120  # room for twice the usual


def some_terms(count: int, rng: Random) -> CArray[Terms]:
    found = []
    for _ in range(count):
        rules = _some_rules(rng)
        score = [0, 0]
        if rng.random() < LATE_IN_GAME:
            other = rng.choice([0, *rng.choices(range(100), k=6), rng.randrange(-300, 0)])
            score = rng.sample([rng.randrange(50, 100), other], 2)
        found.append(terms(rules, score, 2 if rng.random() < 0.04 else 1))
    return (Terms * count)(*found)


def _some_rules(rng: Random) -> Rules:
    preset = rng.choices(list(RULES), list(RULES.values()))[0]
    if preset != "house":
        return Rules(preset)
    changes = {key: int(rng.triangular(0, 101, 10)) for key in ("gin", "undercut")}
    changes["big-gin-bonus"] = min(100, changes["gin"] + rng.randrange(30))
    changes["big-gin"] = int(rng.random() < 0.3)
    changes["knock"] = min(10, rng.randrange(20))
    return Rules("standard", changes)


def play_shard(
    loaded: Loaded, choices: CArray[Terms], deals: int, seed: int, number: int, hands_only: bool
) -> list[Array]:
    """Plays a batch of deals, and returns the training rows for each net."""
    room = ROWS_A_DEAL * deals + 1000
    tables = [np.empty(room, spec.row) for spec in NET_SPECS.values()]
    rows = Rows(tuple(table.ctypes.data for table in tables), room=room)
    library().twin_shard(
        byref(loaded.nets), choices, len(choices), deals, seed, number, hands_only, byref(rows)
    )
    assert rows.counts[0] <= room
    return [table[:count] for table, count in zip(tables, rows.counts)]
