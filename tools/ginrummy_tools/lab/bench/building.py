"""How long the site takes to build, each time in a new process."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from ginrummy_tools.lab.bench.report import Row
from ginrummy_tools.lab.bench.sites import Sites, run_python
from ginrummy_tools.website import config_file
from ginrummy_tools.words import bench as words


def _build(config: Path, out: Path, **environment: str) -> float:
    start = time.perf_counter()
    run_python("-m", "mkdocs", "build", "-q", "-f", config, "-d", out, **environment)
    return time.perf_counter() - start


def whole_site(sites: Sites) -> Iterator[Row]:
    """Leaves the site in place, for the rows that follow."""
    for what in (words.FIRST_BUILD, words.NEXT_BUILD):
        taken = _build(config_file(), sites.root / "site", GINRUMMY_CACHE=str(sites.root / "cache"))
        yield Row(what, [taken], "{:.1f} s")


def _with_copies(deals: list[Path], times: int, folder: Path) -> Path:
    """The config file of a copy of the site that holds each deal `times` over."""
    shutil.copytree(config_file().parent / "docs", folder / "docs")
    for deal in deals:
        for number in range(1, times):
            shutil.copy(deal, folder / "docs" / "deals" / f"{deal.stem}-{number}.gin")
    return Path(shutil.copy(config_file(), folder))


def more_deals(sites: Sites) -> Iterator[Row]:
    """If the time is linear, each deal added costs as much among many as among few."""
    deals = sorted(config_file().parent.glob("docs/deals/*.gin"))
    _build(config_file(), sites.root / "times-0")  # so that no timed build fills a cache
    seconds = {}
    for times in (1, 4, 10):
        config = _with_copies(deals, times, sites.root / f"times-{times}")
        seconds[times] = _build(config, config.parent / "site")
    early, late = (seconds[4] - seconds[1]) / 3, (seconds[10] - seconds[4]) / 6
    detail = ", ".join(words.deals_built(len(deals) * n, taken) for n, taken in seconds.items())
    yield Row(words.MORE_DEALS, [late / early], "{:.2f}×", [detail])
