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

TABLE_HEIGHT = 708
PADDING = 13
_PLATE_HEIGHT = 90
_CHIP_ROOM = 33
_WORD_GAP = 12
# Distances from the near edge of the picture.
_BADGES, _PLATE, _CARDS = 25, 42, 142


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
            # A hand's winner need not have won with the last card played.
            if self.winning and (self.caption or not self.has_won):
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

        y, room = top + 65, place.width - 2 * PADDING - _CHIP_ROOM
        size = self._size_of_figures(room)
        taken = lettering.width(self.stack, size)
        start = left + PADDING if self.status else place.centre - (taken + _CHIP_ROOM) // 2
        canvas.centre(tokens.chip(ground), start + 14, y)
        canvas.write(self.stack, (start + _CHIP_ROOM, y), size, ink, ground)
        if self.status:
            at, room = (right - PADDING, y), room - taken - _WORD_GAP
            canvas.write(self.status, at, size, accent, ground, Align.RIGHT, room=room, bold=False)

    def _size_of_figures(self, room: int) -> int:
        """The stack and the status shrink together, since a bet that is cut short misleads."""
        for size in range(32, 22, -2):
            status = lettering.width(self.status, size, bold=False)
            if lettering.width(self.stack, size) + _WORD_GAP + status <= room:
                return size
        return 22

    def _paint_badges(self, canvas: Canvas, place: Place) -> None:
        y, offset = place.top(_BADGES), place.width // 2 - 62
        if self.dealer:
            canvas.tag(self.dealer, (place.centre - offset, y), INK, PAPER, 124, size=28)
        if self.net:
            colour = {"+": GREEN, "−": RED}.get(self.net[0], SLATE)
            canvas.tag(self.net, (place.centre + offset + 6, y), PAPER, colour, 116)
        if self.has_won:
            canvas.centre(tokens.crown(44), place.centre + 6, y)
