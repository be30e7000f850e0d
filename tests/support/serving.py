"""A loopback server for the length of a `with` block, and the bare page that tests fill."""

import threading
from contextlib import contextmanager

from ginrummy_tools.server import Server


@contextmanager
def serving(folder):
    """Yields the address of the folder, ending in a slash."""
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def bare_page(body, head="", script="gin/gin.js"):
    loader = f'<script src="{script}"></script>' if script else ""
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">'
        f"{head}{loader}</head><body>{body}</body></html>"
    )
