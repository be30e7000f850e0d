"""A web server for one folder on this machine alone, which behaves as a good static host does."""

import errno
import gzip
import hashlib
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from ginrummy.errors import GinError
from ginrummy_tools.words import commands as words

_NAMED_BY_CONTENT = re.compile(r"(\.[0-9a-f]{8,}(\.min)?\.\w+|\?v=[0-9a-f]{8,})$")
_TEXT_TYPES = {
    ".css": "text/css",
    ".gin": "text/plain",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}


@lru_cache(maxsize=256)
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        status, path = HTTPStatus.OK, Path(self.translate_path(self.path).replace("\0", ""))
        if path.is_dir():
            if not self.path.partition("?")[0].endswith("/"):
                return super().send_head()  # which redirects
            path /= "index.html"
        if not path.is_file():
            status, path = HTTPStatus.NOT_FOUND, Path(self.directory, "404.html")
        data = path.read_bytes() if path.is_file() else b"Not found"
        tag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == tag:
            status = HTTPStatus.NOT_MODIFIED
        self.send_response(status)
        text_type = _TEXT_TYPES.get(path.suffix)
        if text_type and "gzip" in self.headers.get("Accept-Encoding", ""):
            data = _compressed(data)
            self.send_header("Content-Encoding", "gzip")
        lasting = status != HTTPStatus.NOT_FOUND and _NAMED_BY_CONTENT.search(self.path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header(
            "Content-Type", f"{text_type}; charset=utf-8" if text_type else self.guess_type(path)
        )
        self.send_header("Content-Length", str(len(data)))
        self.send_header("ETag", tag)
        self.end_headers()
        return None if status == HTTPStatus.NOT_MODIFIED else BytesIO(data)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """Listens from the start, so that a busy port is known before anything is built."""

    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port

    def __init__(self, folder: Path, port: int = 0) -> None:
        try:
            super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise GinError(words.port_in_use(port)) from error
            raise GinError(words.port_refused(port, error.strerror)) from error
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser that left is no error
            super().handle_error(request, client_address)


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Serves in the background, on a free port. Yields the address, which ends in a slash."""
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
