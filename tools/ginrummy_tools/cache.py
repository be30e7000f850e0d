"""What a build remembers on disk for the next one. It saves time, and never fails a build."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

_CHECKSUM_SIZE = hashlib.sha256().digest_size


def _path(key: str) -> Path:
    folder = os.environ.get("GINRUMMY_CACHE") or platformdirs.user_cache_dir("ginrummy")
    return Path(folder, hashlib.sha256(key.encode()).hexdigest()[:32])


def _checksum(path: Path, data: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + data).digest()


def read(key: str) -> bytes | None:
    """What was stored under the key, or None if it is missing or damaged."""
    path = _path(key)
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    checksum, data = entry[:_CHECKSUM_SIZE], entry[_CHECKSUM_SIZE:]
    return data if checksum == _checksum(path, data) else None


def write(key: str, data: bytes) -> None:
    """Store the data. The key must hold everything that the data depends on."""
    path = _path(key)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_checksum(path, data) + data)
