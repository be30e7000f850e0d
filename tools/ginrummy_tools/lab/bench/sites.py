"""The builds that a run measures, and the browser that it measures them in."""

import shutil
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from selenium.webdriver.chrome.webdriver import WebDriver as Chrome

from ginrummy.errors import GinError
from ginrummy_tools.lab.bench.browser import chromium
from ginrummy_tools.website import build_site
from ginrummy_tools.words import bench as words

PHONE, DESKTOP = (360, 740), (1280, 720)


@dataclass
class Sites:
    """`root` is served at `url`. `beside` is a built site to compare ours with."""

    root: Path
    url: str
    beside: Path | None

    @cached_property
    def builds(self) -> list[str]:
        """The address of this build, then of the other if there is one."""
        build_site(self.root / "site")
        if self.beside is None:
            return [self.url + "site/"]
        shutil.copytree(self.beside, self.root / "beside")
        return [self.url + "site/", self.url + "beside/"]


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


def wait(driver: Chrome, condition: str) -> Any:
    for _ in range(300):
        if found := driver.execute_script(condition):
            return found
        time.sleep(0.2)
    raise GinError(words.never_ready(driver.current_url))
