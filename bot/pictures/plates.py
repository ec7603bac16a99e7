"""The band of a panel's picture that has a name plate for each seat, in the order of play."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.pictures.art import tokens
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.names import NameTag, Roster
from bot.pictures.palette import FELT, GOLD, INK, MIST, PAPER, PLATE, ROOM, Colour

_HEIGHT = 128
_ABOVE, _BELOW = 7, 1
_WIDEST_SEAT = 260


def columns(seats: int) -> tuple[int, range]:
    """The width that each seat has, and their centres."""
    width = min((WIDTH - 6) // seats, _WIDEST_SEAT)
    first = (WIDTH - width * (seats - 1)) // 2
    return width, range(first, first + width * seats, width)


class Plate(NamedTuple):
    number: int  # of the seat, from 1
    stack: str
    status: str
    sitting_out: bool


@dataclass(frozen=True, slots=True)
class Plates:
    """Others' turns are left to the text, so that the picture changes less often."""

    plates: tuple[Plate, ...]
    roster: Roster
    own: int | None  # which of them is the reader's
    on_turn: bool

    def paint(self) -> Canvas:
        canvas = Canvas.blank(_ABOVE + _HEIGHT + _BELOW, FELT)
        width, centres = columns(len(self.plates))
        size, half = 32 if width < 170 else 36, (width - 6) // 2
        tags = self.roster.tags(size, width - 14)
        for place, (number, stack, status, sitting_out) in enumerate(self.plates):
            own = place == self.own
            if own and self.on_turn:
                colours = GOLD, INK, INK
            else:
                colours = (ROOM, MIST, MIST) if sitting_out else (PLATE, PAPER, GOLD)
            tag = tags[None if own else number]
            tile = _tile(tag, stack, status, colours, own, width - 6, size)
            canvas.insert(tile, centres[place] - half, _ABOVE)
        return canvas


@lru_cache(maxsize=256)  # a table's panels are drawn within moments of each other
def _tile(
    name: NameTag,
    stack: str,
    status: str,
    colours: tuple[Colour, Colour, Colour],
    own: bool,
    width: int,
    size: int,
) -> Canvas:
    (ground, ink, accent), x = colours, width // 2
    tile = _bare_tile(2 * x, ground, GOLD if own else ground).copy()
    name.paint(tile, (x, 25), ink, ground, Align.CENTRE)
    taken = tile.write(stack, (x + 16, 64), size, ink, ground, Align.CENTRE, room=100)
    tile.centre(tokens.chip(ground), x - taken // 2 - 3, 64)
    if status:
        tile.write(status, (x, 102), size, accent, ground, Align.CENTRE, room=width - 8)
    return tile


@lru_cache(maxsize=32)
def _bare_tile(width: int, ground: Colour, frame: Colour) -> Canvas:
    tile = Canvas.blank(_HEIGHT, FELT, width)
    tile.framed((0, 0, width, _HEIGHT), 14, ground, frame, 3)
    return tile
