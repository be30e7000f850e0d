"""The MkDocs plugin: a thin layer over the plain functions in `pages/`."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path, PurePosixPath

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from ginrummy.errors import GinError
from ginrummy.record import Record, decode, read_record
from ginrummy_tools import folders
from ginrummy_tools.pages import deals, offline, registry
from ginrummy_tools.pages.assets import Assets
from ginrummy_tools.pages.fences import FenceError, FenceExtension
from ginrummy_tools.pages.place import Place

# The widget links to these. A site that has them all is ours, or a copy of it.
_LINKED_PAGES = {"rules/", "mistakes/", "deals/open/", "puzzles/", "hand/"}
_INDEX = "# Worked examples\n\n```gin-deals\n```\n"
_STEPS = "<div data-gin-steps></div>"  # holds a deal's place until search has read the page


class Settings(base.Config):
    site = config_options.Type(str, default="")  # where the linked pages are, if elsewhere


class _DealFile(File):
    """A `.gin` file as a page, so that links and the nav can name it as they name any other."""

    def is_documentation_page(self) -> bool:
        return True


def _from(page: Page) -> Callable[[str], str]:
    return lambda path: get_relative_url(path, page.url)


@contextmanager
def _failing_in(file: File | None) -> Iterator[None]:
    try:
        yield
    except GinError as error:
        if file is None:
            raise PluginError(str(error)) from error
        line = error.line_in(file.content_string) if isinstance(error, FenceError) else error.line
        where = f"{file.src_uri}, line {line}" if line else file.src_uri
        raise PluginError(f"{where}: {error.cause}") from error


class GinRummyPlugin(BasePlugin[Settings]):
    def on_config(self, config: MkDocsConfig) -> None:
        ours = [FenceExtension(lambda: self.place), *(make() for make in registry.EXTENSIONS)]
        config["markdown_extensions"] += ours

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.records: dict[str, Record] = {}
        self.steps: dict[str, str] = {}
        self.offers_offline = False
        for file in list(files):
            if file.src_uri.endswith(".gin") and file.inclusion.is_included():
                self._add_deal(file, files, config)
        for folder in {PurePosixPath(path).parent for path in self.records}:
            if not any(str(folder / name) in files.src_uris for name in ("index.md", "README.md")):
                files.append(File.generated(config, str(folder / "index.md"), content=_INDEX))
        self.is_ours = _LINKED_PAGES <= {file.url for file in files}
        with _failing_in(None):
            self.assets = Assets(self.config.site or ("../../" if self.is_ours else ""))

    def _add_deal(self, file: File, files: Files, config: MkDocsConfig) -> None:
        page = _DealFile.generated(config, file.src_uri, content="", inclusion=file.inclusion)
        if config.nav is not None:  # the index lists it, so it is no oversight
            page.inclusion = InclusionLevel.NOT_IN_NAV
        with _failing_in(file):
            self.records[file.src_uri] = read_record(decode(file.content_bytes))
            if file.src_uri.removesuffix("gin") + "md" in files.src_uris:
                raise GinError("its page would replace the Markdown page of the same name")
        files.remove(file)
        files.append(page)

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        def url(path: str) -> str | None:
            file = files.get_file_from_path(path)
            return file.url_relative_to(page.file) if file else None

        self.place = Place(page.file.src_uri, Path(config.docs_dir), self.records, url)
        # MkDocs has no event round the rendering, in which fences fail.
        page.render = _failing_in(page.file)(page.render)  # type: ignore[method-assign]

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        path = page.file.src_uri
        if path in self.records:
            html = self._deal_content(page, self.records[path])
        if f"<div {offline.MARK}>" in html:
            self.offers_offline = True
            html += self.assets.script(offline.SCRIPT, _from(page))
        if page.present_anchor_ids is not None:  # so that links into our HTML are checked too
            ids = re.findall(r' id="([^"]+)"', html + self.steps.get(path, ""))
            page.present_anchor_ids.update(ids)
        for anchors in (page.links_to_anchors or {}).values():
            for anchor in [anchor for anchor in anchors if "=" in anchor]:
                del anchors[anchor]  # a fragment for the widget to read, not a place in the page
        return self.assets.with_loader(html, _from(page))

    def _deal_content(self, page: Page, record: Record) -> str:
        # Themes print a page's title and description as they are.
        title, lesson = deals.title_of(record, page.file.name), deals.lesson_of(record)
        page.meta = {"title": escape(title), "description": escape(lesson), "wide": True}
        page.meta["hide"] = ["toc"]
        elsewhere = self.config.site and self.config.site.rstrip("/") + "/deals/open/"
        opener = elsewhere or self.place.url("deals/open.md")
        script = self.assets.script(deals.SCRIPT, _from(page))
        with _failing_in(page.file):
            self.steps[page.file.src_uri] = deals.deal_html(record, opener) + script
        return f"<h1>{escape(title)}</h1><p hidden>{escape(lesson)}</p>{_STEPS}"

    @event_priority(50)  # before plugins that minify or rewrite the page
    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        output = output.replace(_STEPS, self.steps.pop(page.file.src_uri, ""), 1)
        if self.offers_offline:
            link = f'<link rel="manifest" href="{_from(page)(offline.MANIFEST)}">'
            output = output.replace("</head>", f"{link}</head>", 1)
        return self.assets.with_links(output, _from(page))

    @event_priority(-100)  # after every plugin that adds files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        icon = self.assets.add(offline.ICON) if self.offers_offline else ""
        self.assets.write(site)
        if self.offers_offline:
            offline.write_files(site, config.site_name, icon)
        if self.is_ours:
            folders.claim(site)
