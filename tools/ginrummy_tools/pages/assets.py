"""The files under `assets/gin/`, and the tags by which a page gets those that it needs."""

import re
from collections.abc import Callable
from pathlib import Path

from ginrummy_tools.bundle import (
    LOADER,
    TAGS,
    build_bundle,
    digest,
    hashed,
    minified_css,
    write_bundle,
)
from ginrummy_tools.pages.registry import STYLES

FOLDER = "assets/gin/"
_ELEMENT = re.compile(rf"<({'|'.join(TAGS)})(?=[\s>])([^>]*)>", re.IGNORECASE)
_OUR_CLASS = re.compile(r"""<[^<>]* class=["']?[^<>"']*\bgin-""")


class Assets:
    def __init__(self, site: str) -> None:
        """`site` is the way from the folder to the pages that the widget links to, or ""."""
        self.files = build_bundle(site)
        self._start = [name for name in self.files if name.startswith(("brython.", "table."))]
        # With this in its address, a host may let the loader be kept like the files that it names.
        self._release = digest(self.files[LOADER])
        self._style = self._add("page.css", minified_css(*dict.fromkeys(STYLES)))

    def _add(self, name: str, text: str) -> str:
        name = hashed(name, text)
        self.files[name] = text
        return FOLDER + name

    def add(self, file: Path) -> str:
        """Takes in one more file, and returns its path in the site."""
        return self._add(file.name, file.read_text("utf-8"))

    def write(self, site: Path) -> None:
        write_bundle(self.files, site / FOLDER)

    def script(self, file: Path, url: Callable[[str], str]) -> str:
        return f'<script defer src="{url(self.add(file))}"></script>'

    def with_loader(self, content: str, url: Callable[[str], str]) -> str:
        """The loader goes in the content, where Material's instant navigation runs it again.

        It comes early and blocks, so that an element has its size when it is first painted.
        """
        if not _ELEMENT.search(content):
            return content
        heading = re.match(r"\s*<h1\b.*?</h1>", content)  # themes expect it to come first
        at = heading.end() if heading else 0
        loader = f"{url(FOLDER + LOADER)}?v={self._release}"
        return f'{content[:at]}<script src="{loader}"></script>{content[at:]}'

    def with_links(self, page: str, url: Callable[[str], str]) -> str:
        links = []
        if any(not re.search(r"\slazy\b", found[2]) for found in _ELEMENT.finditer(page)):
            links += [
                f'<link rel="preload" as="script" href="{url(FOLDER + n)}">' for n in self._start
            ]
        if _OUR_CLASS.search(page):
            links.append(f'<link rel="stylesheet" href="{url(self._style)}">')
        return page.replace("</head>", "".join(links) + "</head>", 1)
