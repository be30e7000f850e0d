"""Writing a built site into a folder without ever losing a file that is someone else's."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy_tools.words import commands as words

_LIST = ".ginrummy-files"  # a first line that names the format, then the files that we wrote
_FORMAT = "ginrummy files 1"


def claim(folder: Path) -> None:
    """Note that everything now in the folder is ours to replace. MkDocs leaves hidden files."""
    paths = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    names = [path.as_posix() for path in paths if not path.parts[0].startswith(".")]
    (folder / _LIST).write_text("\n".join([_FORMAT, *names]) + "\n", "utf-8")


def _claimed(folder: Path) -> list[Path]:
    with suppress(FileNotFoundError, UnicodeError):
        lines = (folder / _LIST).read_text("utf-8").splitlines()
        if lines[:1] == [_FORMAT]:
            paths = [folder / name for name in lines[1:]]
            return [path for path in paths if folder.resolve() in path.resolve().parents]
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise GinError(words.not_ours(folder))
    return []


def make_writable(folder: Path) -> None:
    """Make the folder, or say why it cannot be written, before any slow work is done."""
    if folder.exists() and not folder.is_dir():
        raise GinError(words.not_a_folder(folder))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise GinError(words.cannot_write(folder, error.strerror)) from error


def check_replaceable(folder: Path) -> None:
    make_writable(folder)
    _claimed(folder)


def replace(folder: Path, built: Path) -> None:
    """Put a fresh build in the folder, removing only what an earlier build left there."""
    earlier = _claimed(folder)
    claim(built)
    with _staged(built, folder) as staged:
        for path in earlier:
            name = path.relative_to(folder)
            if not (built / name).is_file():
                path.unlink(missing_ok=True)
                for parent in name.parents[:-1]:
                    with suppress(OSError):  # not empty yet
                        (folder / parent).rmdir()
        _move_in(staged, folder)


def add(folder: Path, built: Path) -> None:
    """Put these files in the folder, and remove nothing."""
    with _staged(built, folder) as staged:
        _move_in(staged, folder)


@contextmanager
def _staged(built: Path, folder: Path) -> Iterator[Path]:
    """A hidden copy on the folder's own disk. If that is full, nothing has been touched yet."""
    staged = folder / f".ginrummy-new-{os.getpid()}"
    try:
        try:
            staged.mkdir()
            for path in sorted(built.rglob("*")):
                if path.is_dir():
                    (staged / path.relative_to(built)).mkdir()
                else:
                    shutil.copyfile(path, staged / path.relative_to(built))
        except OSError as error:
            raise GinError(words.left_unchanged(folder, error.strerror)) from error
        yield staged
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def _move_in(staged: Path, folder: Path) -> None:
    """Only renames, which take no room. New names come first, as the files replaced cite them."""
    moves = list(_moves(staged, folder))
    for path, target in sorted(moves, key=lambda move: move[1].exists()):
        path.replace(target)


def _moves(staged: Path, folder: Path) -> Iterator[tuple[Path, Path]]:
    for path in staged.iterdir():
        target = folder / path.name
        if path.is_dir() and target.is_dir():
            yield from _moves(path, target)
        else:
            yield path, target
