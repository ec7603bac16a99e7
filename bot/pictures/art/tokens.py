"""What lies on a table besides cards, and the table itself."""

from functools import cache

from bot.pictures import palette
from bot.pictures.canvas import WIDTH, Canvas, Sprite
from bot.pictures.palette import (
    AMBER,
    BLUE,
    CORAL,
    DEEP_FELT,
    FELT,
    FELT_LINE,
    GOLD,
    INK,
    LIGHT_WOOD,
    MINT,
    PAPER,
    RED,
    ROOM,
    SHADE,
    STEEL,
    WOOD,
    Colour,
)
from bot.pictures.pen import Pen


@cache
def card_table(height: int) -> Canvas:
    """Shared between pictures: paint on a copy."""
    rings = ((0, LIGHT_WOOD), (4, WOOD), (20, SHADE), (24, DEEP_FELT), (30, FELT))
    table = Canvas.blank(height, ROOM)
    ground = ROOM
    for inset, colour in rings:
        box = 4 + inset, 44 + inset, WIDTH - 4 - inset, height - 44 - inset
        table.panel(box, 120 - inset, colour, ground)
        ground = colour
    return table


def felt(height: int) -> Canvas:
    """Plain cloth inside a stitched border."""
    cloth = Canvas.blank(height, FELT)
    cloth.panel((8, 8, WIDTH - 8, height - 8), 20, FELT_LINE, FELT)
    cloth.panel((11, 11, WIDTH - 11, height - 11), 17, FELT, FELT_LINE)
    return cloth


@cache
def chip(ground: Colour) -> Sprite:
    pen = Pen.on_sheet(28, 28)
    pen.disc(14, 14, 13.5, RED)
    for turn in range(0, 360, 60):
        pen.at(14, 14, turn=turn).symmetric("M0,-13.3 L2.8,-13 2,-8.5 0,-8.5", PAPER, edge=None)
    pen.disc(14, 14, 6.2, PAPER)
    pen.disc(14, 14, 4.6, RED)
    return Sprite.drawn_by(pen, ground)


@cache
def chip_pile() -> Sprite:
    pen = Pen.on_sheet(92, 80).weighted(1.6)
    for x, base, count, colour in ((27, 58, 5, BLUE), (65, 60, 3, GOLD), (44, 68, 2, RED)):
        for level in range(count):
            disc = pen.at(x, base - 9 * level)
            disc.symmetric("M0,-8 L23,-8 23,0 C23,7 10,10 0,10", colour)
            for stripe in ("M-15,0 L-15,5", "M0,3 L0,8", "M15,0 L15,5"):
                disc.line(stripe, PAPER, 4)
            disc.symmetric("M0,-18 C12,-18 23,-14 23,-8 C23,-2 12,2 0,2", colour)
        disc.symmetric("M0,-13 C7,-13 13,-11 13,-8 C13,-5 7,-3 0,-3", colour, PAPER)
    return Sprite.drawn_by(pen)


@cache
def robot(ink: Colour, ground: Colour) -> Sprite:
    pen = Pen.on_sheet(34, 34)
    pen.line("M17,4 L17,12", ink, 2.5)
    pen.disc(17, 4, 3.2, ink)
    pen.box((0, 17, 34, 25), 2, ink)
    pen.box((4, 10, 30, 32), 6, ink)
    for x in (11.5, 22.5):
        pen.disc(x, 18.5, 3.2, ground)
    pen.box((11, 25, 23, 28), 1, ground)
    return Sprite.drawn_by(pen, ground)


@cache
def crown(width: int) -> Sprite:
    pen = Pen.on_sheet(width, width * 3 // 4, width / 64).at(32, 0).weighted(2)
    pen.symmetric("M0,7 L12,26 27,13 22,45 0,45", GOLD, AMBER)
    pen.line("M-22,38 L22,38", AMBER)
    for x, y in ((0, 6), (-27, 12), (27, 12)):
        pen.disc(x, y, 4.5, GOLD)
    pen.disc(0, 29, 4, RED)
    return Sprite.drawn_by(pen)


@cache
def confetti() -> Sprite:
    """A band across the picture. Steps of the golden ratio scatter it evenly without a pattern."""
    pen = Pen.on_sheet(WIDTH, 124)
    for piece in range(34):
        x, y = 36 + 25 * piece, 30 + 85 * (piece * 0.618 % 1)
        colour = (GOLD, PAPER, CORAL, STEEL, MINT)[piece % 5]
        pen.at(x, y, turn=67 * piece).shape("M-7,-4 L7,-3 6,4 -7,3", colour, edge=None)
    return Sprite.drawn_by(pen, FELT)


@cache
def medal(number: int, metal: Colour, size: int) -> Sprite:
    pen = Pen.on_sheet(size, size, size / 100).at(50, 50)
    pen.disc(0, 0, 49, metal)
    pen.disc(0, 0, 42, palette.mix(metal, INK, 0.25))
    pen.disc(0, 0, 39, metal)
    pen.figures(str(number), 48, 60, INK)
    return Sprite.drawn_by(pen)
