"""Cards side by side, overlapping when room is short."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.cards import Card, Deck
from bot.pictures.art.faces import Cut, card_sprite
from bot.pictures.canvas import Box, Canvas

_FACE_DOWN_STEP = 24
_FANNED_STEP = 50


def lefts(count: int, cut: Cut, centre: int, room: int, gap: int) -> list[int]:
    """Where the left edge of each card goes."""
    step = min(cut.width + gap, (room - cut.width) // max(count - 1, 1))
    first = centre - (cut.width + step * (count - 1)) // 2
    return [first + step * position for position in range(count)]


@dataclass(frozen=True, slots=True)
class Spread:
    """One card or more on the felt."""

    cards: Sequence[Card | None]
    room: int
    centre: int = 0
    top: int = 0

    @property
    def height(self) -> int:
        return self._layout()[0].height

    def outline(self, margin: int) -> Box:
        cut, edges = self._layout()
        right, bottom = edges[-1] + cut.width, self.top + cut.height
        return edges[0] - margin, self.top - margin, right + margin, bottom + margin

    def paint(self, canvas: Canvas, deck: Deck, dimmed: bool = False) -> None:
        cut, edges = self._layout()
        for card, left in zip(self.cards, edges, strict=True):
            canvas.paste(card_sprite(card, deck, cut), left, self.top, dimmed)

    def _layout(self) -> tuple[Cut, list[int]]:
        count = len(self.cards)
        if not any(self.cards):
            cut, step = Cut.PLAYED, _FACE_DOWN_STEP
        elif count * Cut.SMALL.width > self.room:
            cut, step = Cut.FANNED, _FANNED_STEP
        else:
            cut = Cut.PLAYED if count * Cut.PLAYED.width <= self.room else Cut.SMALL
            step = cut.width + 8
        return cut, lefts(count, cut, self.centre, self.room, step - cut.width)
