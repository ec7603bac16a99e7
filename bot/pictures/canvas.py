"""Puts a picture together from sprites, panels and words. Everything here is a cheap paste."""

from dataclasses import dataclass
from enum import Enum
from functools import cache

from PIL import Image

from bot.pictures import lettering, palette
from bot.pictures.palette import SHADE, Colour
from bot.pictures.pen import Pen
from bot.pictures.png import palette_png

WIDTH = 900  # three pixels to each one that a phone gives a picture

Box = tuple[int, int, int, int]  # left, top, right, bottom


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True, slots=True)
class Sprite:
    indices: Image.Image
    mask: Image.Image

    @classmethod
    def drawn_by(cls, pen: Pen, ground: Colour = SHADE) -> "Sprite":
        """Indices cannot be blended, so the edges fade into `ground` wherever the sprite goes."""
        drawing = pen.finish()
        flat = Image.new("RGB", drawing.size, ground)
        flat.paste(drawing, mask=drawing)
        mask = drawing.getchannel("A").point([0] * 48 + [255] * 208, "1")
        return cls(palette.indexed(flat), mask)

    def sideways(self) -> "Sprite":
        turn = Image.Transpose.ROTATE_270
        return Sprite(self.indices.transpose(turn), self.mask.transpose(turn))

    def dimmed(self) -> "Sprite":
        return Sprite(_recoloured(self.indices, palette.dimming()), self.mask)


def _recoloured(image: Image.Image, table: bytes) -> Image.Image:
    return Image.frombytes("L", image.size, image.tobytes().translate(table))


@cache
def _corners(radius: int, fill: Colour, ground: Colour) -> tuple[Sprite, ...]:
    """The quarters of a disc: top left, top right, bottom left, bottom right."""
    pen = Pen.on_sheet(2 * radius, 2 * radius)
    pen.box((0, 0, 2 * radius, 2 * radius), radius, fill)
    disc = Sprite.drawn_by(pen, ground)
    boxes = [(x, y, x + radius, y + radius) for y in (0, radius) for x in (0, radius)]
    return tuple(Sprite(disc.indices.crop(box), disc.mask.crop(box)) for box in boxes)


class Canvas:
    def __init__(self, indices: Image.Image) -> None:
        self._indices = indices

    @classmethod
    def blank(cls, height: int, colour: Colour) -> "Canvas":
        return cls(Image.new("L", (WIDTH, height), palette.index(colour)))

    @property
    def height(self) -> int:
        return self._indices.height

    def copy(self) -> "Canvas":
        return Canvas(self._indices.copy())

    def paste(self, sprite: Sprite, left: int, top: int) -> None:
        self._indices.paste(sprite.indices, (left, top), sprite.mask)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.paste(sprite, x - sprite.mask.width // 2, y - sprite.mask.height // 2)

    def fill(self, box: Box, colour: Colour) -> None:
        self._indices.paste(palette.index(colour), box)

    def panel(self, box: Box, radius: int, colour: Colour, ground: Colour = SHADE) -> None:
        left, top, right, bottom = box
        self.fill((left + radius, top, right - radius, bottom), colour)
        self.fill((left, top + radius, right, bottom - radius), colour)
        places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
        for corner, place in zip(_corners(radius, colour, ground), places, strict=True):
            self.paste(corner, *place)

    def framed(self, box: Box, radius: int, colour: Colour, frame: Colour, width: int) -> None:
        left, top, right, bottom = box
        self.panel(box, radius, frame)
        inside = left + width, top + width, right - width, bottom - width
        self.panel(inside, radius - width, colour, frame)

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
        text, size = lettering.fit(text, size, room, bold)
        cover, top = lettering.render(text, size, bold)
        x = round(at[0] - cover.width * align.value)
        y = round(at[1] + size * lettering.CAP_HEIGHT / 2) + top
        self._indices.paste(_recoloured(cover, palette.ramp(ground, ink)), (x, y))
        return cover.width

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
