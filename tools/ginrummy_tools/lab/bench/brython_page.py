"""Running a Python module in the bundle's Brython, in any open page."""

from pathlib import Path

from selenium.webdriver.remote.webdriver import WebDriver

from ginrummy_tools.bundle import brython, chunks, compile_all
from ginrummy_tools.bundle.compiler import Source


def install(driver: WebDriver, *paths: Path) -> None:
    """Give the page `python.call(module, function, ...args)` over our packages and these files."""
    modules = compile_all(Source(path.stem, path.read_text("utf-8")) for path in paths)
    driver.execute_script(
        f"window.python = ({brython.runtime()})(); python.add({chunks.chunk(modules.values())})"
    )
