"""A name plate for each seat of a panel's picture, in the order of play."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.pictures.art import tokens
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.names import Roster
from bot.pictures.palette import FELT, GOLD, INK, MIST, PAPER, PLATE, ROOM, Colour

_TOP, _BOTTOM = 7, 135
_WIDEST_SEAT = 260

_INK_ON = {PLATE: PAPER, ROOM: MIST, GOLD: INK, PAPER: INK}


def columns(seats: int) -> tuple[int, range]:
    """The width that each seat has, and their centres."""
    width = min((WIDTH - 6) // seats, _WIDEST_SEAT)
    first = (WIDTH - width * (seats - 1)) // 2
    return width, range(first, first + width * seats, width)


class Plate(NamedTuple):
    number: int | None  # of the seat, or None for the reader's
    stack: str
    status: str
    ground: Colour


@dataclass(frozen=True, slots=True)
class Plates:
    roster: Roster
    plates: tuple[Plate, ...]

    def paint(self) -> Canvas:
        canvas, y = Canvas.blank(_BOTTOM + 1, FELT), _TOP + 66
        width, centres = columns(len(self.plates))
        size, half = 32 if width < 170 else 36, (width - 6) // 2
        tags = self.roster.tags(size, width - 14)
        for (number, stack, status, ground), x in zip(self.plates, centres, strict=True):
            ink = _INK_ON[ground]
            canvas.panel((x - half, _TOP, x + half, _BOTTOM), 14, ground)
            tags[number].paint(canvas, (x, _TOP + 25), ink, ground, Align.CENTRE)
            taken = canvas.write(stack, (x + 16, y), size, ink, ground, Align.CENTRE, room=100)
            canvas.centre(tokens.chip(ground), x - taken // 2 - 3, y)
            if status:
                at, accent = (x, y + 37), GOLD if ground == PLATE else ink
                canvas.write(status, at, size, accent, ground, Align.CENTRE, room=width - 14)
        return canvas
