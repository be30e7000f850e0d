"""A hand on felt under a title, as the picture in a link's preview."""

import textwrap
import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from ginrummy.cards import RANK, RANK_FACES, SUIT, SUIT_LETTERS, Card
from ginrummy.melds import arrange

SIZE = (1200, 630)
_FELT, _RIM, _GOLD, _PAPER = "#17603f", "#11402c", "#f2c75c", "#fffefa"
_INK = {"C": "#1b1e25", "D": "#c3122b", "H": "#c3122b", "S": "#1b1e25"}
_WIDTH, _HEIGHT, _GAP = 120, 176, 14  # of a card, and between groups
_FINE = 3  # shapes are drawn this many times too large, as Pillow does not smooth their edges

# Each suit in a square of 100: discs as (x, y, radius), then polygons.
_Shape = tuple[list[tuple[int, int, int]], list[list[tuple[int, int]]]]
_STEM = [(50, 52), (56, 84), (68, 100), (32, 100), (44, 84)]
_PIPS: dict[str, _Shape] = {
    "C": ([(50, 23, 23), (23, 60, 23), (77, 60, 23), (50, 52, 12)], [_STEM]),
    "D": ([], [[(50, 0), (90, 50), (50, 100), (10, 50)]]),
    "H": ([(27, 29, 25), (73, 29, 25)], [[(7, 44), (50, 26), (93, 44), (50, 98)]]),
    "S": ([(27, 58, 23), (73, 58, 23)], [[(50, 0), (90, 42), (50, 62), (10, 42)], _STEM]),
}


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no accents. Lato comes with MkDocs, and has Greek and Cyrillic too."""
    lato = files("mkdocs") / "themes/readthedocs/css/fonts/lato-bold.woff"
    return ImageFont.truetype(str(lato), size)


@cache
def _has_letter(letter: str) -> bool:
    """A font draws all that it lacks alike."""
    return bytes(_font(20).getmask(letter)) != bytes(_font(20).getmask("\uffff"))


@cache
def _pip(suit: str, size: int) -> Image.Image:
    mask = Image.new("L", (100 * _FINE, 100 * _FINE))
    draw = ImageDraw.Draw(mask)
    discs, polygons = _PIPS[suit]
    for x, y, radius in discs:
        draw.ellipse([_FINE * at for at in (x - radius, y - radius, x + radius, y + radius)], 255)
    for corners in polygons:
        draw.polygon([(_FINE * x, _FINE * y) for x, y in corners], 255)
    return mask.resize((size, size), Image.Resampling.LANCZOS)


@cache
def _panel(width: int, height: int, fill: str, edge: str) -> Image.Image:
    panel = Image.new("RGBA", (width * _FINE, height * _FINE))
    box = (0, 0, panel.width - 1, panel.height - 1)
    ImageDraw.Draw(panel).rounded_rectangle(box, 13 * _FINE, fill, edge, 2 * _FINE)
    return panel.reduce(_FINE)


@cache
def _card(card: Card) -> Image.Image:
    face, suit = _panel(_WIDTH, _HEIGHT, _PAPER, "#8b948e").copy(), SUIT_LETTERS[SUIT[card]]
    ink = _INK[suit]
    rank = RANK_FACES[RANK[card]]
    ImageDraw.Draw(face).text((39, 58), rank, ink, _font(54), "ms")
    face.paste(ink, (16, 70), _pip(suit, 46))
    face.paste(ink, (78, 132), _pip(suit, 32))
    return face


def _lay_out(picture: Image.Image, cards: list[Card], top: int) -> None:
    melding = arrange(cards)
    groups = [*melding.melds, *([melding.leftover] if melding.leftover else [])]
    fixed = len(groups) * (_WIDTH + 2 * _GAP) - 2 * _GAP
    step = min(78, (SIZE[0] - 100 - fixed) // (len(cards) - len(groups)))
    left = (SIZE[0] - fixed - step * (len(cards) - len(groups))) // 2
    for group in groups:
        width = _WIDTH + step * (len(group) - 1)
        if group in melding.melds:
            outline = _panel(width + 16, _HEIGHT + 16, _GOLD, _GOLD)
            picture.paste(outline, (left - 8, top - 8), outline)
        for place, card in enumerate(group):
            picture.paste(_card(card), (left + step * place, top), _card(card))
        left += width + 2 * _GAP


def picture(title: str, site: str, cards: list[Card]) -> bytes:
    """A PNG. Words that the font cannot spell are left out: the preview has them as text too."""
    felt = Image.new("RGB", SIZE, _FELT)
    draw = ImageDraw.Draw(felt)
    draw.rectangle((0, 0, *SIZE), outline=_RIM, width=18)
    title, site = (unicodedata.normalize("NFC", text) for text in (title, site))
    title, site = (text if all(map(_has_letter, text)) else "" for text in (title, site))
    lines = textwrap.wrap(title, 30, max_lines=2, placeholder="...")
    size = 72
    while any(draw.textlength(line, _font(size)) > SIZE[0] - 120 for line in lines):
        size -= 6
    for number, line in enumerate(lines):
        middle = 150 + 84 * number - 42 * (len(lines) - 1)
        draw.text((SIZE[0] / 2, middle), line, _PAPER, _font(size), "mm")
    draw.text((SIZE[0] / 2, 556), site[:48], _GOLD, _font(38), "mm")
    _lay_out(felt, cards, 292 if lines else 216)
    data = BytesIO()
    felt.quantize(128, Image.Quantize.FASTOCTREE).save(data, "PNG", compress_level=3)
    return data.getvalue()
