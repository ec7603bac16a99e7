"""The eight suit emblems, each drawn around the origin within 50 units of it."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.games.cards import Deck, Suit
from bot.pictures.palette import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    INK,
    LEAF,
    LIGHT_WOOD,
    PAPER,
    RED,
    STEEL,
    WINE,
    WOOD,
    Colour,
)
from bot.pictures.pen import Pen


def _spade(pen: Pen) -> None:
    pen.symmetric("M0,-50 C10,-30 43,-14 43,11 C43,33 16,39 4,22 Q6,40 18,48 L0,48", INK, edge=None)


def _heart(pen: Pen) -> None:
    pen.symmetric("M0,-24 C8,-52 47,-49 47,-17 C47,8 14,26 0,48", RED, edge=None)


def _diamond(pen: Pen) -> None:
    pen.symmetric("M0,-50 Q17,-22 40,0 Q17,22 0,50", BLUE, edge=None)


def _club(pen: Pen) -> None:
    for x, y in ((0, -27), (-27, 11), (27, 11)):
        pen.disc(x, y, 21.5, GREEN)
    pen.symmetric("M0,-20 L5,-8 14,2 4,14 Q4,38 17,48 L0,48", GREEN, edge=None)


def _coin(pen: Pen) -> None:
    pen.disc(0, 0, 45, GOLD, WOOD)
    pen.disc(0, 0, 34, AMBER)
    pen.star(8, 33, 17, GOLD)
    pen.disc(0, 0, 9, RED)


def _cup(pen: Pen) -> None:
    pen.symmetric("M0,0 L7,0 6,24 Q9,34 25,39 L27,47 0,47", GOLD, WINE)
    pen.disc(0, 17, 9, RED, WINE)
    pen.symmetric("M0,-44 L35,-44 C37,-14 26,5 0,8", RED, WINE)
    pen.line("M-23,-26 Q-21,-14 -14,-7", PAPER, 4.5)
    pen.symmetric("M0,-47 L39,-47 37,-35 0,-35", GOLD, WINE)


def _sword(pen: Pen) -> None:
    pen.symmetric("M0,20 L5,20 5,42 0,42", RED)
    blade = "M0,-52 Q10,-42 11,-30 L9,20 0,20"
    pen.symmetric(blade, STEEL, edge=None)
    pen.shape(blade, BLUE, edge=None)
    pen.line("M-9,20 L-11,-30 Q-10,-42 0,-52 Q10,-42 11,-30 L9,20", BLUE)
    pen.symmetric("M0,18 Q14,19 21,13 Q27,17 23,23 Q14,28 0,27", GOLD)
    pen.disc(0, 44, 6, GOLD, INK)


def _cudgel(pen: Pen) -> None:
    pen.shape("M8,-16 L20,-25 24,-17 8,-3", GOLD)
    pen.shape("M-6,4 L-18,-5 -22,3 -5,16", GOLD)
    pen.shape(
        "M-6,47 C-7,24 -9,4 -13,-16 Q-18,-24 -16,-32 C-19,-56 19,-56 16,-34 "
        "Q17,-26 13,-16 C9,4 7,24 6,47 Q0,52 -6,47",
        GREEN,
    )
    pen.line("M-6,-39 Q-8,-28 -5,-16 L-2,8", LEAF, 5)
    pen.shape("M-7.5,24 L7.5,21 6,47 Q0,52 -6,47", LIGHT_WOOD)


@dataclass(frozen=True, slots=True)
class Emblem:
    outline: Callable[[Pen], None]
    ink: Colour  # of the index
    robe: Colour  # of the court figures
    slender: bool = False
    breaks: int = 0  # the pinta: gaps in a Spanish card's frame, which tell the suit by its edge

    def upright(self, pen: Pen, x: float, y: float, size: float, turn: float = 0) -> None:
        self.outline(pen.at(x, y, size / 100, turn).weighted(3.4))

    def square(self, pen: Pen, x: float, y: float, size: float) -> None:
        """Fills a square: swords lean one way and cudgels the other, from corner to corner."""
        if self.slender:
            self.upright(pen, x, y, size * 1.24, 40 if self.outline is _sword else -40)
        else:
            self.upright(pen, x, y, size)


EMBLEMS = {
    (Deck.FRENCH, Suit.SPADES): Emblem(_spade, INK, INK),
    (Deck.FRENCH, Suit.HEARTS): Emblem(_heart, RED, RED),
    (Deck.FRENCH, Suit.DIAMONDS): Emblem(_diamond, BLUE, BLUE),
    (Deck.FRENCH, Suit.CLUBS): Emblem(_club, GREEN, GREEN),
    (Deck.SPANISH, Suit.DIAMONDS): Emblem(_coin, AMBER, AMBER),
    (Deck.SPANISH, Suit.HEARTS): Emblem(_cup, RED, RED, breaks=1),
    (Deck.SPANISH, Suit.SPADES): Emblem(_sword, BLUE, BLUE, slender=True, breaks=2),
    (Deck.SPANISH, Suit.CLUBS): Emblem(_cudgel, GREEN, GREEN, slender=True, breaks=3),
}
