"""How fast deadwood is found, in CPython and in Brython."""

import random
import time
from collections.abc import Iterator
from pathlib import Path

import pyspiel

from ginrummy.cards import DECK, RANK, SUIT, Card
from ginrummy.errors import GinError
from ginrummy_tools.lab.bench import brython_page, hands
from ginrummy_tools.lab.bench.browser import chromium
from ginrummy_tools.lab.bench.report import Row
from ginrummy_tools.words import bench as words

_HANDS, _TRIES = 20_000, 7


def _dealt(size: int) -> list[list[Card]]:
    chance = random.Random(size)
    return [chance.sample(DECK, size) for _ in range(_HANDS)]


def _open_spiel(dealt: list[list[Card]]) -> list[float]:
    least = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    encoded = [[13 * SUIT[card] + RANK[card] for card in hand] for hand in dealt]
    total, start = 0, time.perf_counter()
    for hand in encoded:
        total += least(hand)
    return [time.perf_counter() - start, total]


def _same_totals(*runs: list[float]) -> None:
    if len({total for _, total in runs}) != 1:
        raise GinError(words.SOLVERS_DISAGREE)


def _in_cpython() -> Iterator[Row]:
    dealt = _dealt(10)  # OpenSpiel is wrong on some hands of 11
    tries = [
        (hands.from_masks(dealt, 1, time.perf_counter), _open_spiel(dealt)) for _ in range(_TRIES)
    ]
    ours, theirs = (min(side) for side in zip(*tries))
    _same_totals(ours, theirs)
    detail = words.against(f"{_HANDS / ours[0]:,.0f}/s", f"{_HANDS / theirs[0]:,.0f}/s")
    yield Row(words.IN_CPYTHON, [theirs[0] / ours[0]], "{:.2f}×", [detail])


def _in_brython() -> Iterator[Row]:
    dealt, rounds = _dealt(11), 5
    call = "return python.call('hands', ...arguments, () => performance.now() / 1000)"
    with chromium() as driver:
        brython_page.install(driver, Path(hands.__file__))
        masks, cards = (
            min(driver.execute_script(call, loop, dealt, rounds) for _ in range(3))
            for loop in ("from_masks", "from_cards")
        )
    _same_totals(masks, cards, hands.from_masks(dealt, rounds, time.perf_counter))
    count = _HANDS * rounds
    yield Row(
        words.IN_BRYTHON, [count / cards[0]], "{:,.0f}/s", [words.from_masks(count / masks[0])]
    )


def solver(_: object) -> Iterator[Row]:
    yield from _in_cpython()
    yield from _in_brython()
