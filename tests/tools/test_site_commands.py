"""`serve`, `build` and `bundle`."""

import errno
import gzip
import re
import shutil
import socket
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from ginrummy.errors import GinError
from ginrummy_tools import files, folders
from ginrummy_tools.cli import main
from ginrummy_tools.server import serving
from ginrummy_tools.website import config_file
from support.sites import DOCS, write_site


@pytest.fixture
def refused(capsys):
    def run(*args):
        assert main([str(arg) for arg in args]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_our_site_builds_without_a_warning(site_warnings):
    assert site_warnings == []


def test_a_busy_or_impossible_port_is_one_line(refused):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is in use" in refused("serve", "--port", port, "--no-open")
    assert "a port is a number" in refused("serve", "--port", 70000)


@pytest.mark.parametrize("command", ["build", "bundle"])
def test_a_folder_that_cannot_be_written_is_one_line(refused, tmp_path, command):
    file = fill(tmp_path, "file") / "file"
    assert "is a file, not a folder" in refused(command, "--out", file)
    assert f"cannot write to {file / 'site'}" in refused(command, "--out", file / "site")


def test_build_refuses_a_folder_that_it_did_not_make(refused, tmp_path):
    fill(tmp_path, "index.html", "letters/one.txt")
    assert "did not write" in refused("build", "--out", tmp_path)
    assert listing(tmp_path) == ["index.html", "letters", "letters/one.txt"]


def test_bundle_adds_to_a_folder_and_removes_nothing(tmp_path):
    assert main(["bundle", "--out", str(fill(tmp_path, "mine.js"))]) == 0
    assert {"mine.js", "gin.js"} < set(listing(tmp_path))


@pytest.mark.parametrize("name", ["gin.css", "gin.js"])
def test_bundle_refuses_to_overwrite_an_owners_file(refused, tmp_path, name):
    before = contents(fill(tmp_path, name))
    assert f"did not write: {tmp_path / name}." in refused("bundle", "--out", tmp_path)
    assert contents(tmp_path) == before


def test_a_bundle_is_updated_unless_its_owner_has_edited_it(tmp_path):
    def bundle(release):
        built = fill(tmp_path / release, "gin.css")
        (built / "gin.css").write_text(release)
        folders.add(out, built)

    out = fill(tmp_path / "out", "mine.js")
    bundle("one")
    bundle("two")
    assert (out / "gin.css").read_text() == "two"
    (out / "gin.css").write_text("two, and mine")
    with pytest.raises(GinError, match="gin.css"):
        bundle("three")
    assert (out / "gin.css").read_text() == "two, and mine"


def test_a_bundle_that_has_no_list_of_its_files_is_updated(tmp_path):
    (tmp_path / "gin.js").write_text("/*! Gin Rummy for any page. It defines the elements */")
    sheet = Path(__file__).parents[1] / "cases/bundle-1.css.gz"
    (tmp_path / "gin.css").write_bytes(gzip.decompress(sheet.read_bytes()))
    assert main(["bundle", "--out", str(tmp_path)]) == 0
    assert "customElements" in (tmp_path / "gin.js").read_text()


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("robots.txt", "robots.txt"),
        ("club", "club/index.html"),
        ("club/notes.txt", "club"),
        (".well-known/key", ".well-known/key"),
    ],
)
def test_a_rebuild_refuses_to_overwrite_an_owners_file(tmp_path, theirs, ours):
    out = fill(tmp_path / "out", ".git/HEAD")
    folders.replace(out, fill(tmp_path / "one", "index.html", "old.html"))
    (fill(out, theirs) / theirs).write_text("mine")
    before = contents(out)
    with pytest.raises(GinError, match=re.escape(f"did not write: {out / theirs}.")):
        folders.replace(out, fill(tmp_path / "two", "index.html", ours))
    assert contents(out) == before


def test_a_rebuild_replaces_its_own_files_whatever_they_have_become(tmp_path):
    out = fill(tmp_path / "out", ".git/HEAD")
    folders.replace(out, fill(tmp_path / "one", "a", "b/index.html", ".well-known/key"))
    built = fill(tmp_path / "two", "a/index.html", "b", ".well-known/key")
    (built / ".well-known/key").write_text("new")
    folders.replace(out, built)
    assert listing(out) == sorted([".git", ".git/HEAD", *listing(built)])
    assert (out / ".well-known/key").read_text() == "new"


