"""`serve`, `build` and `bundle`: the site, and the widget's files for another site."""

import argparse
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from ginrummy_tools import folders
from ginrummy_tools.cli import Commands


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _build_into(folder: Path) -> None:
    from ginrummy_tools.website import build_site

    for warning in build_site(folder):
        print("warning:", warning, file=sys.stderr)


def _serve(args: argparse.Namespace) -> int:
    import webbrowser

    from ginrummy_tools.server import Server

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed
    with (
        tempfile.TemporaryDirectory(prefix="ginrummy-") as folder,
        Server(Path(folder), args.port) as server,
    ):
        print("Building the site...", flush=True)
        _build_into(Path(folder))
        with suppress(KeyboardInterrupt):
            print(f"Gin Rummy is at {server.url} (Ctrl+C stops it)", flush=True)
            if not args.no_open:
                # A terminal browser would not return, and nothing would answer it.
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()
    return 0


def _build(args: argparse.Namespace) -> int:
    folders.check_replaceable(args.out)
    with tempfile.TemporaryDirectory(prefix="ginrummy-") as built:
        _build_into(Path(built))
        folders.replace(args.out, Path(built))
    print(f"Wrote the site to {args.out}")
    return 0


def _bundle(args: argparse.Namespace) -> int:
    from ginrummy_tools.bundle import LOADER, build_bundle, write_bundle

    folders.make_writable(args.out)
    files = build_bundle()
    write_bundle(files, args.out)
    print(f"Wrote {len(files)} files to {args.out}. Host them together, and load {LOADER}.")
    return 0


def register(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="build the site and serve it on this machine")
    serve.add_argument("--port", type=_port, default=8000, help="default 8000; 0 takes a free one")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR", help="default site")
    build.set_defaults(run=_build)

    bundle = commands.add_parser("bundle", help="write the files that embed the widget in any page")
    bundle.add_argument("--out", type=Path, required=True, metavar="DIR")
    bundle.set_defaults(run=_bundle)
