"""How fast the built site starts, in Chromium."""

import shutil
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from ginrummy_tools.bundle import TAGS, brython
from ginrummy_tools.lab.bench.browser import script
from ginrummy_tools.lab.bench.report import Row
from ginrummy_tools.lab.bench.sites import DESKTOP, PHONE, Sites, browser, wait
from ginrummy_tools.words import bench as words

_EMPTY_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script src="brython.js"></script>
<div id="table" data-phase="opening"><button data-action="pass">Pass</button></div>
<script type="text/python">
from browser import document
table = document["table"]
table.bind("click", lambda event: table.setAttribute("data-phase", "opponent"))
table.setAttribute("data-state", "ready")
</script>"""
_COLD_LOADS = 15  # one may take a fifth more or less than the next
_FETCHED = """return performance.getEntriesByType("resource")
    .map((one) => [one.name, one.encodedBodySize, one.startTime])"""
_SETTLED = """return performance.now() - (window.settling ??= performance.now()) > 1000"""


def _loads(url: str, count: int, size: tuple[int, int] = DESKTOP, slow: bool = False) -> list[Any]:
    """Visits in one new profile: the first is cold."""
    found = []
    with browser(size, slow) as driver:
        source = script("first_click")
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        for visit in range(count):
            driver.get(url)
            found.append(wait(driver, "return measured.click && measured"))
            if visit == 0 and count > 1:  # a warm visit follows a whole one
                wait(driver, _SETTLED)
            found[-1]["fetched"] = driver.execute_script(_FETCHED)
            driver.get("about:blank")
    return found


def _kilobytes(load: Any, folder: str) -> float:
    """What was asked for before the table was ready, from addresses that hold `folder`."""
    early = [(name, size) for name, size, at in load["fetched"] if at < load["mounted"]]
    return float(sum(size for name, size in early if folder in name)) / 1000


def cold(sites: Sites) -> Iterator[Row]:
    (sites.root / "empty").mkdir()
    (sites.root / "empty" / "index.html").write_text(_EMPTY_PAGE, "utf-8")
    shutil.copy(brython.script_path(), sites.root / "empty")
    urls = [*sites.both, sites.url + "empty/"]
    turns = [[_loads(url, 1)[0] for url in urls] for _ in range(_COLD_LOADS)]
    *times, empty = (median(load["click"] for load in side) for side in zip(*turns))
    details = [words.against(f"{one:.0f} ms", f"{empty:.0f} ms") for one in times]
    yield Row(words.COLD, [one / empty for one in times], "{:.2f}×", details)
    firsts = turns[0][:-1]
    details = [words.with_the_theme(_kilobytes(load, "")) for load in firsts]
    yield Row(
        words.SIZE, [_kilobytes(load, "/assets/gin/") for load in firsts], "{:.0f} KB", details
    )


def slow(sites: Sites) -> Iterator[Row]:
    turns = [[_loads(url, 2, size, True) for url in sites.both] for size in (PHONE, DESKTOP, PHONE)]
    builds = list(zip(*turns))
    for visit, what in enumerate([words.SLOW_COLD, words.SLOW_WARM]):
        times = [median(loads[visit]["click"] for loads in build) / 1000 for build in builds]
        yield Row(what, times, "{:.2f} s")
    shifts = [max(load["shift"] for loads in build for load in loads) for build in builds]
    yield Row(words.SHIFT, shifts, "{:.4f}")


def _first_exercise(url: str) -> Any:
    with browser(PHONE, slow=True) as driver:
        driver.get(url + "rules/")
        for point in driver.execute_script(script("exercise")):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points}
                driver.execute_cdp_cmd("Input.dispatchTouchEvent", touch)
            time.sleep(0.35)  # any quicker, and two taps would be one double tap
        return wait(driver, "return outcome()")


def exercise(sites: Sites) -> Iterator[Row]:
    found = [_first_exercise(url) for url in sites.both]
    yield Row(words.EXERCISE, [one["took"] / 1000 for one in found], "{:.2f} s")
    yield Row(words.TAPS_LOST, [one["lost"] for one in found], "{:.0f}")
    yield Row(words.EXERCISE_SHIFT, [one["shift"] for one in found], "{:.4f}")


def quiet_pages(sites: Sites) -> Iterator[Row]:
    url, folder = sites.ours, sites.root / "site"
    live = f"return document.querySelector(':is({', '.join(TAGS)}):not([lazy])')"
    quiet = fetching = 0
    with browser() as driver:
        for page in sorted(folder.rglob("index.html")):
            driver.get(url + page.relative_to(folder).as_posix())
            if not driver.execute_script(live):
                quiet += 1
                fetching += any("/brython." in name for name, *_ in driver.execute_script(_FETCHED))
    yield Row(words.QUIET, [fetching], "{:.0f}", [words.out_of(quiet)])
