"""Words as pixels, in Fira Sans Condensed. Sizes and widths are in units."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from threading import Lock

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bot.pictures.scale import PIXELS_A_UNIT, units

CAP_HEIGHT = 0.69  # of the font's size
_NO_SUCH_CHARACTER = "\U0010ffff"
_FREETYPE = Lock()  # a face may serve only one thread at a time


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = fontpkg.path("fira-sans-condensed", weight=700 if bold else 500)
    # The basic engine is on every machine, so the same words take the same room everywhere.
    return ImageFont.truetype(path, size * PIXELS_A_UNIT, layout_engine=ImageFont.Layout.BASIC)


@dataclass(frozen=True, slots=True)
class _Glyph:
    cover: Image.Image
    left: int
    top: int
    advance: int


# FreeType takes a millisecond or two over a name, and a busy bot shows more names than it could
# keep. So it is letters that are kept, and words are set from them.
@lru_cache(maxsize=2048)
def _glyph(character: str, size: int, bold: bool) -> _Glyph:
    with _FREETYPE:
        font = _font(size, bold)
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        cover = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(cover).text((-left, -top), character, 255, font, anchor="ls")
        return _Glyph(cover, left, top, round(font.getlength(character)))


def render(text: str, size: int, bold: bool) -> tuple[Image.Image, int]:
    """How much ink covers each pixel, and how far the top row lies below the baseline."""
    glyphs = [_glyph(character, size, bold) for character in text or " "]
    origins = accumulate((glyph.advance for glyph in glyphs[:-1]), initial=0)
    placed = [(origin + glyph.left, glyph) for origin, glyph in zip(origins, glyphs, strict=True)]
    left, top = min(x for x, _ in placed), min(glyph.top for glyph in glyphs)
    right = max(x + glyph.cover.width for x, glyph in placed)
    bottom = max(glyph.top + glyph.cover.height for glyph in glyphs)
    cover = Image.new("L", (right - left, bottom - top))
    for x, glyph in placed:
        cover.paste(255, (x - left, glyph.top - top), glyph.cover)
    return cover, top


@lru_cache(maxsize=8192)
def width(text: str, size: int, bold: bool = True) -> int:
    return units(sum(_glyph(character, size, bold).advance for character in text))


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    return _glyph(character, 36, True) != _glyph(_NO_SUCH_CHARACTER, 36, True)


@lru_cache(maxsize=4096)
def fit(text: str, size: int, room: int, bold: bool = True) -> tuple[str, int]:
    """The words and size that go into `room`: first a little smaller, then cut short."""
    smallest = size - size // 10 * 2
    for smaller in range(size, smallest - 1, -2):
        if width(text, smaller, bold) <= room:
            return text, smaller
    while text and width(text + "…", smallest, bold) > room:
        text = text[:-1].rstrip()
    return text + "…", smallest


def wrap(text: str, size: int, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
