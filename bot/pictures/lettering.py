"""Words as pixels, in Fira Sans Condensed."""

from functools import cache, lru_cache
from threading import Lock

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

CAP_HEIGHT = 0.69  # of the font's size
_NO_SUCH_CHARACTER = "\U0010ffff"
_FREETYPE = Lock()  # a face may serve only one thread at a time


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = fontpkg.path("fira-sans-condensed", weight=700 if bold else 500)
    # The basic engine is on every machine, so the same words take the same room everywhere.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def render(text: str, size: int, bold: bool) -> tuple[Image.Image, int]:
    """How much ink covers each pixel, and how far the top row lies below the baseline."""
    with _FREETYPE:
        font = _font(size, bold)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        cover = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(cover).text((-left, -top), text, 255, font, anchor="ls")
    return cover, top


@lru_cache(maxsize=4096)
def _advance(character: str, size: int, bold: bool) -> float:
    with _FREETYPE:
        return _font(size, bold).getlength(character)


def width(text: str, size: int, bold: bool = True) -> int:
    return round(sum(_advance(character, size, bold) for character in text))


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    return render(character, 24, True) != render(_NO_SUCH_CHARACTER, 24, True)


@lru_cache(maxsize=4096)
def fit(text: str, size: int, room: int, bold: bool = True) -> tuple[str, int]:
    """The words and size that go into `room` pixels: first a little smaller, then cut short."""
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
