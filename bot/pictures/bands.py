"""A picture that is a stack of bands, each of which paints itself."""

from abc import ABC, abstractmethod
from typing import Protocol

from bot.pictures.canvas import Canvas


class Band(Protocol):
    """As wide as the picture."""

    def paint(self) -> Canvas: ...


class Banded(ABC):
    __slots__ = ()

    @abstractmethod
    def bands(self) -> tuple[Band, ...]:
        """From top to bottom."""

    def paint(self) -> Canvas:
        return Canvas.stacked([band.paint() for band in self.bands()])
