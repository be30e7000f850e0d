"""How fast the table answers once it has started, and whether a long visit costs memory."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import pairwise
from math import sin
from statistics import median, quantiles

from selenium.webdriver.chrome.webdriver import WebDriver as Chrome

from ginrummy_tools.lab.bench.browser import script
from ginrummy_tools.lab.bench.report import Row
from ginrummy_tools.lab.bench.sites import PHONE, Sites, browser, reduce_motion, throttle, wait
from ginrummy_tools.words import bench as words

_FRAME = 1000 / 60
_CLICKS = 300  # at least, since deals are played to their end; a 95th percentile needs many
_DRAGGING = "return document.querySelector('gin-table').shadowRoot.querySelector('[data-dragged]')"


def _open_table(driver: Chrome, url: str, level: str, pace: int) -> None:
    driver.get(url)
    driver.execute_script(
        "const table = document.querySelector('gin-table');"
        "table.setAttribute('level', arguments[0]); table.setAttribute('pace', arguments[1])",
        level,
        pace,
    )
    wait(driver, "return document.querySelector('gin-table').dataset.state === 'ready'")


def _clicks(sites: Sites, gaps: tuple[int, int]) -> Iterator[Row]:
    """The builds take turns, a deal each, so that a busy spell falls on both."""
    repaints: list[list[float]] = [[] for _ in sites.both]
    drawn: list[list[float]] = [[] for _ in sites.both]
    hints: list[list[float]] = [[] for _ in sites.both]
    with ExitStack() as stack:
        drivers = [stack.enter_context(browser(PHONE)) for _ in sites.both]
        for driver, url in zip(drivers, sites.both):
            _open_table(driver, url, "expert", 150)
        while short := [at for at, times in enumerate(repaints) if len(times) < _CLICKS]:
            for at in short:
                throttle(drivers[at], 4)
                times = drivers[at].execute_script(script("autoplay"), 1, gaps)
                throttle(drivers[at], 1)  # throttling keeps a core busy, even on an idle page
                repaints[at] += times["clicks"]
                drawn[at] += times["drawn"]
                hints[at] += times["hints"]
    counts = [words.clicks(len(times)) for times in repaints]
    yield Row(words.repaint(*gaps), [median(times) for times in repaints], "{:.0f} ms", counts)
    slowest = [quantiles(times, n=20, method="inclusive")[-1] for times in repaints]
    yield Row(words.REPAINT_95, slowest, "{:.0f} ms")
    yield Row(words.DRAWN, [median(times) for times in drawn], "{:.0f} ms")
    longest = [words.longest(max(times)) for times in hints]
    yield Row(words.HINT, [median(times) for times in hints], "{:.0f} ms", longest)


def clicks(sites: Sites) -> Iterator[Row]:
    return _clicks(sites, (200, 400))


def quick_clicks(sites: Sites) -> Iterator[Row]:
    return _clicks(sites, (50, 50))


def drag(sites: Sites) -> Iterator[Row]:
    def touch(kind: str, *points: dict[str, float]) -> None:
        driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    with browser(PHONE) as driver:
        driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        _open_table(driver, sites.ours, "beginner", 0)
        time.sleep(2)  # for the coach to arrive
        throttle(driver, 4)
        start = driver.execute_script(script("frames"))
        touch("touchStart", start)
        for step in range(1, 181):
            touch("touchMove", {"x": start["x"] + step, "y": start["y"] + 60 * sin(step / 15)})
        wait(driver, _DRAGGING)
        times = driver.execute_script("return frameTimes")
        touch("touchEnd")
    due = sum(max(1, round((after - before) / _FRAME)) for before, after in pairwise(times))
    yield Row(words.DROPPED, [1 - (len(times) - 1) / due], "{:.1%}", [words.out_of(due)])


def reviews(sites: Sites) -> Iterator[Row]:
    found = []
    with browser() as driver:
        _open_table(driver, sites.ours, "club", 0)
        for _deal in range(9):
            driver.execute_script(script("autoplay"), 0, False)
            found.append(driver.execute_script(script("review")))
            driver.execute_script(script("autoplay"), 1, False)
    times, gaps = zip(*found)
    yield Row(words.REVIEW, [median(times)], "{:.0f} ms", [words.first_review(times[0])])
    yield Row(words.REVIEW_GAP, [max(gaps)], "{:.0f} ms")


def long_visit(sites: Sites) -> Iterator[Row]:
    heap, nodes = [], []
    with browser() as driver:
        reduce_motion(driver)
        _open_table(driver, sites.ours, "beginner", 0)
        for deals in (25, 75):
            driver.execute_script(script("autoplay"), deals, False)
            for _pass in range(2):
                driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
            heap.append(driver.execute_cdp_cmd("Runtime.getHeapUsage", {})["usedSize"] / 1e6)
            nodes.append(driver.execute_cdp_cmd("Memory.getDOMCounters", {})["nodes"])
    detail = words.against(f"{heap[1]:.1f} MB", f"{heap[0]:.1f} MB")
    yield Row(words.HEAP, [heap[1] / heap[0]], "{:.2f}×", [detail])
    yield Row(words.NODES, [nodes[1] / nodes[0]], "{:.2f}×", [words.against(*nodes[::-1])])
