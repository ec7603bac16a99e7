"""Vector drawing, supersampled for smooth edges. Too slow for every picture: cache the result."""

import cmath
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.pictures import lettering
from bot.pictures.palette import INK, Colour
from bot.pictures.scale import pixels, units

_OVERSAMPLING = 3
_CURVE_STEPS = 10


@cache
def _trace(path: str) -> tuple[complex, ...]:
    """The points along an SVG path of absolute `M`, `L`, `Q` and `C` commands."""
    points: list[complex] = []
    for command, numbers in re.findall(r"([MLQC])([^MLQC]+)", path):
        given = [complex(*map(float, pair.split(","))) for pair in numbers.split()]
        if command in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [_bezier(controls, (n + 1) / _CURVE_STEPS) for n in range(_CURVE_STEPS)]
    return tuple(points)


def _bezier(controls: list[complex], t: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in pairwise(controls)]
    return controls[0]


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws in its own coordinates. Points are complex numbers, so one product turns and scales."""

    sheet: Image.Image
    origin: complex
    unit: complex
    weight: float = 1.0  # of outlines

    @classmethod
    def on_sheet(cls, width: int, height: int, scale: float = 1) -> "Pen":
        size = pixels(width) * _OVERSAMPLING, pixels(height) * _OVERSAMPLING
        return cls(Image.new("RGBA", size), 0j, scale * size[0] / width)

    def finish(self) -> Image.Image:
        return self.sheet.reduce(_OVERSAMPLING)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Pen":
        """A pen whose origin is here, turned clockwise by `turn` degrees."""
        origin = self.origin + complex(x, y) * self.unit
        return replace(self, origin=origin, unit=self.unit * cmath.rect(scale, math.radians(turn)))

    def weighted(self, weight: float) -> "Pen":
        return replace(self, weight=weight)

    def shape(self, path: str, fill: Colour, edge: Colour | None = INK) -> None:
        self.polygon(_trace(path), fill, edge)

    def symmetric(self, half: str, fill: Colour, edge: Colour | None = INK) -> None:
        """A shape made of a path and its mirror image in the vertical axis."""
        points = _trace(half)
        self.polygon([*points, *(-point.conjugate() for point in reversed(points))], fill, edge)

    def polygon(self, points: Sequence[complex], fill: Colour, edge: Colour | None = INK) -> None:
        ImageDraw.Draw(self.sheet).polygon([self._pixel(point) for point in points], fill)
        if edge:
            self.polyline([*points, points[0]], edge, self.weight)

    def line(self, path: str, colour: Colour = INK, width: float | None = None) -> None:
        self.polyline(_trace(path), colour, width or self.weight)

    def polyline(self, points: Sequence[complex], colour: Colour, width: float) -> None:
        draw = ImageDraw.Draw(self.sheet)
        path = [self._pixel(point) for point in points]
        thickness = max(1, round(width * abs(self.unit)))
        draw.line(path, colour, thickness)
        for pixel in path:
            draw.circle(pixel, (thickness - 1) / 2, colour)

    def disc(
        self, x: float, y: float, radius: float, fill: Colour, edge: Colour | None = None
    ) -> None:
        if edge:
            self.disc(x, y, radius + self.weight / 2, edge)
            radius -= self.weight / 2
        centre = self._pixel(complex(x, y))
        ImageDraw.Draw(self.sheet).circle(centre, radius * abs(self.unit), fill)

    def star(self, rays: int, outer: float, inner: float, fill: Colour) -> None:
        corners = [
            cmath.rect(inner if n % 2 else outer, math.pi * (n / rays - 0.5))
            for n in range(2 * rays)
        ]
        self.polygon(corners, fill, None)

    def box(self, corners: tuple[float, float, float, float], radius: float, fill: Colour) -> None:
        """An upright rectangle: left, top, right, bottom."""
        left, top = map(round, self._pixel(complex(*corners[:2])))
        right, bottom = map(round, self._pixel(complex(*corners[2:])))
        ImageDraw.Draw(self.sheet).rounded_rectangle(
            (left, top, right - 1, bottom - 1), round(radius * abs(self.unit)), fill
        )

    def figures(self, text: str, height: float, widest: float, colour: Colour) -> None:
        """Capitals or digits centred on the origin, squeezed if wider than `widest`."""
        scale = abs(self.unit)
        cover, top = lettering.render(text, units(160), bold=True)
        zoom = height * scale / (160 * lettering.CAP_HEIGHT)
        size = round(min(cover.width * zoom, widest * scale)), round(cover.height * zoom)
        x, y = self._pixel(complex(0, height / 2))
        corner = round(x - size[0] / 2), round(y + top * zoom)
        self.sheet.paste(colour, corner, cover.resize(size))

    def _pixel(self, point: complex) -> tuple[float, float]:
        pixel = self.origin + point * self.unit
        return pixel.real, pixel.imag
