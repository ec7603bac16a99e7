"""Networks as the trainers hold them, and as `bot.games.network` reads them."""

import struct
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bot.games.network import WEIGHT_BITS, read_layers

# For each layer, a row of weights for each input and then a row of biases.
Layers = Sequence[np.ndarray]
_LARGEST = 32_000 / (1 << WEIGHT_BITS)


def to_bytes(layers: Layers) -> bytes:
    data, layers = b"", [layer.copy() for layer in layers]
    # A ReLU passes a factor on, so a unit with too large a weight can leave it to the next layer.
    for layer, following in pairwise(layers):
        factors = np.maximum(np.abs(layer).max(0) / _LARGEST, 1)
        layer /= factors
        following[:-1] *= factors[:, None]
    for layer in layers:
        whole = np.rint(layer * (1 << WEIGHT_BITS)).astype(int)
        rows, outputs = whole.shape
        # Packing refuses a weight that does not fit.
        data += struct.pack(f"<{2 + whole.size}h", rows - 1, outputs, *whole.ravel())
    return data


def from_bytes(data: bytes) -> Layers:
    return [np.array(layer, np.float32) / (1 << WEIGHT_BITS) for layer in read_layers(data)]


def run(layers: Layers, features: np.ndarray) -> np.ndarray:
    """The outputs for each row of features."""
    for layer in layers[:-1]:
        features = np.maximum(features @ layer[:-1] + layer[-1], 0)
    return features @ layers[-1][:-1] + layers[-1][-1]
