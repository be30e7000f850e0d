"""`serve`, `build` and `bundle`."""

import errno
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
    folders.replace(out, fill(tmp_path / "one", "index.html", "old/page.html"))
    before, copies = contents(out), iter(range(room))

    def copy(_, target):
        target.write_text("half")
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
