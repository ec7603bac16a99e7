"""Winnings or a rating over time, as a line above or below where it began."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from itertools import count, groupby

from babel.dates import format_date

from bot.locales.localizer import Localizer
from bot.pictures import amounts, lettering
from bot.pictures.canvas import WIDTH, Align, Canvas, Sprite
from bot.pictures.palette import (
    CORAL,
    GAIN_WASH,
    LOSS_WASH,
    MINT,
    MIST,
    PAPER,
    PLATE,
    SLATE,
    Colour,
)
from bot.pictures.pen import Pen
from bot.pictures.picture import Picture, alt_text

_HEIGHT = 480
_TOP, _BOTTOM, _RIGHT = 112, 400, WIDTH - 40
_BLEED = 12  # room round the plot for the line's width and its last dot
_COLUMN = 8  # points closer than this are thinned


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    total: str
    points: tuple[tuple[float, int], ...]
    ticks: tuple[tuple[int, str], ...]
    dates: tuple[str, ...]  # the first and the last, or the only one
    is_slow = True  # its line cannot be pasted together from sprites

    def paint(self) -> Canvas:
        canvas = Canvas.blank(_HEIGHT, PLATE)
        ink = amounts.ink_for(self.total)
        taken = canvas.write(self.total, (_RIGHT, 50), 52, ink, PLATE, Align.RIGHT)
        canvas.write(self.title, (32, 50), 38, PAPER, PLATE, room=_RIGHT - taken - 52)
        left = 52 + max(lettering.width(label, 32, False) for _, label in self.ticks)
        for amount, label in self.ticks:
            y = round(self._y(amount))
            canvas.write(label, (left - 20, y), 32, MIST, PLATE, Align.RIGHT, bold=False)
        canvas.paste(self._plot(left, ink), left - _BLEED, _TOP - _BLEED)
        ends = [(left, Align.LEFT), (_RIGHT, Align.RIGHT)]
        spots = ends if len(self.dates) == 2 else [((left + _RIGHT) // 2, Align.CENTRE)]
        for date, (x, align) in zip(self.dates, spots, strict=True):
            canvas.write(date, (x, _BOTTOM + 42), 32, MIST, PLATE, align, bold=False)
        return canvas

    def _y(self, amount: int) -> float:
        least, most = self.ticks[0][0], self.ticks[-1][0]
        return _BOTTOM - (amount - least) / (most - least) * (_BOTTOM - _TOP)

    def _plot(self, left: int, ink: Colour) -> Sprite:
        sheet = Pen.on_sheet(_RIGHT - left + 2 * _BLEED, _BOTTOM - _TOP + 2 * _BLEED)
        pen = sheet.at(_BLEED - left, _BLEED - _TOP)
        line, zero = self._line(left), self._y(0)
        stretches = _either_side(line, zero)
        for stretch, gain in stretches:
            feet = [complex(stretch[-1].real, zero), complex(stretch[0].real, zero)]
            pen.polygon(stretch + feet, GAIN_WASH if gain else LOSS_WASH, None)
        for amount, _ in self.ticks:
            y = round(self._y(amount))
            pen.box((left, y - 1, _RIGHT, y + 1), 0, SLATE if amount else MIST)
        for stretch, gain in stretches:
            pen.polyline(stretch, MINT if gain else CORAL, 5)
        if line:
            pen.disc(line[-1].real, line[-1].imag, 10, ink)
        return Sprite.drawn_by(sheet, PLATE)

    def _line(self, left: int) -> list[complex]:
        """From zero through every point, keeping the extremes and the last of a crowded column."""
        if not self.points:
            return []
        start, span = self.points[0][0], self.points[-1][0] - self.points[0][0]
        line = [complex(left, self._y(0))]
        for order, (time, amount) in enumerate(self.points, 1):
            share = (time - start) / span if span else order / len(self.points)
            line.append(complex(left + share * (_RIGHT - left), self._y(amount)))
        thinned = []
        for _, crowd in groupby(line, lambda point: point.real // _COLUMN):
            column = list(crowd)
            heights = [point.imag for point in column]
            kept = {0, heights.index(min(heights)), heights.index(max(heights)), len(column) - 1}
            thinned += [column[position] for position in sorted(kept)]
        return thinned


def _either_side(line: list[complex], zero: float) -> list[tuple[list[complex], bool]]:
    """The line cut where it crosses zero, with whether each stretch is a gain."""
    stretches = [(line[:1], True)] if line else []
    for point in line[1:]:
        stretch, gain = stretches[-1]
        last = stretch[-1]
        if point.imag == zero or (point.imag < zero) == gain:
            stretch.append(point)
        else:
            crossing = last + (point - last) * (zero - last.imag) / (point.imag - last.imag)
            stretch.append(crossing)
            stretches.append(([crossing, point], not gain))
    return stretches


def _ticks(least: int, most: int) -> range:
    """Round amounts that span these, at most five steps apart."""
    steps = (factor * 10**power for power in count() for factor in (1, 2, 5))
    step = next(step for step in steps if math.ceil(most / step) - least // step <= 5)
    return range(least // step * step, most + step, step)


def chart_picture(
    points: Sequence[tuple[float, int]],
    say: Localizer,
    zone: tzinfo = UTC,
    start: int = 0,
    title_key: str = "picture-chart",
) -> Picture:
    """`points` are Unix times and the figure by then, which has a sign if it starts at 0."""

    def figure(gain: int) -> str:
        return say("number", n=start + gain) if start else amounts.signed(gain, say)

    def day(time: float) -> str:
        return format_date(datetime.fromtimestamp(time, zone), "medium", say.locale)

    ordered = tuple(sorted(((at, n - start) for at, n in points), key=lambda point: point[0]))
    totals = [amount for _, amount in ordered] or [0]
    least, most = min(totals), max(totals)
    scale = _ticks(min(least, 0), max(most, 0)) if least or most else (-10, 0, 10)
    ticks = tuple((tick, figure(tick) if tick or start else "0") for tick in scale)
    title, total = say(title_key), figure(totals[-1])
    if ordered:
        first, last = day(ordered[0][0]), day(ordered[-1][0])
        dates = tuple(dict.fromkeys((first, last)))
        summary = say(
            "picture-chart-summary",
            dates=" – ".join(dates),
            total=total,
            most=figure(most),
            least=figure(least),
        )
    else:
        summary = say("picture-chart-empty")
        dates = (summary,)
    return Picture(Chart(title, total, ordered, ticks, dates), alt_text([title, summary]))
