"""A name plate for each seat of a panel's picture, in the order of play."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.pictures.art import tokens
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.names import Roster
from bot.pictures.palette import FELT, GOLD, INK, MIST, PAPER, PLATE, ROOM, Colour

_TOP, _SEAM, _BOTTOM = 7, 54, 135
_WIDEST_SEAT = 260

Grounds = tuple[Colour, ...]
_INK_ON = {PLATE: PAPER, ROOM: MIST, GOLD: INK, PAPER: INK}


def columns(seats: int) -> tuple[int, range]:
    """The width that each seat has, and their centres."""
    width = min((WIDTH - 6) // seats, _WIDEST_SEAT)
    first = (WIDTH - width * (seats - 1)) // 2
    return width, range(first, first + width * seats, width)


class Plate(NamedTuple):
    stack: str
    status: str


@dataclass(frozen=True, slots=True)
class Names:
    roster: Roster
    numbers: tuple[int | None, ...]  # of the seats, with None for the reader's
    grounds: Grounds

    def paint(self) -> Canvas:
        canvas = _bare_plates(self.grounds, 0, _SEAM)
        width, centres = columns(len(self.grounds))
        tags = self.roster.tags(_type_size(width), width - 14)
        for number, ground, x in zip(self.numbers, self.grounds, centres, strict=True):
            tags[number].paint(canvas, (x, _TOP + 25), _INK_ON[ground], ground, Align.CENTRE)
        return canvas


@dataclass(frozen=True, slots=True)
class Figures:
    plates: tuple[Plate, ...]
    grounds: Grounds

    def paint(self) -> Canvas:
        canvas = _bare_plates(self.grounds, _SEAM, _BOTTOM + 1)
        width, centres = columns(len(self.grounds))
        size, y = _type_size(width), _TOP + 66
        for (stack, status), ground, x in zip(self.plates, self.grounds, centres, strict=True):
            ink = _INK_ON[ground]
            taken = canvas.write(stack, (x + 16, y), size, ink, ground, Align.CENTRE, room=100)
            canvas.centre(tokens.chip(ground), x - taken // 2 - 3, y)
            if status:
                at, accent = (x, y + 37), GOLD if ground == PLATE else ink
                canvas.write(status, at, size, accent, ground, Align.CENTRE, room=width - 14)
        return canvas


def _type_size(width: int) -> int:
    return 32 if width < 170 else 36


def _bare_plates(grounds: Grounds, top: int, bottom: int) -> Canvas:
    """These rows of plates that have nothing on them yet."""
    canvas = Canvas.blank(bottom - top, FELT, top=top)
    width, centres = columns(len(grounds))
    half = (width - 6) // 2
    for ground, x in zip(grounds, centres, strict=True):
        canvas.insert(_bare_plate(2 * half, ground), x - half, _TOP)
    return canvas


@lru_cache(maxsize=32)
def _bare_plate(width: int, ground: Colour) -> Canvas:
    plate = Canvas.blank(_BOTTOM - _TOP, FELT, width)
    plate.panel((0, 0, width, plate.height), 14, ground)
    return plate
