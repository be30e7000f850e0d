"""What every kind of test shares: seeded Hypothesis, and one build of the site and the bundle."""

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--browser", choices=["chromium", "firefox", "webkit"], default="chromium")


def pytest_configure(config):
    config.addinivalue_line("markers", "every_browser: also run in Firefox and WebKit")


@pytest.fixture(scope="session")
def web_root(tmp_path_factory):
    """The folder that the test server serves."""
    return tmp_path_factory.mktemp("web")


@pytest.fixture(scope="session")
def site_warnings(web_root):
    """Builds our own site. One test fails on its warnings, so that the rest can still run."""
    from ginrummy_tools.website import build_site

    return build_site(web_root / "site")


@pytest.fixture(scope="session")
def site_dir(web_root, site_warnings):
    """It is served under a sub-path, as a project's page would be."""
    return web_root / "site"


@pytest.fixture(scope="session")
def bundle_dir(web_root):
    from ginrummy_tools.cli import main

    assert main(["bundle", "--out", str(web_root / "gin")]) == 0
    return web_root / "gin"
