from itertools import islice

import pytest

from ginrummy_tools.lab.arena.match import decks


@pytest.mark.parametrize(
    "levels, rules",
    [
        (["expert", "expert"], "standard"),
        (["expert", "club"], "oklahoma spades-double=yes big-gin=yes undercut=10"),
        (["expert", "beginner"], "straight target=60"),
        (["club", "beginner"], "classic target=500"),
    ],
)
def test_brython_and_cpython_play_the_same_game(both_pythons, levels, rules):
    brython, cpython = both_pythons("same_moves", levels, rules, list(islice(decks(rules), 60)))
    assert cpython[0] is not None
    assert brython == cpython  # the values too, to the last bit