def test_in_a_checkout_its_own_pages_and_code_are_built(tmp_path, monkeypatch, refused):
    copy = tmp_path / "copy"
    for part in ("engine", "widget", "tools", "docs/.theme"):
        shutil.copytree(DOCS.parent / part, copy / part, ignore=shutil.ignore_patterns("*.pyc"))
    theme = "theme: {name: material, custom_dir: docs/.theme, font: false}\n"
    write_site(copy, {"index.md": "# Our club\n\n```gin-table\n```\n"}, theme)
    with (copy / "widget/ginrummy_widget/css/base.css").open("a") as sheet:
        sheet.write(".our-club { color: red; }")
    monkeypatch.chdir(copy / "docs")
    assert main(["build", "--out", "../site"]) == main(["bundle", "--out", "../gin"]) == 0
    assert "Our club" in (copy / "site/index.html").read_text()
    for loader in ("site/assets/gin/gin.js", "gin/gin.js"):
        assert ".our-club" in (copy / loader).read_text()
    (copy / "docs/index.md").write_text("```gin-table\nlevel: wizard\n```\n")
    assert "index.md, line 2" in refused("build", "--out", "../site")


def test_in_someone_elses_mkdocs_site_ours_is_built(tmp_path, monkeypatch):
    monkeypatch.chdir(write_site(tmp_path, {"index.md": "# Theirs\n"}).parent)
    assert config_file() == DOCS.parent / "mkdocs.yml"


def test_a_rebuild_removes_its_own_stale_files_and_keeps_the_owners(tmp_path):
    out = fill(tmp_path / "out", ".git/HEAD")
    folders.replace(out, fill(tmp_path / "one", "index.html", "old/deep/page.html", "a/old.js"))
    fill(out, "CNAME", "a/mine.txt")
    fill(tmp_path, "outside.txt")
    with (out / ".ginrummy-files").open("a") as names:
        names.write("../outside.txt\n")
    folders.replace(out, fill(tmp_path / "two", "index.html", "a/new.js"))
    kept = [".ginrummy-files", ".git", ".git/HEAD", "CNAME", "a", "a/mine.txt", "a/new.js"]
    assert listing(out) == [*kept, "index.html"]
    assert (tmp_path / "outside.txt").exists()


def test_a_folder_that_mkdocs_built_from_our_site_may_be_rebuilt(site_dir):
    assert "index.html" in (site_dir / ".ginrummy-files").read_text().splitlines()
    folders.check_replaceable(site_dir)


def test_the_server_compresses_and_lets_only_hashed_files_be_kept(tmp_path):
    with serving(
        fill(tmp_path, "gin.js", "table.0123456789.js", "a/index.html", "404.html")
    ) as url:
        loader = urlopen(Request(url + "gin.js", headers={"Accept-Encoding": "gzip"})).headers
        assert "immutable" in urlopen(url + "gin.js?v=0123456789").headers["Cache-Control"]
        assert (loader["Content-Encoding"], loader["Cache-Control"]) == ("gzip", "no-cache")
        assert "immutable" in urlopen(url + "table.0123456789.js").headers["Cache-Control"]
        assert urlopen(url + "a").read() == b"a/index.html"
        with pytest.raises(HTTPError, match="304"):
            urlopen(Request(url + "gin.js", headers={"If-None-Match": loader["ETag"]}))
        with pytest.raises(HTTPError, match="404") as missing:
            urlopen(url + "nothing/")
        assert missing.value.read() == b"404.html"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("room", range(3))
@pytest.mark.parametrize("put", [folders.replace, folders.add])
def test_a_full_disk_leaves_the_published_site_as_it_was(tmp_path, monkeypatch, put, room):
    out = fill(tmp_path / "out", ".git/HEAD")
    put(out, fill(tmp_path / "one", "index.html", "old/page.html"))
    before, copies = contents(out), iter(range(room))

    def copy(_, target):
        Path(target).write_text("half")
        if next(copies, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", copy)
    with pytest.raises(GinError, match="No space left on device; it is left as it was"):
        put(out, fill(tmp_path / "two", "index.html", "new/page.html", "new/more.html"))
    assert contents(out) == before


def test_a_full_disk_leaves_a_single_file_as_it_was(tmp_path, monkeypatch):
    before = contents(fill(tmp_path, "index.html"))

    def write(path, *_):
        path.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", write)
    with pytest.raises(GinError, match="No space left"):
        files.write_text(tmp_path / "index.html", "new")
    assert contents(tmp_path) == before
