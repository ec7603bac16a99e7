"""Whole cards, drawn 100 units wide and 140 high."""

from enum import Enum
from functools import cache

from PIL import Image

from bot.games.cards import Card, Deck
from bot.locales.localizer import card_index
from bot.pictures.art import figures
from bot.pictures.art.suits import EMBLEMS, Emblem
from bot.pictures.canvas import Sprite
from bot.pictures.palette import GOLD, INK, PAPER, PURPLE, RED, SHADE, WINE
from bot.pictures.pen import Pen

_COURTS = {
    Deck.SPANISH: {"J": figures.page, "Q": figures.knight, "K": figures.king},
    Deck.FRENCH: {"J": figures.page, "Q": figures.queen, "K": figures.king},
}
# How many pips stand in each row, and their size.
_PIP_ROWS = {
    "2": ((1, 1), 39),
    "3": ((1, 2), 36),
    "4": ((2, 2), 35),
    "5": ((2, 1, 2), 27),
    "6": ((2, 2, 2), 26),
    "7": ((2, 3, 2), 25),
    "8": ((3, 2, 3), 24),
    "9": ((3, 3, 3), 24),
    "T": ((3, 4, 3), 20),
}
_SLENDER_PIP_ROWS = {
    "2": ((2,), 70),
    "3": ((3,), 52),
    "4": ((2, 2), 40),
    "5": ((2, 3), 39),
    "6": ((3, 3), 39),
    "7": ((3, 4), 37),
}


class Cut(Enum):
    """A size of card. The smaller it is, the less it shows beside its index."""

    HELD = "held"  # with all its pips
    PLAYED = "played"  # with one large emblem
    SMALL = "small"  # the same, where room is short
    FANNED = "fanned"  # told by its left edge alone

    def __init__(self, value: str) -> None:
        self.width = {"held": 160, "played": 105}.get(value, 80)
        self.height = self.width * 7 // 5


@cache
def card_sprite(card: Card | None, deck: Deck, cut: Cut) -> Sprite:
    """A card's face, or its back for None."""
    pen = _blank(cut)
    if card is None:
        _back(pen)
    elif card.suit is None:
        _joker(pen, cut)
    elif cut is Cut.FANNED:
        _edge_face(pen, card, deck, EMBLEMS[deck, card.suit])
    else:
        _open_face(pen, card, deck, EMBLEMS[deck, card.suit], cut)
    return Sprite(Sprite.drawn_by(pen).indices, _silhouette(cut))


@cache
def index_sprite(card: Card, deck: Deck) -> Sprite:
    """A card's rank and suit side by side, where there is no room for the card."""
    assert card.suit is not None
    emblem, pen = EMBLEMS[deck, card.suit], Pen.on_sheet(108, 56).weighted(1.2)
    pen.box((0, 0, 108, 56), 9, PAPER)
    pen.at(29, 28).figures(card_index(card, deck), 34, 42, emblem.ink)
    emblem.square(pen, 79, 28, 48)
    return Sprite.drawn_by(pen)


@cache
def _silhouette(cut: Cut) -> Image.Image:
    return Sprite.drawn_by(_blank(cut)).mask


def _blank(cut: Cut) -> Pen:
    pen = Pen.on_sheet(cut.width, cut.height, cut.width / 100).weighted(1.2)
    pen.box((0, 0, 100, 140), 9, SHADE)
    pen.box((1.2, 1.2, 98.8, 138.8), 8, PAPER)
    return pen


def _back(pen: Pen) -> None:
    pen.box((6, 6, 94, 134), 5, WINE)
    for row in range(7):
        for column in range(4):
            pen.at(21.5 + 19 * column, 19 + 17 * row).star(2, 8.5, 9.5, RED)
    pen.disc(50, 70, 24, GOLD)
    pen.disc(50, 70, 21.5, WINE)
    pen.at(50, 70).star(8, 18, 8, GOLD)


def _joker(pen: Pen, cut: Cut) -> None:
    if cut is Cut.FANNED:
        pen.at(29, 34).star(5, 24, 10.5, PURPLE)
        figures.jester(pen.at(30, 94, 0.72), PURPLE)
    else:
        pen.at(24, 27).star(5, 18, 8, PURPLE)
        figures.jester(pen.at(50, 89, 0.98), PURPLE)


def _edge_face(pen: Pen, card: Card, deck: Deck, emblem: Emblem) -> None:
    pen.at(29, 33).figures(card_index(card, deck), 44, 46, emblem.ink)
    emblem.square(pen, 29, 90, 45)
    emblem.square(pen.at(80, 119, turn=180), 0, 0, 22)


def _open_face(pen: Pen, card: Card, deck: Deck, emblem: Emblem, cut: Cut) -> None:
    if deck is Deck.SPANISH:
        _frame(pen, emblem.breaks)
    height = 29 if cut is Cut.HELD else 35
    middle = 11 + height / 2
    index = card_index(card, deck)
    pen.at(29 if len(index) > 1 else 24, middle).figures(index, height, 39, emblem.ink)
    court = _COURTS[deck].get(card.rank)
    if court:
        emblem.square(pen, 76, middle, 29)
        scale = 0.98 if cut is Cut.HELD else 0.92
        court(pen.at(50, 134.5 - 44 * scale, scale), emblem.robe)
    elif cut is Cut.HELD and card.rank != "A":
        _pips(pen, card.rank, emblem)
    else:
        emblem.square(pen, 50, 90, 70)


def _frame(pen: Pen, breaks: int) -> None:
    pen.box((5, 5, 95, 135), 4, INK)
    pen.box((6, 6, 94, 134), 3, PAPER)
    for gap in range(1, breaks + 1):
        x = 5 + 90 * gap / (breaks + 1)
        for y in (3, 132):
            pen.box((x - 4, y, x + 4, y + 5), 0, PAPER)


def _pips(pen: Pen, rank: str, emblem: Emblem) -> None:
    rows, size = (emblem.slender and _SLENDER_PIP_ROWS.get(rank)) or _PIP_ROWS[rank]
    down = 85 / len(rows)
    across = min(82 / max(rows), 44 if len(rows) == 3 else 40)
    for row, count in enumerate(rows):
        for column in range(count):
            x = 50 + (column - (count - 1) / 2) * across
            emblem.upright(pen, x, 44.5 + (row + 0.5) * down, size)
