"""Building our own site, from the checkout or from the copy inside an installed package."""

import logging
import os
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from ginrummy.errors import GinError
from ginrummy_tools import checkout


def config_file() -> Path:
    """That of the checkout that the current folder is in, or else the package's own."""
    if found := checkout.find():
        return found / "mkdocs.yml"
    package = Path(__file__).parent
    installed = package / "site" / "mkdocs.yml"
    return installed if installed.exists() else package.parents[1] / "mkdocs.yml"


class _Problems(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.found: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.found.append(record.getMessage())


def build_site(out: Path, config: Path | None = None, strict: bool = False) -> list[str]:
    """Build into `out`, which is emptied first. Returns MkDocs's warnings."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's notice is for a site's authors
    problems, log = _Problems(), logging.getLogger("mkdocs")
    log.addHandler(problems)
    try:
        loaded = load_config(
            str(config or config_file()), site_dir=str(out.resolve()), strict=strict
        )
        loaded.plugins.on_startup(command="build", dirty=False)
        try:
            build(loaded)
        finally:
            loaded.plugins.on_shutdown()
    except MkDocsException as error:
        # MkDocs logs the cause, then raises only that it gave up.
        cause = error.__context__ or "; ".join(problems.found) or error
        raise GinError(str(cause)) from error
    finally:
        log.removeHandler(problems)
    return problems.found
