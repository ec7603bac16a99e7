"""A picture of a game is a stack of bands, and a move changes few of them.

Equal bands are painted and compressed once, for as long as any picture holds one.
"""

from abc import ABC, abstractmethod
from hashlib import blake2b
from typing import Protocol
from weakref import WeakValueDictionary

import msgspec

from bot.pictures.canvas import Canvas
from bot.pictures.png import PackedRows

_describe = msgspec.msgpack.Encoder(enc_hook=repr).encode


class Band(Protocol):
    """A frozen dataclass of all that it shows, as wide as the picture."""

    def paint(self) -> Canvas: ...


class Banded(ABC):
    __slots__ = ()

    @abstractmethod
    def bands(self) -> tuple[Band, ...]:
        """From top to bottom."""

    def paint(self) -> Canvas:
        return Canvas.stacked([band.paint() for band in self.bands()])


class HeldBand:
    __slots__ = ("__weakref__", "_band", "_rows", "digest")

    def __init__(self, band: Band) -> None:
        self._band = band
        self._rows: PackedRows | None = None
        self.digest = blake2b(_describe((type(band).__name__, band)), digest_size=16).digest()

    @property
    def rows(self) -> PackedRows:
        if self._rows is None:
            self._rows = self._band.paint().packed()
        return self._rows


_held: WeakValueDictionary[Band, HeldBand] = WeakValueDictionary()


def hold(band: Band) -> HeldBand:
    if (held := _held.get(band)) is None:
        held = _held[band] = HeldBand(band)
    return held
