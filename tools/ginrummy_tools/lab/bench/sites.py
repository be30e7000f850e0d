"""The builds that a run measures, and the browser that it measures them in."""

import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from selenium.webdriver.chrome.webdriver import WebDriver as Chrome

from ginrummy.errors import GinError
from ginrummy_tools.lab.bench.browser import chromium
from ginrummy_tools.words import bench as words

PHONE, DESKTOP = (360, 740), (1280, 720)
_COMMAND = "import sys; from ginrummy_tools.cli import main; sys.exit(main())"


def run_python(*args: object, **environment: str) -> None:
    command = [sys.executable, *map(str, args)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    if done.returncode:
        raise GinError(words.does_not_build(done.stderr.strip()))


@dataclass
class Sites:
    """`root` is served at `url`. `earlier` is another build's site, or its checkout."""

    root: Path
    url: str
    earlier: Path | None

    @cached_property
    def ours(self) -> str:
        if not (self.root / "site").exists():
            run_python("-c", _COMMAND, "build", "--out", self.root / "site")
        return self.url + "site/"

    @cached_property
    def both(self) -> list[str]:
        """The address of this build, then of the earlier one if there is one."""
        if self.earlier is None:
            return [self.ours]
        out = self.root / "earlier"
        if (self.earlier / "index.html").exists():
            shutil.copytree(self.earlier, out)
        else:
            packages = [
                str(self.earlier.resolve() / name) for name in ("engine", "widget", "tools")
            ]
            run_python(
                "-BPc", _COMMAND, "build", "--out", out, PYTHONPATH=os.pathsep.join(packages)
            )
        return [self.ours, self.url + "earlier/"]


def browser(size: tuple[int, int] = DESKTOP, slow: bool = False) -> Chrome:
    driver = chromium()
    driver.set_script_timeout(600)
    screen = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    if slow:
        throttle(driver, 4)
        driver.set_network_conditions(latency=150, throughput=1_600_000 // 8)
    time.sleep(2)  # the browser's own start-up keeps two cores busy for over a second
    return driver


def throttle(driver: Chrome, rate: int) -> None:
    driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": rate})


def reduce_motion(driver: Chrome) -> None:
    calm = {"name": "prefers-reduced-motion", "value": "reduce"}
    driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [calm]})


def wait(driver: Chrome, condition: str) -> Any:
    for _ in range(300):
        if found := driver.execute_script(condition):
            return found
        time.sleep(0.2)
    raise GinError(words.never_ready(driver.current_url))
