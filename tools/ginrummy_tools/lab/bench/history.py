"""What a full history costs the table, and how fast its own page opens."""

import json
import random
import time
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date, timedelta
from statistics import median

from selenium.webdriver.chrome.webdriver import WebDriver as Chrome

from ginrummy.bots.club import club
from ginrummy.cards import DECK, shuffled
from ginrummy.game import Game
from ginrummy.ideas import IDEAS
from ginrummy_tools.lab.arena.match import play_out
from ginrummy_tools.lab.bench.report import Row
from ginrummy_tools.lab.bench.sites import Sites, browser, reduce_motion, wait
from ginrummy_tools.words import bench as words
from ginrummy_tools.words import bench_history as own_words
from ginrummy_widget.storage.book import MOST_DEALS, Book
from ginrummy_widget.storage.history_lines import PastDeal, Slip, deal_line
from ginrummy_widget.storage.store import HISTORY, PROGRESS

_VISITS, _MOVES = 9, 15  # for each profile, and at each visit
_READY = """new MutationObserver(() => {
  if (document.querySelector("[data-state=ready]")) window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
# With reduced motion even a slow device handles a press, and saves, before `click` returns.
_SAVES = """const [count] = arguments, root = document.querySelector("gin-table").shadowRoot;
const press = (css) => root.querySelector(`button${css}:not(:disabled):not([hidden])`);
const move = () => press("[data-action=pass]") ?? press("[data-action=draw]")
  ?? press("[data-action=card]:not([aria-disabled=true])") ?? press("[data-action=next-deal]")
  ?? press("[data-action=new-game]");
return (async () => {
  const times = [];
  while (times.length < count) {
    await new Promise((done) => setTimeout(done, 60));
    const button = root.host.dataset.phase !== "opponent" && move(), start = performance.now();
    if (button) button.click(), times.push(performance.now() - start);
  }
  return times;
})();"""


def stored(deals: int) -> dict[str, str]:
    """What a browser holds after that many deals of real games, each with two faults."""
    chance, lines, game, name = random.Random(0), list[str](), Game(), 0
    while len(lines) < deals:
        if game.winner is not None:
            game, name = Game(), name + 1
        deal = game.deal(shuffled(DECK, chance.randrange))
        play_out(deal, [club, club])
        assert deal.result is not None
        game.add(deal.result)
        day = str(date(2026, 1, 1) + timedelta(name))
        line = deal_line(day, str(len(lines)), str(name), len(game.results), "club", deal, {})
        slips = [Slip(at, chance.randrange(20, 90), chance.choice(IDEAS).key) for at in (0, 3)]
        lines.append(PastDeal(line).with_grades(12, 12, slips))
    kept = {PROGRESS: {"format": "gin-progress", "version": 1, "counts": {"deals": deals}}}
    if deals:
        kept[HISTORY] = {"format": "gin-history", "version": 1, **Book(lines).data()}
    return {key: json.dumps(data) for key, data in kept.items()}


def _rest(driver: Chrome) -> None:
    """A page left open goes on thinking, and would slow the other profile's visit."""
    driver.get("about:blank")
    time.sleep(0.4)


def _visit(driver: Chrome, url: str) -> float:
    driver.get(url)
    return float(wait(driver, "return window.ready"))


def history(sites: Sites) -> Iterator[Row]:
    """Two profiles take turns, so that a busy spell falls on both. Every visit is warm."""
    starts: list[list[float]] = [[], []]
    saves: list[list[float]] = [[], []]
    opens = []
    with ExitStack() as stack:
        drivers = [stack.enter_context(browser()) for _ in starts]
        for driver, deals in zip(drivers, (MOST_DEALS, 0)):
            driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _READY})
            reduce_motion(driver)
            _visit(driver, sites.ours + "games/")
            driver.execute_script("Object.assign(localStorage, arguments[0])", stored(deals))
            _visit(driver, sites.ours)
            _rest(driver)
        for _ in range(_VISITS):
            for at, driver in enumerate(drivers):
                starts[at].append(_visit(driver, sites.ours))
                driver.execute_script("document.querySelector('gin-table').setAttribute('pace', 0)")
                saves[at] += driver.execute_script(_SAVES, _MOVES)
                _rest(driver)
            opens.append(_visit(drivers[0], sites.ours + "games/"))
            _rest(drivers[0])
    compared = {own_words.START: starts, own_words.SAVE: saves, own_words.OPEN: [opens, starts[1]]}
    for what, sides in compared.items():
        full, other = (median(times) for times in sides)
        yield Row(
            what, [full / other], "{:.2f}×", [words.against(f"{full:.1f}", f"{other:.1f} ms")]
        )
