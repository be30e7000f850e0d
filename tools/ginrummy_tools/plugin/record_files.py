"""Makes pages of a site's `.gin` files, and an index for each folder of them."""

import posixpath
from pathlib import Path, PurePosixPath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel

from ginrummy.errors import GinError
from ginrummy.record import Record, read_record
from ginrummy_tools.files import decode, read_text
from ginrummy_tools.words import pages as words
from ginrummy_tools.words import pages_errors as errors

_INDEX = f"# {words.INDEX_TITLE}\n\n```gin-deals\n```\n"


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


def _read(file: File) -> Record:
    try:
        path = file.abs_src_path
        return read_record(read_text(path) if path else decode(file.content_bytes))
    except GinError as error:
        raise PluginError(errors.at(file.src_uri, error.line, error.cause)) from error


class RecordFiles:
    def __init__(self, files: Files, config: MkDocsConfig) -> None:
        self.records: dict[str, Record] = {}
        self._made: dict[str, File] = {}  # by the name that each would have as Markdown
        taken = {file.dest_uri: file.src_uri for file in files if file.inclusion.is_included()}
        sources = [f for f in files if f.src_uri.endswith(".gin") and f.inclusion.is_included()]
        for source in sources:
            self.records[source.src_uri] = _read(source)
            page = _page_file(source.src_uri, source.dest_uri, "", config)
            page.abs_src_path, page.generated_by = source.abs_src_path, source.generated_by
            # The index lists it, so it is no oversight if the nav does not.
            page.inclusion = source.inclusion if config.nav is None else InclusionLevel.NOT_IN_NAV
            if page.dest_uri in taken:
                clash = errors.same_address(taken[page.dest_uri])
                raise PluginError(errors.at(source.src_uri, None, clash))
            taken[page.dest_uri] = source.src_uri
            files.remove(source)
            self._add(page, files)
        for source in sources:
            path = posixpath.join(posixpath.dirname(source.src_uri), "index.md")
            index = _page_file(path, path, _INDEX, config)
            in_place = source.dest_uri == source.src_uri
            if in_place and index.dest_uri not in taken and not _has_index(path, files):
                index.generated_by = "ginrummy"
                taken[index.dest_uri] = path
                self._add(index, files)

    def _add(self, page: File, files: Files) -> None:
        self._made[str(PurePosixPath(page.src_uri).with_suffix(".md"))] = page
        files.append(page)

    def disguise(self, files: Files, config: MkDocsConfig) -> None:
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

    def unmask(self, files: Files) -> None:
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
