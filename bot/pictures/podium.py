"""How a game ended: three players on the steps, and the rest listed below."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales.localizer import Localizer
from bot.pictures import amounts, lettering
from bot.pictures.art import tokens
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.names import Name, NameTag, name_tags
from bot.pictures.palette import (
    FELT,
    LIGHT_WOOD,
    METALS,
    MIST,
    PAPER,
    PLATE,
    WOOD,
    Colour,
)
from bot.pictures.picture import Picture, alt_text

_FLOOR = 470
_STEP_WIDTH = 276
_ROW_HEIGHT = 70
_STEP_HEIGHTS = {1: 290, 2: 240, 3: 200}
_STEP_CENTRES = {1: (450,), 2: (308, 592), 3: (450, 166, 734)}  # best first


@dataclass(frozen=True, slots=True)
class PodiumPlace:
    seat: int
    place: int  # from 1; may be shared
    chips: int
    net: int
    left: bool = False
    won: bool = True  # read for first place alone, which is not always a win

    @property
    def has_medal(self) -> bool:
        return not self.left and (self.won or self.place > 1)


@dataclass(frozen=True, slots=True)
class Finisher:
    name: Name
    place: int
    chips: str
    net: str
    note: str
    has_medal: bool = True

    @property
    def metal(self) -> Colour:
        return METALS.get(self.place, MIST) if self.has_medal else MIST

    def paint_step(self, canvas: Canvas, name: NameTag, x: int) -> None:
        top = _FLOOR - _STEP_HEIGHTS.get(self.place, _STEP_HEIGHTS[3])
        left, right = x - _STEP_WIDTH // 2, x + _STEP_WIDTH // 2
        canvas.panel((left, top, right, _FLOOR + 12), 14, PLATE)
        canvas.panel((left, top, right, top + 12), 6, self.metal)
        name.paint(canvas, (x, top - 32), PAPER, FELT, Align.CENTRE)
        if self.note:
            canvas.write(self.note, (x, top - 76), 32, PAPER, FELT, Align.CENTRE, bold=False)
        elif self.place == 1 and self.has_medal:
            canvas.centre(tokens.crown(88), x, top - 96)
        canvas.centre(tokens.medal(self.place, self.metal, 80), x, (top + _FLOOR - 82) // 2)
        self._paint_chips(canvas, x - (lettering.width(self.chips, 38) + 36) // 2, _FLOOR - 70)
        canvas.write(self.net, (x, _FLOOR - 28), 36, amounts.ink_for(self.net), PLATE, Align.CENTRE)

    def paint_row(self, canvas: Canvas, name: NameTag, y: int) -> None:
        canvas.panel((28, y - 31, WIDTH - 28, y + 31), 14, PLATE)
        canvas.centre(tokens.medal(self.place, self.metal, 50), 64, y)
        name.paint(canvas, (104, y), MIST if self.note else PAPER, PLATE, Align.LEFT)
        canvas.write(self.note, (390, y), 32, MIST, PLATE, room=140, bold=False)
        self._paint_chips(canvas, 546, y)
        canvas.write(self.net, (852, y), 36, amounts.ink_for(self.net), PLATE, Align.RIGHT)

    def _paint_chips(self, canvas: Canvas, left: int, y: int) -> None:
        canvas.centre(tokens.chip(PLATE), left + 14, y)
        canvas.write(self.chips, (left + 36, y), 38, PAPER, PLATE)


@dataclass(frozen=True, slots=True)
class Podium:
    finishers: tuple[Finisher, ...]

    def paint(self) -> Canvas:
        centres = _STEP_CENTRES[min(len(self.finishers), 3)]
        rows = len(self.finishers) - len(centres)
        canvas = tokens.felt(_FLOOR + 52 + rows * _ROW_HEIGHT)
        canvas.paste(tokens.confetti(), 0, 0)
        names = name_tags([finisher.name for finisher in self.finishers], 40, _STEP_WIDTH - 8)
        for order, (finisher, name) in enumerate(zip(self.finishers, names, strict=True)):
            if order < len(centres):
                finisher.paint_step(canvas, name, centres[order])
            else:
                finisher.paint_row(canvas, name, _FLOOR + 65 + (order - 3) * _ROW_HEIGHT)
        canvas.framed((20, _FLOOR, WIDTH - 20, _FLOOR + 22), 8, WOOD, LIGHT_WOOD, 3)
        return canvas


def podium_picture(places: Sequence[PodiumPlace], say: Localizer) -> Picture:
    finishers, alt = [], [say("picture-podium")]
    for each in sorted(places, key=lambda each: (each.place, each.seat)):
        name, net = Name.of(each.seat, say), amounts.signed(each.net, say)
        note = say("picture-left") if each.left else ""
        chips = amounts.short(each.chips, say)
        finishers.append(Finisher(name, each.place, chips, net, note, each.has_medal))
        place = say("picture-place", place=each.place)
        alt.append(name.describe([place, say("picture-chips", chips=each.chips), net, note]))
    return Picture(Podium(tuple(finishers)), alt_text(alt))
