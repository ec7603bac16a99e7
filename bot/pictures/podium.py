"""How a game ended: three players on the steps, and the rest listed below."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales.text import Signed
from bot.locales.voice import Voice
from bot.pictures.art import tokens
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.names import Name, NameTag, name_tags
from bot.pictures.palette import (
    BRONZE,
    CORAL,
    FELT,
    GOLD,
    LIGHT_WOOD,
    MINT,
    MIST,
    PAPER,
    PLATE,
    SILVER,
    WOOD,
    Colour,
)
from bot.pictures.picture import Picture, alt_text

_FLOOR = 440
_STEP_WIDTH = 276
_ROW_HEIGHT = 70
_METALS = {1: GOLD, 2: SILVER, 3: BRONZE}
_STEP_HEIGHTS = {1: 280, 2: 230, 3: 190}
_STEP_CENTRES = {1: (450,), 2: (308, 592), 3: (450, 166, 734)}  # best first


@dataclass(frozen=True, slots=True)
class PodiumPlace:
    seat: int
    place: int  # from 1; may be shared
    chips: int
    net: int
    left: bool = False


@dataclass(frozen=True, slots=True)
class Finisher:
    name: Name
    place: int
    chips: str
    net: str
    note: str

    @property
    def metal(self) -> Colour:
        return _METALS.get(self.place, MIST)

    @property
    def net_ink(self) -> Colour:
        return {"+": MINT, "−": CORAL}.get(self.net[0], MIST)

    def paint_step(self, canvas: Canvas, name: NameTag, x: int) -> None:
        top = _FLOOR - _STEP_HEIGHTS.get(self.place, _STEP_HEIGHTS[3])
        left, right = x - _STEP_WIDTH // 2, x + _STEP_WIDTH // 2
        canvas.panel((left, top, right, _FLOOR + 12), 14, PLATE)
        canvas.panel((left, top, right, top + 12), 6, self.metal)
        name.paint(canvas, (x, top - 32), PAPER, FELT, Align.CENTRE)
        if self.place == 1:
            canvas.centre(tokens.crown(88), x, top - 96)
        if self.note:
            canvas.write(self.note, (x, top - 76), 32, PAPER, FELT, Align.CENTRE, bold=False)
        canvas.centre(tokens.medal(self.place, self.metal, 76), x, (top + _FLOOR - 80) // 2)
        for text, y, size, ink in ((self.chips, 68, 34, PAPER), (self.net, 27, 36, self.net_ink)):
            at = x, _FLOOR - y
            canvas.write(text, at, size, ink, PLATE, Align.CENTRE, room=_STEP_WIDTH - 16)

    def paint_row(self, canvas: Canvas, name: NameTag, y: int) -> None:
        canvas.panel((28, y - 31, WIDTH - 28, y + 31), 14, PLATE)
        canvas.centre(tokens.medal(self.place, self.metal, 50), 64, y)
        name.paint(canvas, (104, y), MIST if self.note else PAPER, PLATE, Align.LEFT)
        canvas.write(self.note, (384, y), 32, MIST, PLATE, room=100, bold=False)
        canvas.write(self.chips, (704, y), 34, PAPER, PLATE, Align.RIGHT, room=214)
        canvas.write(self.net, (852, y), 36, self.net_ink, PLATE, Align.RIGHT, room=138)


@dataclass(frozen=True, slots=True)
class Podium:
    finishers: tuple[Finisher, ...]

    def paint(self) -> Canvas:
        centres = _STEP_CENTRES[min(len(self.finishers), 3)]
        rows = len(self.finishers) - len(centres)
        canvas = tokens.felt(_FLOOR + 52 + rows * _ROW_HEIGHT)
        names = name_tags([finisher.name for finisher in self.finishers], 40, _STEP_WIDTH - 8)
        for order, (finisher, name) in enumerate(zip(self.finishers, names, strict=True)):
            if order < len(centres):
                finisher.paint_step(canvas, name, centres[order])
            else:
                finisher.paint_row(canvas, name, _FLOOR + 65 + (order - 3) * _ROW_HEIGHT)
        canvas.framed((20, _FLOOR, WIDTH - 20, _FLOOR + 22), 8, WOOD, LIGHT_WOOD, 3)
        return canvas


def podium_picture(places: Sequence[PodiumPlace], voice: Voice) -> Picture:
    finishers = tuple(
        Finisher(
            Name.of(place.seat, voice),
            place.place,
            voice("picture-chips", chips=place.chips),
            str(voice.phrase(Signed(place.net))),
            voice("picture-left") if place.left else "",
        )
        for place in sorted(places, key=lambda place: (place.place, place.seat))
    )
    lines = [
        f"{each.place}. {each.name.given}: {', '.join(filter(None, (each.chips, each.net, each.note)))}"
        for each in finishers
    ]
    return Picture(Podium(finishers), alt_text([voice("picture-podium"), *lines]))
