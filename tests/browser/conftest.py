"""One server and one browser for all the browser tests. A missing browser is an error."""

import importlib.util
import itertools
import json
from pathlib import Path

import pytest

from ginrummy_tools.lab.bench import browser, brython_page
from ginrummy_tools.server import serving
from support.bare import bare_page
from support.tab import Tab

_numbers = itertools.count()


def _start(config):
    driver = getattr(browser, config.getoption("--browser"))()
    driver.set_script_timeout(240)
    return driver


@pytest.fixture(scope="session")
def origin(web_root):
    with serving(web_root) as url:
        yield url


@pytest.fixture(scope="session")
def site(origin, site_dir):
    """The address of our own site, ending in a slash."""
    return origin + "site/"


@pytest.fixture(scope="session")
def driver(pytestconfig):
    with _start(pytestconfig) as started:
        yield started


@pytest.fixture
def tab(driver, origin):
    """A desktop-sized tab with nothing stored. A console error that is left unread fails."""
    tab = Tab(driver).reset(origin)
    yield tab
    assert tab.errors() == []


@pytest.fixture
def fresh_tab(pytestconfig, origin):
    """A tab in a second browser, with a profile of its own."""
    with _start(pytestconfig) as started:
        tab = Tab(started).reset(origin)
        yield tab
        assert tab.errors() == []


@pytest.fixture
def page_url(web_root, origin, bundle_dir):
    """`page_url(body, head="")` writes a bare page that loads gin.js, and gives its address."""

    def write(body, **more):
        name = f"page-{next(_numbers)}.html"
        (web_root / name).write_text(bare_page(body, **more), "utf-8")
        return origin + name

    return write


@pytest.fixture
def embed(tab, page_url):
    """`embed("<gin-table></gin-table>")` opens such a page, and gives the tab when it is ready."""
    return lambda body, **more: tab.open(page_url(body, **more))


@pytest.fixture
def both_pythons(tab):
    """`both_pythons("name", *args)` calls `main(*args)` of `brython/name.py` in the bundle's
    Brython and in CPython, and gives both results as JSON would carry them."""

    def run(name, *args):
        path = Path(__file__).parent / "brython" / f"{name}.py"
        if tab.js("return window.pythonHas") != name:
            brython_page.install(tab.driver, path)
            tab.js("window.pythonHas = arguments[0]", name)
        in_brython = tab.js(
            "return JSON.stringify(python.call(arguments[0], 'main', ...arguments[1]),"
            " (_, value) => typeof value === 'bigint' ? JSON.rawJSON(String(value)) : value)",
            name,
            list(args),
        )
        spec = importlib.util.spec_from_file_location(name, path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return json.loads(in_brython), json.loads(json.dumps(module.main(*args)))

    return run
