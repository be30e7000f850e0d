"""Every measurement, in one run on one build of the site."""

import os
import platform
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from tqdm import tqdm

from ginrummy_tools.lab.bench import loading, playing
from ginrummy_tools.lab.bench.browser import chromium
from ginrummy_tools.lab.bench.report import Row, table
from ginrummy_tools.lab.bench.sites import Sites
from ginrummy_tools.server import serving
from ginrummy_tools.words import bench as words

_PARTS: dict[str, Callable[[Sites], Iterator[Row]]] = {
    "cold": loading.cold,
    "slow": loading.slow,
    "clicks": playing.clicks,
    "drag": playing.drag,
    "reviews": playing.reviews,
}


def _machine() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    with chromium() as driver:
        browser = driver.capabilities["browserVersion"].partition(".")[0]
    system = f"{platform.system()}, Python {platform.python_version()}"
    return words.machine(os.cpu_count() or 1, processor, system, browser)


def measure(names: list[str], beside: Path | None) -> str:
    """The table of the named rows, as Markdown."""
    machine = _machine()
    with tempfile.TemporaryDirectory(prefix="ginrummy-") as folder, serving(Path(folder)) as url:
        sites = Sites(Path(folder), url, beside)
        chosen = [part for name, part in _PARTS.items() if name in names]
        parts = tqdm(chosen, desc=words.MEASURING, unit="part", disable=None, leave=False)
        return table([row for part in parts for row in part(sites)], machine)
