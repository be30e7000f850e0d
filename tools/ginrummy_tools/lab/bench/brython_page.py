"""Running a Python module in the bundle's Brython, in any open page."""

from pathlib import Path

from selenium.webdriver.remote.webdriver import WebDriver

from ginrummy.language import ENGLISH
from ginrummy_tools.bundle import brython, chunks, compile_all
from ginrummy_tools.bundle.compiler import Source
from ginrummy_tools.bundle.messages import Messages


def install(driver: WebDriver, *paths: Path) -> None:
    """Give the page `python.call(module, function, ...args)` over our packages and these files."""
    modules = compile_all(Source(path.stem, path.read_text("utf-8")) for path in paths)
    chunk = chunks.chunk(modules.values(), Messages().packed(ENGLISH, modules))
    driver.execute_script(f"window.python = ({brython.runtime()})(); python.add({chunk})")
