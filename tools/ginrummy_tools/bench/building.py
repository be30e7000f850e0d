"""How long the site takes to build, each time in a new process."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy_tools.bench.report import Row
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


def more_deals(root: Path, _: str) -> Iterator[Row]:
    """If the time is linear, each deal added costs as much among many as among few."""
    copy = root / "copy"
    shutil.copytree(config_file().parent / "docs", copy / "docs")
    config = Path(shutil.copy(config_file(), copy))
    deals = sorted(copy.glob("docs/deals/*.gin"))
    seconds = {}
    for times in (1, 4, 10):
        for deal in deals:
            for number in range(1, times):
                shutil.copy(deal, deal.with_stem(f"{deal.stem}-{number}"))
        seconds[times] = _build(config, copy / "site", root / "cache")
    early, late = (seconds[4] - seconds[1]) / 3, (seconds[10] - seconds[4]) / 6
    detail = ", ".join(f"{len(deals) * n} deals {taken:.1f} s" for n, taken in seconds.items())
    what = "Build time of one more deal, near ten times the sample deals against near one"
    yield Row(what, late / early, "{:.2f}×", 1.5, 1.2, detail)
