"""Runs a trained network in whole numbers, so that every machine gets the very same figures.

A network's file is little-endian 16-bit numbers. Each layer has its counts of inputs and outputs,
a row of weights for each input, and a row of biases. Every layer but the last ends in a ReLU.
"""

import operator
import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import compress

WEIGHT_BITS = 12  # after the binary point, so a weight lies between −8 and 8
_VALUE_BITS = 8  # which leaves a lane room for sums up to 2,048
_LANE_BITS = 32
_ZERO = 1 << _LANE_BITS - 1  # added to every lane, so that none borrows from the next
_HALF = 1 << WEIGHT_BITS - 1  # so that shifting rounds to the nearest


class _Layer:
    """A row is packed into one long integer, so one product does the work of a hundred."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        *weights, biases = rows
        self._lanes = struct.Struct(f"<{len(biases)}I")
        zeros = self._packed([0] * len(biases))
        self._rows = [self._packed(row) - zeros for row in weights]
        self._start = self._packed([(bias << _VALUE_BITS) + _HALF for bias in biases])

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        if len(inputs) != len(self._rows):
            raise ValueError("the network was trained on other features")
        # Most inputs are zero, and adding a zero would copy the whole sum.
        products = map(operator.mul, filter(None, inputs), compress(self._rows, inputs))
        total = sum(products, self._start)
        lanes = self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))
        return [lane - _ZERO >> WEIGHT_BITS for lane in lanes]

    def _packed(self, row: Sequence[int]) -> int:
        return int.from_bytes(self._lanes.pack(*(value + _ZERO for value in row)), "little")


class Network:
    def __init__(self, data: bytes) -> None:
        self._first, *self._later = map(_Layer, read_layers(data))

    def __call__(self, features: Sequence[int]) -> list[float]:
        sums = self._first([feature << _VALUE_BITS for feature in features])
        for layer in self._later:
            sums = layer([value if value > 0 else 0 for value in sums])
        return [value / (1 << _VALUE_BITS) for value in sums]


def read_layers(data: bytes) -> list[list[tuple[int, ...]]]:
    layers = []
    while data:
        inputs, outputs = struct.unpack_from("<2h", data)
        end = 4 + 2 * outputs * (inputs + 1)
        layers.append(list(struct.iter_unpack(f"<{outputs}h", data[4:end])))
        data = data[end:]
    return layers


@cache
def trained(package: str, name: str) -> Network:
    return Network(files(package).joinpath(name).read_bytes())
