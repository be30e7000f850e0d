"""How fast the built site starts and answers, in Chromium."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from selenium.webdriver.chrome.webdriver import WebDriver as Chrome

from ginrummy.errors import GinError
from ginrummy_tools.bundle import brython
from ginrummy_tools.lab.bench.browser import chromium, script
from ginrummy_tools.lab.bench.report import Row

_EMPTY_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script src="brython.js"></script>
<div id="table" data-phase="opening"><button data-action="pass">Pass</button></div>
<script type="text/python">
from browser import document
table = document["table"]
table.bind("click", lambda event: table.setAttribute("data-phase", "opponent"))
table.setAttribute("data-state", "ready")
</script>"""
_PHONE, _DESKTOP = (360, 740), (1280, 720)
_FETCHED = "return performance.getEntriesByType('resource').map(e => [e.name, e.encodedBodySize])"


def _browser(size: tuple[int, int] = _DESKTOP, slow: bool = False) -> Chrome:
    driver = chromium()
    driver.set_script_timeout(600)
    send = driver.execute_cdp_cmd
    screen = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
    send("Emulation.setDeviceMetricsOverride", screen)
    if slow:
        send("Emulation.setCPUThrottlingRate", {"rate": 4})
        driver.set_network_conditions(latency=150, throughput=1_600_000 // 8)
    time.sleep(0.5)  # for the browser's own start-up to end
    return driver


def _loads(url: str, count: int, size: tuple[int, int] = _DESKTOP, slow: bool = False) -> list[Any]:
    """Visits in one new profile: the first is cold."""
    found = []
    with _browser(size, slow) as driver:
        source = script("first_click")
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        for _ in range(count):
            driver.get(url)
            found.append(_wait(driver, "return measured.click && measured"))
            found[-1]["fetched"] = driver.execute_script(_FETCHED)
            driver.get("about:blank")
    return found


def _wait(driver: Chrome, condition: str) -> Any:
    for _ in range(300):
        if found := driver.execute_script(condition):
            return found
        time.sleep(0.2)
    raise GinError(f"{driver.current_url} did not become ready")


def start(root: Path, url: str) -> Iterator[Row]:
    (root / "empty").mkdir()
    (root / "empty" / "index.html").write_text(_EMPTY_PAGE, "utf-8")
    shutil.copy(brython.script_path(), root / "empty")
    pairs = [[_loads(url + page, 1)[0] for page in ("site/", "empty/")] for _ in range(7)]
    ours, empty = (median(load["click"] for load in side) for side in zip(*pairs))
    what = "Home page, cold, to the first handled click, against an empty Brython page"
    yield Row(what, ours / empty, "{:.2f}×", 2.5, 1.5, f"{ours:.0f} ms against {empty:.0f} ms")

    slow = [_loads(url + "site/", 2, size, slow=True) for size in (_PHONE, _DESKTOP, _PHONE)]
    cold, warm = (median(load["click"] / 1000 for load in side) for side in zip(*slow))
    yield Row("The same at 4× CPU throttling and 1.6 Mbit/s, cold", cold, "{:.2f} s", 4.8, 3.5)
    yield Row("The same, warm", warm, "{:.2f} s", 1.6, 1)

    fetched = pairs[0][0]["fetched"]
    table = sum(size for name, size in fetched if "/assets/gin/" in name) / 1000
    whole = f"{sum(size for _, size in fetched) / 1000:.0f} KB with the theme"
    yield Row("Everything the table needs to start, gzipped", table, "{:.0f} KB", 450, 350, whole)
    shift = max(load["shift"] for loads in slow for load in loads)
    yield Row("Layout shift while loading, worst of those slow loads", shift, "{:.4f}", 0, 0)


def quiet_pages(root: Path, url: str) -> Iterator[Row]:
    pages = [path.parent.relative_to(root) for path in sorted(root.glob("site/**/index.html"))]
    quiet = fetching = 0
    with _browser() as driver:
        for page in pages:
            driver.get(f"{url}{page.as_posix()}/")
            live = ":is(gin-table, gin-deal, gin-puzzle, gin-hand):not([lazy])"
            if not driver.execute_script(f"return document.querySelector('{live}')"):
                quiet += 1
                fetching += any("/brython." in name for name, _ in driver.execute_script(_FETCHED))
    what = "Pages with no live widget that fetch Brython"
    yield Row(what, fetching, "{:.0f}", 0, 0, f"of {quiet}")


def _open_table(driver: Chrome, url: str, level: str, pace: int) -> None:
    driver.get(url + "site/")
    driver.execute_script(
        "const table = document.querySelector('gin-table');"
        "table.setAttribute('level', arguments[0]); table.setAttribute('pace', arguments[1])",
        level,
        pace,
    )
    _wait(driver, "return document.querySelector('gin-table').dataset.state === 'ready'")


def clicks(_: Path, url: str) -> Iterator[Row]:
    with _browser(_PHONE) as driver:
        _open_table(driver, url, "expert", 150)
        driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 4})
        times: list[float] = []
        while len(times) < 120:
            times += driver.execute_script(script("autoplay"), 1, True)
    what = "Click to repaint at 4× throttling, 95th percentile"
    detail = f"median {median(times):.0f} ms, {len(times)} clicks"
    yield Row(what, quantiles(times, n=20)[-1], "{:.0f} ms", 100, 50, detail)


def reviews(_: Path, url: str) -> Iterator[Row]:
    found = []
    with _browser() as driver:
        _open_table(driver, url, "club", 0)
        for _deal in range(15):
            driver.execute_script(script("autoplay"), 0, False)
            found.append(driver.execute_script(script("review")))
            driver.execute_script(script("autoplay"), 1, False)
    times, gaps = zip(*found)
    detail = f"the first, which fetches its code, {times[0]:.0f} ms"
    yield Row("Reviewing a deal, median", median(times), "{:.0f} ms", 1000, 1000, detail)
    yield Row("Longest gap between frames in those reviews", max(gaps), "{:.0f} ms", 100, 100)


def long_visit(_: Path, url: str) -> Iterator[Row]:
    heap, nodes = [], []
    with _browser() as driver:
        calm = {"name": "prefers-reduced-motion", "value": "reduce"}
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [calm]})
        _open_table(driver, url, "beginner", 0)
        for deals in (50, 150):
            driver.execute_script(script("autoplay"), deals, False)
            for _pass in range(2):
                driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
            heap.append(driver.execute_cdp_cmd("Runtime.getHeapUsage", {})["usedSize"] / 1e6)
            nodes.append(driver.execute_cdp_cmd("Memory.getDOMCounters", {})["nodes"])
    detail = f"{heap[1]:.1f} MB against {heap[0]:.1f} MB"
    yield Row(
        "Heap after 200 deals, against after 50", heap[1] / heap[0], "{:.2f}×", 1.2, 1.1, detail
    )
    detail = f"{nodes[1]} against {nodes[0]}"
    yield Row("DOM nodes, the same", nodes[1] / nodes[0], "{:.2f}×", 1.2, 1.1, detail)
