"""What a chat shows for a link to a page: its title, its description and a picture."""

import hashlib
import os
import re
import textwrap
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from html import escape, unescape
from pathlib import Path

import PIL
import platformdirs

from ginrummy.cards import Card
from ginrummy.typed import read_cards
from ginrummy_tools.pages import pictures
from ginrummy_tools.pages.assets import FOLDER

PICTURES = FOLDER + "previews/"
_ANY_HAND = "AS 2S 3S 7H 7D 7C 9D TD JD QD"  # for a page that is about no deal of its own
_DIGEST = hashlib.sha256().digest_size


def first_text(tag: str, html: str) -> str:
    """The words in the first such element, without a heading's link."""
    found = re.search(rf'(?s)<{tag}\b(?! class="gin-)[^>]*>(.*?)(?:</{tag}>|\Z)', html)
    inside = re.sub(r'<a class="headerlink"[^<>]*>[^<]*</a>', "", found[1] if found else "")
    return " ".join(unescape(re.sub(r"<[^<>]*>", "", inside)).split())


@cache
def _recipe() -> bytes:
    return Path(pictures.__file__).read_bytes() + PIL.__version__.encode()


def _cached(name: str, draw: Callable[[], bytes]) -> bytes:
    """Each entry starts with the digest of the rest, so a torn one is drawn again."""
    folder = os.environ.get("GINRUMMY_CACHE") or platformdirs.user_cache_dir("ginrummy")
    entry = Path(folder, "previews", name)
    with suppress(OSError):
        kept = entry.read_bytes()
        if hashlib.sha256(kept[_DIGEST:]).digest() == kept[:_DIGEST]:
            return kept[_DIGEST:]
    data = draw()
    with suppress(OSError):  # the cache only saves time
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_bytes(hashlib.sha256(data).digest() + data)
    return data


def write_picture(site: Path, title: str, site_name: str, cards: list[Card] | None) -> str:
    """Returns its path in the site, which changes with what it shows."""
    shown = (title[:200], site_name[:200], sorted(cards or read_cards(_ANY_HAND)))
    name = f"page.{hashlib.sha256(_recipe() + repr(shown).encode()).hexdigest()[:16]}.png"
    (site / PICTURES).mkdir(parents=True, exist_ok=True)
    (site / PICTURES / name).write_bytes(_cached(name, lambda: pictures.picture(*shown)))
    return PICTURES + name


def tags(title: str, description: str, site_name: str, picture: str, address: str | None) -> str:
    """Open Graph's, which chats read. They need `picture` as a full address."""
    properties = {
        "type": "website",
        "site_name": site_name,
        "title": title,
        "description": textwrap.shorten(description[:1000], 200, placeholder="…"),
        "url": address,
        "image": picture,
        "image:width": pictures.SIZE[0],
        "image:height": pictures.SIZE[1],
    }
    return '<meta name="twitter:card" content="summary_large_image">' + "".join(
        f'<meta property="og:{name}" content="{escape(str(value))}">'
        for name, value in properties.items()
        if value
    )
