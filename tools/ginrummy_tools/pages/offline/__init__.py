"""The offline copy: a control that a visitor may use, and the service worker that it installs."""

import base64
import hashlib
import json
import shutil
from collections.abc import Callable
from html import escape
from pathlib import Path

from ginrummy.language import say
from ginrummy_tools.pages.assets import FOLDER
from ginrummy_tools.pages.options import Options
from ginrummy_tools.pages.place import Place
from ginrummy_tools.pages.previews import PICTURES

_HERE = Path(__file__).parent
SCRIPT = _HERE / "offline.js"
MARK = "<div data-gin-offline "
MANIFEST, WORKER = "manifest.webmanifest", "offline-worker.js"
_ICONS = {"icon.svg": "any", "icon-192.png": "192x192", "icon-512.png": "512x512"}
_APPLE_ICON = "apple-touch-icon.png"  # square and opaque, since iOS rounds the corners itself
# No page asks for these, and a host may withhold its own settings, which would fail the whole copy.
_HOST_SETTINGS = (
    *(".*", "CNAME", "_headers", "_redirects", "_routes.json", "_worker.js", "_config.yml"),
    *("netlify.toml", "vercel.json", "firebase.json", "staticwebapp.config.json", "web.config"),
)
_NEVER_USED = ("*.map", "*.gz", "404.html", "lunr/*.js", "lunr/min/*", WORKER, PICTURES + "*")
# The messages that `offline.js` shows.
WORDS = "keep remove absent copying kept copied renewed removed failed unable".split()


def _words() -> dict[str, str]:
    return {key: say(f"offline-{key}") for key in WORDS}


def control(text: str, place: Place) -> str:
    """The `gin-offline` fence."""
    Options(text, [])
    place.site_records()
    return (
        f'{MARK}data-words="{escape(json.dumps(_words()))}">'
        f'<p role="status">{escape(say("page-offline-needs-script"))}</p>'
        '<button class="md-button" type="button" hidden></button></div>'
    )


def head_tags(url: Callable[[str], str]) -> str:
    return (
        f'<link rel="manifest" href="{url(MANIFEST)}">'
        f'<link rel="apple-touch-icon" href="{url(FOLDER + _APPLE_ICON)}">'
    )


def write_files(site: Path, name: str) -> None:
    """Adds the worker to a finished site, and with it the manifest if a page offers the copy."""
    if any((site / FOLDER).glob(f"{SCRIPT.stem}.*.js")):
        _write_manifest(site, name)
        _write_worker(site)
    elif not (site / WORKER).exists():
        # An earlier build may have offered one, and a missing worker leaves that in use for good.
        shutil.copyfile(_HERE / "retired.js", site / WORKER)


def _write_manifest(site: Path, name: str) -> None:
    for icon in (*_ICONS, _APPLE_ICON):
        shutil.copyfile(_HERE / icon, site / FOLDER / icon)
    manifest = {
        "name": name,
        "start_url": "./",
        "display": "standalone",
        "background_color": "#17603f",
        "theme_color": "#17603f",
        "icons": [{"src": FOLDER + icon, "sizes": sizes} for icon, sizes in _ICONS.items()],
    }
    (site / MANIFEST).write_text(json.dumps(manifest), "utf-8")


def _write_worker(site: Path) -> None:
    """It lists every file with its digest, so any change to the site changes the worker."""
    files = {}
    for path in sorted(site.rglob("*")):
        within = path.relative_to(site)
        is_left_out = any(map(within.match, _HOST_SETTINGS + _NEVER_USED))
        if path.is_file() and not is_left_out and not within.parts[0].startswith("."):
            digest = base64.b64encode(hashlib.sha256(path.read_bytes()).digest())
            files[within.as_posix()] = f"sha256-{digest.decode()}"
    release = {"name": hashlib.sha256(repr(files).encode()).hexdigest()[:12], "files": files}
    worker = (_HERE / "worker.js").read_text("utf-8")
    (site / WORKER).write_text(worker.replace("RELEASE_GOES_HERE", json.dumps(release)), "utf-8")
