"""How fast the built site starts, in Chromium."""

import shutil
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from ginrummy_tools.bundle import brython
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
# Material's script, and the least markup that it runs on.
_MATERIAL = """<input type="checkbox" data-md-toggle="drawer" hidden>
<input type="checkbox" data-md-toggle="search" hidden>
<header data-md-component="header"></header><main data-md-component="main"></main>
<script id="__config" type="application/json">{"base": "../site", "features": []}</script>
<script src="material.js"></script>"""
_COLD_LOADS = 11  # one may take a fifth more or less than the next
_FETCHED = """return performance.getEntries().filter((one) => "encodedBodySize" in one)
    .map((one) => [one.name, one.encodedBodySize, one.startTime])"""


def _visits(url: str, count: int, size: tuple[int, int] = DESKTOP, slow: bool = False) -> list[Any]:
    """What `first_click.js` measures on each visit of one new profile. The first is cold."""
    visits: list[Any] = []
    with browser(size, slow) as driver:
        source = script("first_click")
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        for _ in range(count):
            if visits:
                time.sleep(1)  # a warm visit follows one that had time to fill the caches
                driver.get("about:blank")
            driver.get(url)
            measured = wait(driver, "return measured.click && measured")
            visits.append(measured | {"fetched": driver.execute_script(_FETCHED)})
    return visits


def _empty_pages(sites: Sites) -> list[str]:
    """The addresses of an empty Brython page, with Material's script and without."""
    folder = sites.root / "empty"
    folder.mkdir()
    shutil.copy(brython.script_path(), folder)
    (material,) = sites.root.glob("site/assets/javascripts/bundle.*.js")
    shutil.copy(material, folder / "material.js")
    (folder / "material.html").write_text(_EMPTY_PAGE + _MATERIAL, "utf-8")
    (folder / "bare.html").write_text(_EMPTY_PAGE, "utf-8")
    return [sites.url + "empty/material.html", sites.url + "empty/bare.html"]


def _kilobytes_to_start(visit: Any) -> tuple[float, float]:
    """What was asked for before the table started: its own scripts, and everything."""
    sizes = {url: size / 1000 for url, size, start in visit["fetched"] if start < visit["mounted"]}
    scripts = [url for url in sizes if "/assets/gin/" in url and ".js" in url]
    return sum(sizes[url] for url in scripts), sum(sizes.values())


def cold(sites: Sites) -> Iterator[Row]:
    """The pages take turns, so that a busy spell falls on them all."""
    visits: dict[str, list[Any]] = {url: [] for url in [*sites.builds, *_empty_pages(sites)]}
    for _ in range(_COLD_LOADS):
        for url in visits:
            visits[url] += _visits(url, 1)
    *builds, with_material, bare = (median(one["click"] for one in visits[url]) for url in visits)
    for what, empty in ((words.COLD, with_material), (words.COLD_BARE, bare)):
        details = [words.against(taken, empty) for taken in builds]
        yield Row(what, [taken / empty for taken in builds], "{:.2f}×", details)
    scripts, wholes = zip(*(_kilobytes_to_start(visits[url][0]) for url in sites.builds))
    yield Row(words.SIZE, scripts, "{:.0f} KB", [words.whole_page(whole) for whole in wholes])


def slow(sites: Sites) -> Iterator[Row]:
    profiles: dict[str, list[list[Any]]] = {url: [] for url in sites.builds}
    for _ in range(3):
        for url in profiles:
            profiles[url].append(_visits(url, 2, PHONE, slow=True))
    for at, what in enumerate([words.SLOW_COLD, words.SLOW_WARM]):
        seconds = [median(one[at]["click"] for one in profiles[url]) / 1000 for url in profiles]
        yield Row(what, seconds, "{:.2f} s")
