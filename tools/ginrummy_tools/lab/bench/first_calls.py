"""Which functions the home page calls up to its first handled click. Run, it lists them for
`bundle/eager.py`."""

import tempfile
from pathlib import Path

from selenium.webdriver.chrome.webdriver import WebDriver as Chrome

from ginrummy_tools.bundle import eager
from ginrummy_tools.lab.bench.browser import chromium, script
from ginrummy_tools.lab.bench.sites import Sites, wait
from ginrummy_tools.server import serving

# Without its timers, the page goes no further than that click.
_THEN_STOP = """
const usualTimeout = setTimeout;
setTimeout = (work, wait) => usualTimeout(() => measured.click || work(), wait);"""
_VISITS = 5  # since other cards call other functions


def first_calls(driver: Chrome, url: str, site: Path) -> set[eager.Name]:
    """`site` is the folder that is served at `url`."""
    source = script("first_click") + _THEN_STOP
    driver.get(url + "privacy/")  # counting is per process, and another site would get its own
    driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
    driver.execute_cdp_cmd("Profiler.enable", {})
    driver.execute_cdp_cmd("Profiler.startPreciseCoverage", {"callCount": True})
    driver.get(url)
    wait(driver, "return measured.click")
    called = set()
    for file in driver.execute_cdp_cmd("Profiler.takePreciseCoverage", {})["result"]:
        if file["url"].startswith(url + "assets/gin/") and file["url"].endswith(".js"):
            spans = [function["ranges"][0] for function in file["functions"]]
            starts = {span["startOffset"] for span in spans if span["count"]}
            text = (site / file["url"].removeprefix(url)).read_text("ascii")
            called |= {name for name, start, _ in eager.functions(text) if start in starts}
    return called


def main() -> None:
    called: set[eager.Name] = set()
    with tempfile.TemporaryDirectory(prefix="ginrummy-") as folder, serving(Path(folder)) as url:
        sites = Sites(Path(folder), url, None)
        for _ in range(_VISITS):
            with chromium() as driver:
                called |= first_calls(driver, sites.ours, sites.root / "site")
    eager.write_list(called)


if __name__ == "__main__":
    main()
