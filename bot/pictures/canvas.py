"""Puts a picture together from sprites, panels and words. Everything here is a cheap paste."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

from PIL import Image

from bot.pictures import lettering, palette
from bot.pictures.palette import SHADE, Colour
from bot.pictures.pen import Pen
from bot.pictures.png import palette_png
from bot.pictures.scale import PIXELS_A_UNIT, pixels, units

WIDTH = 900  # three units to each point that a phone gives a picture

Box = tuple[int, int, int, int]  # left, top, right, bottom


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True, slots=True)
class Sprite:
    indices: Image.Image
    mask: Image.Image
    _dimmed: "Sprite | None" = field(default=None, init=False, compare=False, repr=False)

    @classmethod
    def drawn_by(cls, pen: Pen, ground: Colour = SHADE) -> "Sprite":
        """Indices cannot be blended, so the edges fade into `ground` wherever the sprite goes."""
        drawing = pen.finish()
        flat = Image.new("RGB", drawing.size, ground)
        flat.paste(drawing, mask=drawing)
        mask = drawing.getchannel("A").point([0] * 48 + [255] * 208, "1")
        return cls(palette.indexed(flat), mask)

    @property
    def width(self) -> int:
        return units(self.mask.width)

    @property
    def height(self) -> int:
        return units(self.mask.height)

    def sideways(self) -> "Sprite":
        turn = Image.Transpose.ROTATE_270
        return Sprite(self.indices.transpose(turn), self.mask.transpose(turn))

    def dimmed(self) -> "Sprite":
        if (dimmed := self._dimmed) is None:
            dimmed = Sprite(_recoloured(self.indices, palette.dimming()), self.mask)
            object.__setattr__(self, "_dimmed", dimmed)
        return dimmed


def _recoloured(image: Image.Image, table: bytes) -> Image.Image:
    return Image.frombytes("L", image.size, image.tobytes().translate(table))


@lru_cache(maxsize=256)
def _ends(height: int, radius: int, fill: Colour, ground: Colour) -> tuple[Sprite, ...]:
    """The ends of a rounded box, in pixels: a disc cut in quarters and drawn apart."""
    across = units(2 * radius)
    pen = Pen.on_sheet(across, across)
    pen.box((0, 0, across, across), across / 2, fill)
    disc = Sprite.drawn_by(pen, ground)

    def end(image: Image.Image, between: int, x: int) -> Image.Image:
        column = Image.new(image.mode, (radius, height), between)
        for y, top in ((0, 0), (radius, height - radius)):
            column.paste(image.crop((x, y, x + radius, y + radius)), (0, top))
        return column

    solid = palette.index(fill)
    return tuple(Sprite(end(disc.indices, solid, x), end(disc.mask, 255, x)) for x in (0, radius))


# A busy bot shows thousands of names, each in several colours, so they are kept uncoloured.
@lru_cache(maxsize=6144)
def _set_in_type(text: str, size: int, room: int, bold: bool) -> tuple[Image.Image, int]:
    """How much ink covers each pixel, and the pixels from the capitals' middle to the top row."""
    text, size = lettering.fit(text, size, room, bold)
    cover, top = lettering.render(text, size, bold)
    return cover, round(size * PIXELS_A_UNIT * lettering.CAP_HEIGHT / 2) + top


@lru_cache(maxsize=1024)
def _lettered(
    text: str, size: int, room: int, bold: bool, ink: Colour, ground: Colour
) -> tuple[Image.Image, int, int]:
    """The words in colour, their width, and the offset that `_set_in_type` gives."""
    cover, drop = _set_in_type(text, size, room, bold)
    return _recoloured(cover, palette.ramp(ground, ink)), units(cover.width), drop


class Canvas:
    """Every position and size that it is given is in units."""

    def __init__(self, indices: Image.Image) -> None:
        self._indices = indices
        # `Image.paste` makes a dozen calls to check its arguments, and a picture has 60 pastes.
        self._paste = indices.im.paste

    @classmethod
    def blank(cls, height: int, colour: Colour) -> "Canvas":
        return cls(Image.new("L", (pixels(WIDTH), pixels(height)), palette.index(colour)))

    @classmethod
    def stacked(cls, bands: Sequence["Canvas"]) -> "Canvas":
        images, top = [band._indices for band in bands], 0
        whole = cls(Image.new("L", (pixels(WIDTH), sum(image.height for image in images)), None))
        for image in images:
            whole._put(image, 0, top)
            top += image.height
        return whole

    @property
    def height(self) -> int:
        return units(self._indices.height)

    def copy(self) -> "Canvas":
        return Canvas(self._indices.copy())

    def paste(self, sprite: Sprite, left: int, top: int, dimmed: bool = False) -> None:
        self._stamp(sprite.dimmed() if dimmed else sprite, pixels(left), pixels(top))

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.paste(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def fill(self, box: Box, colour: Colour) -> None:
        self._paste(palette.index(colour), self._in_pixels(box))

    def panel(self, box: Box, radius: int, colour: Colour, ground: Colour = SHADE) -> None:
        self._round_box(self._in_pixels(box), pixels(radius), colour, ground)

    def framed(self, box: Box, radius: int, colour: Colour, frame: Colour, width: int) -> None:
        left, top, right, bottom = outside = self._in_pixels(box)
        radius, width = pixels(radius), pixels(width)
        self._round_box(outside, radius, frame, SHADE)
        inside = left + width, top + width, right - width, bottom - width
        self._round_box(inside, radius - width, colour, frame)

    def write(
        self,
        text: str,
        at: tuple[int, int],
        size: int,
        ink: Colour,
        ground: Colour,
        align: Align = Align.LEFT,
        *,
        room: int = WIDTH,
        bold: bool = True,
    ) -> int:
        """Writes on a flat `ground`, capitals centred on the given height. Returns the width."""
        words, width, drop = _lettered(text, size, room, bold, ink, ground)
        x, y = pixels(round(at[0] - width * align.value)), pixels(at[1]) + drop
        self._put(words, x, y)
        return width

    def tag(
        self, text: str, at: tuple[int, int], ink: Colour, colour: Colour, room: int, size: int = 32
    ) -> None:
        """Words on a pill that is centred on a point and no wider than `room`."""
        x, y = at
        text, fitted = lettering.fit(text, size, room - 24)
        half = max(lettering.width(text, fitted) // 2 + 12, 21)
        self.panel((x - half, y - 21, x + half, y + 21), 14, colour)
        self.write(text, (x, y - 1), fitted, ink, colour, Align.CENTRE)

    def png(self) -> bytes:
        return palette_png(self._indices, palette.channels())

    def _in_pixels(self, box: Box) -> Box:
        left, top, right, bottom = box
        return pixels(left), pixels(top), pixels(right), pixels(bottom)

    def _round_box(self, box: Box, radius: int, colour: Colour, ground: Colour) -> None:
        left, top, right, bottom = box
        self._paste(palette.index(colour), (left + radius, top, right - radius, bottom))
        left_end, right_end = _ends(bottom - top, radius, colour, ground)
        self._stamp(left_end, left, top)
        self._stamp(right_end, right - radius, top)

    def _put(self, image: Image.Image, x: int, y: int) -> None:
        width, height = image.size
        self._paste(image.im, (x, y, x + width, y + height))

    def _stamp(self, sprite: Sprite, x: int, y: int) -> None:
        width, height = sprite.mask.size
        self._paste(sprite.indices.im, (x, y, x + width, y + height), sprite.mask.im)
