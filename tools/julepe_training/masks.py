"""The expert's sets of cards, an array of them at a time."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.games.julepe.expert.bits import BEATERS_OF, EQUALS_OF, EVERY_CARD, SUIT_OF, bits_of
from bot.games.julepe.expert.features import Arithmetic, Number

Array = NDArray[Any]
_Batch = TypeVar("_Batch", bound=Any)

CARDS = np.array(bits_of(EVERY_CARD))
_EXPONENT = 0x7FF << 52


class _ByCard:
    def __init__(self, table: dict[int, int]) -> None:
        self._table = np.zeros(64, np.int64)
        self._table[: len(CARDS)] = [table[card] for card in bits_of(EVERY_CARD)]

    def __call__(self, cards: Array) -> Array:
        found: Array = self._table.take(np.bitwise_count((cards - 1) & EVERY_CARD))
        return found


suit_of, beaters_of, equals_of = map(_ByCard, (SUIT_OF, BEATERS_OF, EQUALS_OF))


def count(masks: Array) -> Array:
    return np.bitwise_count(masks).view(np.int8)


def lowest(masks: Array) -> Array:
    return masks & -masks


def highest(masks: Array) -> Array:
    """A float with its fraction cleared is the highest bit."""
    return (masks.astype(np.float64).view(np.int64) & _EXPONENT).view(np.float64).astype(np.int64)


def either(first: Array, second: Array) -> Array:
    return np.where(first != 0, first, second)


ARRAYS = Arithmetic(count, highest, suit_of)


def rows_of(batch: _Batch, rows: Array) -> _Batch:
    """A copy of some hands of a dataclass of arrays, whose last axis is the hand."""
    arrays = {field.name: getattr(batch, field.name).take(rows, -1) for field in fields(batch)}
    return replace(batch, **arrays)


def stacked(features: Sequence[Number]) -> Array:
    """A row for each feature."""
    table = np.empty((len(features), len(features[0])), np.int8)
    for row, feature in zip(table, features, strict=True):
        row[:] = feature
    return table
