"""Writing a built site or bundle into a folder without losing a file that is someone else's."""

import filecmp
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ginrummy.errors import GinError
from ginrummy_tools.words import commands as words

# Each list has a first line that names its format.
SITE_LIST, _SITE_FORMAT = ".ginrummy-files", "ginrummy files 1"  # then each file's path
BUNDLE_LIST, _BUNDLE_FORMAT = ".ginrummy-bundle", "ginrummy bundle 1"  # then each file's SHA-256

# A bundle of version 1.0 has no list. These tell its gin.js and gin.css from an owner's.
_UNLISTED_LOADERS = (b"/*! Gin Rummy for any page", b"/* Gin Rummy for any page")
_UNLISTED_SHEET = "62beca0ce3f5ecaa7d4a709f1a7e1496df69fff422a189fb3c274df9fd2646ad"


def _files(folder: Path) -> list[Path]:
    return [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _write_list(file: Path, heading: str, entries: Iterable[str]) -> None:
    file.write_text("\n".join([heading, *entries]) + "\n", "utf-8")


def _read_list(file: Path, heading: str) -> list[str] | None:
    with suppress(FileNotFoundError, UnicodeError):
        lines = file.read_text("utf-8").splitlines()
        if lines[:1] == [heading]:
            return lines[1:]
    return None


def claim(folder: Path) -> None:
    """Note that a site that MkDocs has built is ours to replace, but for the hidden files.

    MkDocs empties its folder of all others first, so those may be the owner's.
    """
    names = [name.as_posix() for name in _files(folder) if not name.parts[0].startswith(".")]
    _write_list(folder / SITE_LIST, _SITE_FORMAT, names)


def _claimed(folder: Path) -> list[Path]:
    names = _read_list(folder / SITE_LIST, _SITE_FORMAT)
    if names is not None:
        paths = [folder / name for name in names]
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
    """Put a fresh site in the folder, removing only what an earlier build left there."""
    earlier = _claimed(folder)
    names = [name.as_posix() for name in _files(built) if name != Path(SITE_LIST)]
    _write_list(built / SITE_LIST, _SITE_FORMAT, names)
    ours = {*earlier, folder / SITE_LIST}
    _refuse_to_overwrite(folder, built, lambda file: file in ours)
    with _staged(built, folder) as staged:
        for path in earlier:
            name = path.relative_to(folder)
            if path.is_file() and not (built / name).is_file():
                path.unlink()
                for parent in name.parents[:-1]:
                    with suppress(OSError):  # not empty yet
                        (folder / parent).rmdir()
        _move_in(staged, folder)


def add(folder: Path, built: Path) -> None:
    """Put a bundle in the folder, removing nothing and replacing only our own unedited files."""
    earlier = _read_list(folder / BUNDLE_LIST, _BUNDLE_FORMAT)

    def is_ours(file: Path) -> bool:
        if earlier is None:
            is_loader = file.read_bytes().startswith(_UNLISTED_LOADERS)
            return is_loader or _digest(file) == _UNLISTED_SHEET
        return file.name == BUNDLE_LIST or _digest(file) in earlier

    digests = [_digest(built / name) for name in _files(built) if name != Path(BUNDLE_LIST)]
    _write_list(built / BUNDLE_LIST, _BUNDLE_FORMAT, digests)
    _refuse_to_overwrite(folder, built, is_ours)
    with _staged(built, folder) as staged:
        _move_in(staged, folder)


def _refuse_to_overwrite(folder: Path, built: Path, is_ours: Callable[[Path], bool]) -> None:
    """Fail, naming them, if files of the owner's stand where new files or folders would go."""

    def in_the_way(new: Path, present: Path) -> list[Path]:
        if present.is_dir():
            if new.is_dir():
                return []
            return [present / name for name in _files(present)] or [present]
        if new.is_file() and present.is_file() and filecmp.cmp(new, present, shallow=False):
            return []
        return [present] if os.path.lexists(present) else []

    theirs = [
        file
        for new in sorted(built.rglob("*"))
        for file in in_the_way(new, folder / new.relative_to(built))
        if not (file.is_file() and is_ours(file))
    ]
    if theirs:
        raise GinError(words.would_overwrite(theirs))


@contextmanager
def _staged(built: Path, folder: Path) -> Iterator[Path]:
    """A hidden copy on the folder's own disk. If that is full, nothing has been touched yet."""
    staged = folder / f".ginrummy-new-{os.getpid()}"
    try:
        try:
            shutil.copytree(built, staged, copy_function=shutil.copyfile)
        except shutil.Error as error:
            _source, _target, cause = error.args[0][0]
            raise GinError(words.left_unchanged(folder, cause)) from error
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
