"""How long the site takes to build, each time in a new process."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy_tools.lab.bench.report import Row
from ginrummy_tools.website import config_file


def _build(config: Path, out: Path, cache: Path) -> float:
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "-f", str(config), "-d", str(out)]
    start = time.perf_counter()
    done = subprocess.run(
        command, env=os.environ | {"GINRUMMY_CACHE": str(cache)}, capture_output=True, text=True
    )
    if done.returncode:
        raise GinError(f"the site does not build: {done.stderr.strip()}")
    return time.perf_counter() - start


def whole_site(root: Path, _: str) -> Iterator[Row]:
    """Leaves the site in `root`, for the rows that follow."""
    first = _build(config_file(), root / "site", root / "cache")
    again = min(_build(config_file(), root / "site", root / "cache") for _try in range(2))
    yield Row("Whole site build, the first time", first, "{:.1f} s", 15, 5)
    yield Row("The same, with the compiled Python cached", again, "{:.1f} s", 15, 5)


def _with_copies(deals: list[Path], times: int, folder: Path) -> Path:
    """The config file of a copy of the site that holds each deal `times` over."""
    shutil.copytree(config_file().parent / "docs", folder / "docs")
    for deal in deals:
        for number in range(1, times):
            shutil.copy(deal, folder / "docs" / "deals" / f"{deal.stem}-{number}.gin")
    return Path(shutil.copy(config_file(), folder))


def more_deals(root: Path, _: str) -> Iterator[Row]:
    """If the time is linear, each deal added costs as much among many as among few."""
    deals = sorted(config_file().parent.glob("docs/deals/*.gin"))
    configs = {times: _with_copies(deals, times, root / f"times-{times}") for times in (1, 4, 10)}
    seconds = dict.fromkeys(configs, float("inf"))
    # A ratio of differences magnifies noise, so each size keeps its best of several turns.
    for _try in range(3):
        for times, config in configs.items():
            taken = _build(config, config.parent / "site", root / "cache")
            seconds[times] = min(seconds[times], taken)
    early, late = (seconds[4] - seconds[1]) / 3, (seconds[10] - seconds[4]) / 6
    detail = ", ".join(f"{len(deals) * n} deals {taken:.1f} s" for n, taken in seconds.items())
    what = "Build time of one more deal, near ten times the sample deals against near one"
    yield Row(what, late / early, "{:.2f}×", 1.5, 1.2, detail)
