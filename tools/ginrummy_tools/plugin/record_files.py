"""Makes pages of a site's `.gin` files, and an index for each folder of them."""

import posixpath
import re
from pathlib import Path, PurePosixPath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel

from ginrummy.errors import GinError
from ginrummy.language import say
from ginrummy.record import Record, read_records
from ginrummy_tools.files import decode, read_text
from ginrummy_tools.pages.deals import title_of
from ginrummy_tools.words import pages_errors as errors

_log = get_plugin_logger("ginrummy")


class _PageFile(File):
    """A page whose Markdown we supply. Unlike `File.generated` it has a source path, which other
    plugins take for granted."""

    def is_documentation_page(self) -> bool:
        return True


def _page_file(path: str, served_as: str, text: str, config: MkDocsConfig) -> File:
    """`served_as` is where a static file would go. A blog moves those out of its `posts/`."""
    urls = config.use_directory_urls
    address = _PageFile(served_as, None, config.site_dir, urls).dest_uri
    file = _PageFile(path, config.docs_dir, config.site_dir, urls, dest_uri=address)
    file._content = text
    return file


def _read(file: File) -> list[Record]:
    try:
        path = file.abs_src_path
        records = read_records(read_text(path) if path else decode(file.content_bytes))
    except GinError as error:
        raise PluginError(errors.at(file.src_uri, error.line, error.cause)) from error
    for warning in (warning for record in records for warning in record.warnings):
        # Not a warning, which would fail a strict build over a record that can be read.
        _log.info(errors.at(file.src_uri, warning.line, warning.text))
    if len(records) > 1:
        game = title_of(records[0], PurePosixPath(file.src_uri).stem)
        for number, record in enumerate(records, 1):
            if record.title in ("", game):
                record.title = say("deal-page-of-game", {"title": game, "number": number})
    return records


def _numbered_path(path: str, number: int) -> str:
    """The first deal of a game has the file's own name. A language stays last: `a-2.fr.gin`."""
    ending = r"(\.[a-z]{2}(?:[-_][A-Za-z]+)?)?\.gin$"
    return re.sub(ending, rf"-{number}\g<0>", path) if number > 1 else path


class RecordFiles:
    def __init__(self, files: Files, config: MkDocsConfig) -> None:
        self.records: dict[str, Record] = {}
        self.games: dict[str, list[str]] = {}  # for each record's path, all those from its file
        self._made: dict[str, File] = {}  # by the name that each would have as Markdown
        sources = [f for f in files if f.src_uri.endswith(".gin") and f.inclusion.is_included()]
        for source in sources:
            files.remove(source)
        taken = {file.dest_uri: file.src_uri for file in files if file.inclusion.is_included()}
        for source in sources:
            game: list[str] = []
            for number, record in enumerate(_read(source), 1):
                path = _numbered_path(source.src_uri, number)
                page = _page_file(path, _numbered_path(source.dest_uri, number), "", config)
                page.abs_src_path, page.generated_by = source.abs_src_path, source.generated_by
                # The index lists it, so it is no oversight if the nav does not.
                listed = config.nav is None
                page.inclusion = source.inclusion if listed else InclusionLevel.NOT_IN_NAV
                if page.dest_uri in taken:
                    clash = errors.same_address(taken[page.dest_uri])
                    raise PluginError(errors.at(source.src_uri, None, clash))
                taken[page.dest_uri] = source.src_uri
                self.records[path], self.games[path] = record, game
                game.append(path)
                self._add(page, files)
        for source in sources:
            path = posixpath.join(posixpath.dirname(source.src_uri), "index.md")
            text = f"# {say('deal-index-title')}\n\n```gin-deals\n```\n"
            index = _page_file(path, path, text, config)
            in_place = source.dest_uri == source.src_uri
            if in_place and index.dest_uri not in taken and not _has_index(path, files):
                index.generated_by = "ginrummy"
                taken[index.dest_uri] = path
                self._add(index, files)

    def _add(self, page: File, files: Files) -> None:
        self._made[str(PurePosixPath(page.src_uri).with_suffix(".md"))] = page
        files.append(page)

    def rename_to_markdown(self, files: Files, config: MkDocsConfig) -> None:
        """For mkdocs-static-i18n, which makes every file anew and knows a page by its `.md`."""
        for name, page in self._made.items():
            files.remove(page)
            urls, docs = config.use_directory_urls, config.docs_dir
            files.append(
                File(
                    name,
                    docs,
                    config.site_dir,
                    urls,
                    dest_uri=page.dest_uri,
                    inclusion=page.inclusion,
                )
            )

    def restore_names(self, files: Files) -> None:
        """Each keeps the address and the language that it was given meanwhile."""
        for name, page in self._made.items():
            localised = files.src_uris.get(name)
            if localised is None:
                self.records.pop(page.src_uri, None)  # it is another language's
                continue
            files.remove(localised)
            localised.__class__ = _PageFile
            for same in ("src_uri", "abs_src_path", "generated_by", "_content"):
                setattr(localised, same, getattr(page, same))
            files.append(localised)


def _has_index(path: str, files: Files) -> bool:
    """Whether the folder has one in any language, as `index.fr.md`."""
    folder = posixpath.dirname(path)
    return any(
        posixpath.dirname(file.src_uri) == folder
        and Path(file.src_uri).name.split(".")[0] in ("index", "README")
        for file in files.documentation_pages()
    )
