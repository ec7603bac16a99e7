"""Runs a trained network in whole numbers, so that every machine gets the very same figures."""

import json
import operator
import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import compress

FRACTION_BITS = 12
ONE = 1 << FRACTION_BITS
_LANE_BITS = 64
_ZERO = 1 << _LANE_BITS - 1  # added to every lane, so that none borrows from the next

# For each layer, a row of weights for each input and then a row of biases, all times `ONE`.
Weights = Sequence[Sequence[Sequence[int]]]


class _Layer:
    """A row is packed into one long integer, so one product does the work of a hundred."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        *weights, biases = rows
        self._rows = [_packed(row) for row in weights]
        self._start = _packed([bias * ONE + _ZERO for bias in biases])
        self._lanes = struct.Struct(f"<{len(biases)}Q")

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        if len(inputs) != len(self._rows):
            raise ValueError("the network was trained on other features")
        # Most inputs are zero, and adding a zero would copy the whole sum.
        products = map(operator.mul, filter(None, inputs), compress(self._rows, inputs))
        total = sum(products, self._start)
        lanes = self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))
        return [lane - _ZERO >> FRACTION_BITS for lane in lanes]


class Network:
    def __init__(self, weights: Weights) -> None:
        self._first, *self._later = map(_Layer, weights)

    def __call__(self, features: Sequence[int]) -> float:
        sums = self._first([feature * ONE for feature in features])
        for layer in self._later:
            sums = layer([value if value > 0 else 0 for value in sums])
        return sums[0] / ONE


def stored_weights(name: str) -> Weights:
    """Written by `python -m tools.julepe_training.train`."""
    text = files("bot.games.julepe.expert").joinpath(f"{name}.json").read_text("ascii")
    return list(json.loads(text))


@cache
def trained(name: str) -> Network:
    return Network(stored_weights(name))


def _packed(row: Sequence[int]) -> int:
    return sum(value << _LANE_BITS * lane for lane, value in enumerate(row))
