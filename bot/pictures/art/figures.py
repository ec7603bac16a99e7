"""The court figures: busts 64 units wide, from 46 above the origin to 44 below it."""

from bot.pictures.palette import (
    AMBER,
    GOLD,
    GREEN,
    INK,
    LIGHT_WOOD,
    PAPER,
    RED,
    SILVER,
    SKIN,
    WOOD,
    Colour,
)
from bot.pictures.pen import Pen


def _shoulders(pen: Pen, robe: Colour) -> None:
    pen.symmetric("M0,12 L9,12 C24,16 31,22 32,44 L0,44", robe)


def _face(pen: Pen) -> None:
    pen.symmetric("M0,0 L5.5,0 6,15 0,21", SKIN)
    pen.symmetric("M0,-22 L12,-22 C15,-4 10,9 0,9.5", SKIN)
    for x in (-5.2, 5.2):
        pen.disc(x, -8, 1.6, INK)
    pen.line("M0.4,-7 L1.6,-2 -0.6,-1.5", LIGHT_WOOD, 1)
    pen.line("M-3.2,2.6 Q0,5 3.2,2.6", RED, 1.5)


def page(pen: Pen, robe: Colour) -> None:
    pen.symmetric("M0,-25 L14,-24 C19,-14 16,-6 20,2 Q16,9 0,7", WOOD)
    _shoulders(pen, robe)
    pen.symmetric("M0,16 L9,16 7,44 0,44", GOLD)
    for y in (29, 37):
        pen.disc(0, y, 1.6, INK)
    _face(pen)
    pen.symmetric("M0,20 L7,10 15,14 8,25", PAPER)
    pen.shape("M4,-27 C6,-42 18,-47 29,-43 C24,-40 22,-30 4,-27", GOLD)
    pen.shape("M-15,-19 C-30,-26 -18,-38 0,-36 C16,-35 24,-27 15,-19", robe)
    pen.shape("M-15,-23 Q0,-27 15,-23 L15,-17 Q0,-21 -15,-17", GOLD)


def queen(pen: Pen, robe: Colour) -> None:
    pen.symmetric("M0,-28 C22,-28 17,-6 22,4 C28,16 20,24 0,24", AMBER)
    _shoulders(pen, robe)
    pen.symmetric("M0,12 L9,12 18,16 Q14,33 0,35", GOLD)
    pen.symmetric("M0,11 L6,11 12,14 Q9,27 0,29", SKIN)
    _face(pen)
    pen.symmetric("M0,-19 Q6,-12 14,-10 L15,-24 0,-26", AMBER)
    pen.symmetric("M0,-41 L6,-30 15,-37 13,-23 Q6,-26 0,-26", GOLD)
    for x, y in ((0, -42), (-15, -38), (15, -38)):
        pen.disc(x, y, 2.4, PAPER, INK)
    pen.disc(0, 24, 2.8, RED, INK)


def king(pen: Pen, robe: Colour) -> None:
    pen.symmetric("M0,-24 L15,-24 C19,-12 17,-6 20,4 Q16,12 0,10", SILVER)
    _shoulders(pen, robe)
    pen.symmetric("M0,10 L12,11 24,18 Q20,30 7,32 L7,44 0,44", PAPER)
    for x, y in ((-16, 20), (16, 20), (-10, 26), (10, 26), (0, 37)):
        pen.at(x, y).symmetric("M0,-2.4 L1.5,2 0,1", INK, edge=None)
    _face(pen)
    pen.symmetric("M0,-0.5 Q7,-2 13,-5 C16,8 8,18 0,25", SILVER)
    pen.line("M-9,4 Q-3,4 0,0 Q3,4 9,4")
    pen.line("M-2.2,6.5 L2.2,6.5", RED, 1.6)
    pen.symmetric("M0,-44 L5,-31 10,-40 13,-30 21,-39 16,-18 0,-18", GOLD)
    pen.line("M-17,-24 L17,-24")
    for x, y in ((0, -44), (-21, -39), (21, -39)):
        pen.disc(x, y, 2.4, RED, INK)


def knight(pen: Pen, robe: Colour) -> None:
    """A rider on a prancing horse, facing left."""
    pen.shape("M25,6 C38,2 35,20 38,32 C30,29 29,20 26,14", WOOD)
    pen.shape("M8,20 L17,20 14,32 12,44 6,44 9,32", LIGHT_WOOD)
    pen.shape("M-19,17 L-10,20 -13,33 -13,44 -19,44 -18,32", LIGHT_WOOD)
    pen.shape("M-23,-26 C-10,-28 -5,-14 -3,2 L-14,2", WOOD)
    pen.shape(
        "M-24,-25 L-23,-33 -18,-25 C-11,-18 -11,-6 -5,2 L16,2 C30,2 30,14 26,23 L29,32 27,44 "
        "21,44 23,33 15,23 Q0,27 -15,22 L-27,21 -27,32 -33,31 -33,16 -23,12 Q-26,2 -23,-9 "
        "L-31,-4 Q-38,-4 -37,-10 Q-31,-22 -24,-25",
        LIGHT_WOOD,
    )
    pen.disc(-26, -17.5, 1.4, INK)
    pen.shape("M-6,1 L16,1 17,18 Q5,22 -6,18", GOLD)
    pen.shape("M9,-21 C20,-18 22,-8 27,-2 L12,1", RED)
    pen.shape("M1,-21 L11,-21 Q15,-10 13,3 L5,7 5,14 -2,14 -3,3 0,-2", robe)
    pen.shape("M-2,14 L5,14 4,24 -6,24 -2,20", INK)
    pen.line("M-33,-12 L-29,-6 Q-16,0 -6,-7", GOLD, 1.6)
    pen.shape("M4,-19 L8,-15 2,-7 -5,-5 -6,-9 -1,-11", robe)
    pen.disc(5.5, -27.5, 6.8, SKIN, INK)
    pen.disc(2.6, -27.5, 1.1, INK)
    pen.shape("M9,-36 Q13,-47 24,-43 Q19,-36 9,-36", GOLD)
    pen.shape("M-5,-31 L-1,-34 C0,-41 12,-41 13,-33 L16,-29 Q6,-33 -5,-31", robe)


def jester(pen: Pen, robe: Colour) -> None:
    _shoulders(pen, robe)
    _face(pen)
    pen.symmetric("M0,14 L8,10 26,22 14,22 15,34 5,27 0,38", GOLD)
    pen.shape("M-5,-2 Q0,1 5,-2 Q4,6 0,6 Q-4,6 -5,-2", PAPER, RED)
    pen.disc(0, -4, 2.4, RED)
    pen.shape("M-8,-20 Q-8,-38 3,-43 Q4,-32 9,-20", robe)
    pen.shape("M-13,-17 Q-20,-27 -29,-17 C-28,-40 -6,-38 0,-19", RED)
    pen.shape("M13,-17 Q20,-27 29,-17 C28,-40 6,-38 0,-19", GREEN)
    pen.symmetric("M0,-22 L14,-20 14,-15 0,-17", GOLD)
    for x, y in ((3, -43), (-29, -15), (29, -15)):
        pen.disc(x, y, 3.2, GOLD, INK)
