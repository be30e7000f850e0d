import re
from html import unescape

import pytest

from ginrummy.errors import GinError
from ginrummy.puzzles import find
from ginrummy_tools.pages.exercises import exercise
from support.cards import UNDERCUT
from support.studies import study

HAND = "7♠ 8♠ 9♠ 7♥ 7♦ A♣ 2♦ K♥ Q♥ 3♣"


def attributes(html):
    return {k: unescape(v) for k, v in re.findall(r'(\w+)="([^"]*)"', html.partition(">")[0])}


@pytest.mark.parametrize(
    "text",
    [
        f"cards: {HAND}",
        f"ask: count\ncards: {HAND}\nrules: classic",
        f"ask: discard\ncards: {HAND} 4♥",
        f"ask: layoffs\ncards: {HAND}\nagainst: 4C 5C 6C JH JD JS 3D 4D 5D AH",
        "theme: safe",
        "theme: knock\ngrade: medium\nnumber: 2",
        UNDERCUT.partition("South knock")[0],
    ],
)
def test_the_page_draws_just_what_the_element_will(text):
    html = exercise(text)
    assert html.startswith("<gin-puzzle lazy ")
    assert study("gin-puzzle", **attributes(html)).screen.markup() in html


@pytest.mark.parametrize("answer", ["take", "draw"])
def test_a_puzzle_is_chosen_by_theme_grade_and_answer(answer):
    puzzle = find(attributes(exercise(f"theme: take\ngrade: medium\nanswer: {answer}"))["puzzle"])
    assert (puzzle.theme, puzzle.grade, puzzle.kind) == ("take", 2, answer)


@pytest.mark.parametrize("text", ["", "puzzle: daily"])
def test_what_the_build_cannot_know_loads_at_once(text):
    assert "lazy" not in exercise(text) and "JavaScript" in exercise(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("theme: luck", "line 1: theme is one of"),
        ("theme: take\nnumber: 999", "line 2: number must be from 1 to"),
        ("theme: take\nanswer: knock", "no easy take puzzle"),
        ("grade: easy", "goes with"),
        (f"theme: take\ncards: {HAND}", "only one"),
        ("ask: groups\ncards: 7S 1X", 'line 2: "1X" is not a card'),
        ("7S 8S", "line 1: .* is not a line"),
        ("\n" + UNDERCUT.replace("discard 6H", "discard KH"), "line 14: South does not hold"),
    ],
)
def test_a_bad_fence_names_its_cause(text, cause):
    with pytest.raises(GinError, match=cause):
        exercise(text)
