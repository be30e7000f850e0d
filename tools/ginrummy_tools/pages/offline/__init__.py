"""The offline copy: a control that a visitor may use, and the service worker that it installs."""

import base64
import hashlib
import json
from pathlib import Path

from ginrummy_tools.pages.options import Options
from ginrummy_tools.pages.place import Place

_HERE = Path(__file__).parent
SCRIPT, ICON = _HERE / "offline.js", _HERE / "icon.svg"
MARK = "data-gin-offline"
MANIFEST, WORKER = "manifest.webmanifest", "offline-worker.js"
_NEVER_USED = ("*.map", "*.gz", "404.html", "lunr/*.js", "lunr/min/*", ".*", "CNAME", WORKER)


def control(text: str, _: Place) -> str:
    """The `gin-offline` fence."""
    Options(text, [])
    return (
        f'<div {MARK}><p role="status">Keeping a copy on this device needs JavaScript.</p>'
        '<button class="md-button" type="button" hidden></button></div>'
    )


def write_files(site: Path, name: str, icon: str) -> None:
    """Adds the manifest and the worker to a finished site. Any change to it changes the worker."""
    manifest = {
        "name": name,
        "start_url": "./",
        "display": "standalone",
        "background_color": "#17603f",
        "theme_color": "#17603f",
        "icons": [{"src": icon, "sizes": "any", "type": "image/svg+xml"}],
    }
    (site / MANIFEST).write_text(json.dumps(manifest), "utf-8")
    files = {}
    for path in sorted(site.rglob("*")):
        within = path.relative_to(site)
        unused = within.parts[0].startswith(".") or any(map(within.match, _NEVER_USED))
        if path.is_file() and not unused:
            digest = base64.b64encode(hashlib.sha256(path.read_bytes()).digest())
            files[within.as_posix()] = f"sha256-{digest.decode()}"
    release = {"name": hashlib.sha256(repr(files).encode()).hexdigest()[:12], "files": files}
    worker = (_HERE / "worker.js").read_text("utf-8")
    (site / WORKER).write_text(worker.replace("RELEASE_GOES_HERE", json.dumps(release)), "utf-8")
