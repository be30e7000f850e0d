"""Every measurement, in one run on one build of the site."""

import os
import platform
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from tqdm import tqdm

from ginrummy_tools.lab.bench import building, loading, solving
from ginrummy_tools.lab.bench.browser import chromium
from ginrummy_tools.lab.bench.report import Row, table
from ginrummy_tools.server import serving

_PARTS: list[Callable[[Path, str], Iterator[Row]]] = [
    building.whole_site,
    loading.start,
    loading.quiet_pages,
    loading.clicks,
    loading.reviews,
    solving.in_cpython,
    solving.in_brython,
    building.more_deals,
    loading.long_visit,
]


def _machine() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    with chromium() as driver:
        browser = driver.capabilities["browserVersion"].partition(".")[0]
    return (
        f"Measured on {os.cpu_count()} cores of {processor}, with {platform.system()}, "
        f"Python {platform.python_version()} and headless Chromium {browser}."
    )


def measure() -> str:
    """The table, as Markdown."""
    machine = _machine()
    with tempfile.TemporaryDirectory(prefix="ginrummy-") as folder, serving(Path(folder)) as url:
        parts = tqdm(_PARTS, desc="Measuring", unit="part", disable=None, leave=False)
        return table([row for part in parts for row in part(Path(folder), url)], machine)
