"""One seat of the table: its name plate, its badges and the cards before it."""

from dataclasses import dataclass

from bot.games.cards import Card, Deck
from bot.pictures import lettering
from bot.pictures.art import tokens
from bot.pictures.art.faces import Cut
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.names import Name, NameTag
from bot.pictures.palette import (
    DEEP_FELT,
    FELT,
    GOLD,
    GREEN,
    INK,
    MIST,
    PAPER,
    PLATE,
    RED,
    ROOM,
    SLATE,
)
from bot.pictures.spread import Spread

TABLE_HEIGHT = 690
PADDING = 13
_PLATE_HEIGHT = 90
# Distances from the near edge of the picture.
_BADGES, _PLATE, _CARDS = 24, 39, 139


@dataclass(frozen=True, slots=True)
class Place:
    centre: int
    width: int
    far_side: bool

    def top(self, distance: int, height: int = 0) -> int:
        """The top of something that lies this far in from the seat's edge of the picture."""
        return distance if self.far_side else TABLE_HEIGHT - distance - height


@dataclass(frozen=True, slots=True)
class Seat:
    name: Name
    stack: str
    status: str
    cards: tuple[Card | None, ...]
    caption: str
    net: str
    dealer: str  # the word on the dealer's badge, for that seat alone
    on_turn: bool
    sitting_out: bool
    winning: bool

    @property
    def has_won(self) -> bool:
        """Until the hand is over, a winning seat only holds the best card so far."""
        return self.winning and bool(self.net)

    def paint(self, canvas: Canvas, place: Place, name: NameTag, deck: Deck) -> None:
        self._paint_cards(canvas, place, deck)
        self._paint_plate(canvas, place, name)
        self._paint_badges(canvas, place)

    def _paint_cards(self, canvas: Canvas, place: Place, deck: Deck) -> None:
        x = place.centre + (WIDTH // 2 - place.centre) // 18  # in from the rail
        top = place.top(_CARDS, Cut.PLAYED.height)
        spread = Spread(self.cards or (None,), place.width - 24, x, top)
        if self.cards:
            if self.winning:
                canvas.panel(spread.outline(5), 14, GOLD)
            spread.paint(canvas, deck, self.sitting_out)
        elif self.on_turn:
            canvas.panel(spread.outline(0), 12, GOLD, FELT)
            canvas.panel(spread.outline(-3), 9, DEEP_FELT, GOLD)
        if self.caption:
            ink, colour = (INK, GOLD) if self.winning else (PAPER, PLATE)
            canvas.tag(self.caption, (x, top + 127), ink, colour, place.width - 10)

    def _paint_plate(self, canvas: Canvas, place: Place, name: NameTag) -> None:
        if self.on_turn:
            ground, frame, ink, accent = GOLD, PAPER, INK, INK
        elif self.sitting_out:
            ground, frame, ink, accent = ROOM, SLATE, MIST, MIST
        else:
            ground, frame, ink, accent = PLATE, GOLD if self.has_won else MIST, PAPER, GOLD
        top = place.top(_PLATE, _PLATE_HEIGHT)
        left, right = place.centre - place.width // 2, place.centre + place.width // 2
        box = left, top, right, top + _PLATE_HEIGHT
        canvas.framed(box, 16, ground, frame, 4 if self.has_won else 2)
        name.paint(canvas, (place.centre, top + 25), ink, ground, Align.CENTRE)

        y, room = top + 65, place.width - 2 * PADDING - 33
        taken = lettering.width(self.stack, 32)
        start = left + PADDING if self.status else place.centre - (taken + 33) // 2
        canvas.centre(tokens.chip(ground), start + 14, y)
        canvas.write(self.stack, (start + 33, y), 32, ink, ground, room=room)
        if self.status:
            at, room = (right - PADDING, y), room - taken - 10
            canvas.write(self.status, at, 32, accent, ground, Align.RIGHT, room=room, bold=False)

    def _paint_badges(self, canvas: Canvas, place: Place) -> None:
        y, offset = place.top(_BADGES), place.width // 2 - 62
        if self.dealer:
            canvas.tag(self.dealer, (place.centre - offset, y), INK, PAPER, 124, size=28)
        if self.net:
            colour = {"+": GREEN, "−": RED}.get(self.net[0], SLATE)
            canvas.tag(self.net, (place.centre + offset, y), PAPER, colour, 124)
        if self.has_won:
            canvas.centre(tokens.crown(48), place.centre, y)
