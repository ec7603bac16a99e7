"""The suits as small pictures, for use as emoji."""

from functools import cache
from io import BytesIO

from bot.games.cards import Deck, Suit
from bot.pictures.art.suits import EMBLEMS
from bot.pictures.palette import MIST, PAPER
from bot.pictures.pen import Pen
from bot.pictures.scale import units


@cache
def suit_emoji_png(deck: Deck, suit: Suit) -> bytes:
    """128 pixels square, on a scrap of card so that it reads on any theme and any button."""
    pen = Pen.on_sheet(units(128), units(128), units(128) / 128)
    pen.box((0, 0, 128, 128), 26, MIST)
    pen.box((3, 3, 125, 125), 23, PAPER)
    EMBLEMS[deck, suit].square(pen, 64, 64, 108)
    file = BytesIO()
    pen.finish().save(file, "PNG")
    return file.getvalue()
