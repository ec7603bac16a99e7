"""How a card night ended: its champions under the crown, and the next places below."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales.localizer import Localizer
from bot.pictures import amounts, lettering
from bot.pictures.art import tokens
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.names import Name, NameTag, name_tags
from bot.pictures.palette import FELT, GOLD, METALS, MIST, PAPER, PLATE
from bot.pictures.picture import Picture, alt_text

MOST_SHOWN = 6
_TOP = 250
_CHAMPION_HEIGHT, _ROW_HEIGHT = 180, 84


@dataclass(frozen=True, slots=True)
class Honoured:
    name: str
    place: int
    points: str
    prize: int


@dataclass(frozen=True, slots=True)
class _Line:
    name: Name
    place: int
    points: str
    prize: str

    def paint_large(self, canvas: Canvas, name: NameTag, top: int) -> None:
        box = (28, top, WIDTH - 28, top + _CHAMPION_HEIGHT - 14)
        canvas.framed(box, 20, PLATE, GOLD, 5)
        name.paint(canvas, (WIDTH // 2, top + 58), GOLD, PLATE, Align.CENTRE)
        prize = lettering.width(self.prize, 42) + 84 if self.prize else 0
        points = lettering.width(self.points, 42)
        left = (WIDTH - points - prize) // 2
        canvas.write(self.points, (left, top + 124), 42, PAPER, PLATE)
        self._paint_prize(canvas, left + points + 46, top + 124)

    def paint_row(self, canvas: Canvas, name: NameTag, top: int) -> None:
        y = top + 36
        canvas.panel((28, top, WIDTH - 28, top + 72), 14, PLATE)
        canvas.centre(tokens.medal(self.place, METALS[self.place], 56), 70, y)
        name.paint(canvas, (114, y), PAPER, PLATE, Align.LEFT)
        right = 660 if self.prize else 850
        canvas.write(self.points, (right, y), 38, MIST, PLATE, Align.RIGHT, bold=False)
        self._paint_prize(canvas, 696, y)

    def _paint_prize(self, canvas: Canvas, left: int, y: int) -> None:
        if self.prize:
            canvas.centre(tokens.chip(PLATE), left + 14, y)
            canvas.write(self.prize, (left + 38, y), 42, PAPER, PLATE)


@dataclass(frozen=True, slots=True)
class Champions:
    title: str
    lines: tuple[_Line, ...]

    def paint(self) -> Canvas:
        heights = [_CHAMPION_HEIGHT if line.place == 1 else _ROW_HEIGHT for line in self.lines]
        canvas = tokens.felt(_TOP + sum(heights) + 20)
        canvas.paste(tokens.confetti(), 0, 0)
        canvas.centre(tokens.crown(150), WIDTH // 2, 100)
        canvas.write(self.title, (WIDTH // 2, 206), 44, PAPER, FELT, Align.CENTRE)
        names = [line.name for line in self.lines]
        large, small = name_tags(names, 76, WIDTH - 120), name_tags(names, 42, 350)
        top = _TOP
        for index, line in enumerate(self.lines):
            if line.place == 1:
                line.paint_large(canvas, large[index], top)
            else:
                line.paint_row(canvas, small[index], top)
            top += heights[index]
        return canvas


def champion_picture(honoured: Sequence[Honoured], say: Localizer) -> Picture:
    """`honoured` are in the first three places, the best first."""
    title = say("picture-night", count=sum(each.place == 1 for each in honoured))
    lines, alt = [], [title]
    for number, each in enumerate(honoured[:MOST_SHOWN], start=1):
        place = say("picture-place", place=each.place)
        prize = amounts.short(each.prize, say) if each.prize else ""
        lines.append(_Line(Name(each.name, number, place), each.place, each.points, prize))
        won = [say("picture-chips", chips=each.prize)] if each.prize else []
        alt.append(f"{each.name}: {', '.join([place, each.points, *won])}")
    return Picture(Champions(title, tuple(lines)), alt_text(alt))
