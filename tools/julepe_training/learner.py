"""A small network that learns what moves are worth, and above all the gaps between them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bot.games.julepe.expert.network import ONE, Weights
from tools.julepe_training.masks import Array

_BATCH = 2048  # decisions
_LEVEL = 0.15  # how much the mean worth of a decision's moves counts, beside the gaps
_CLOSE = 0.3  # pots behind the best move; beyond that, a move's exact worth matters less and less
_LEAST_WEIGHT = 0.1
_MOMENTUM = 0.95
_DECAY = 0.02


@dataclass
class Lesson:
    """The moves of some decisions, side by side, and what each came to on the same deal."""

    features: Array  # a column for each move
    results: Array
    sizes: Array  # how many moves each decision has


class Learner:
    def __init__(self, widths: list[int], rng: np.random.Generator) -> None:
        shapes = list(pairwise([*widths, 1]))
        self.weights: list[Array] = [
            rng.normal(0, i**-0.5, (i, o)).astype(np.float32) for i, o in shapes
        ]
        self.weights[-1] *= 0.1
        self.biases: list[Array] = [np.zeros(outputs, np.float32) for _, outputs in shapes]
        self.mean, self.scale = np.zeros(widths[0], np.float32), np.ones(widths[0], np.float32)
        self._speeds = [np.zeros_like(array) for array in (*self.weights, *self.biases)]
        self._squares = [np.ones_like(array) * 1e-3 for array in self._speeds]
        self._rng = rng

    @classmethod
    def of(cls, stored: Weights, rng: np.random.Generator) -> "Learner":
        layers = [np.array(rows, np.float32) / ONE for rows in stored]
        learner = cls([len(layer) - 1 for layer in layers], rng)
        learner.weights = [layer[:-1] for layer in layers]
        learner.biases = [layer[-1] for layer in layers]
        return learner

    def in_whole_numbers(self) -> Weights:
        return [(np.vstack(layer) * ONE).round().astype(int).tolist() for layer in self.layers()]

    def standardize(self, lessons: list[Lesson]) -> None:
        features = np.hstack([lesson.features for lesson in lessons])
        self.mean = features.mean(1, dtype=np.float32)
        self.scale = 1 / np.maximum(features.std(1, dtype=np.float32), 0.6)

    def layers(self) -> list[tuple[Array, Array]]:
        """Weights and biases, for features as they come."""
        first = self.weights[0] * self.scale[:, None]
        layers = list(zip(self.weights, self.biases, strict=True))
        return [(first, self.biases[0] - self.mean @ first), *layers[1:]]

    def __call__(self, features: Array) -> Array:
        layers, starts = self.layers(), range(0, max(features.shape[1], 1), _BATCH)
        parts = (features[:, start : start + _BATCH].T.astype(np.float32) for start in starts)
        return np.concatenate([_forward(layers, part)[-1][:, 0] for part in parts])

    def study(self, lessons: list[Lesson], rate: float) -> None:
        features = np.ascontiguousarray(np.hstack([lesson.features for lesson in lessons]).T)
        results = np.concatenate([lesson.results for lesson in lessons]).astype(np.float32)
        sizes = np.concatenate([lesson.sizes for lesson in lessons])
        starts, order = sizes.cumsum() - sizes, self._rng.permutation(len(sizes))
        for batch in np.array_split(order, max(len(order) // _BATCH, 1)):
            counts = sizes[batch]
            firsts = counts.cumsum() - counts
            rows = np.repeat(starts[batch] - firsts, counts) + np.arange(counts.sum())
            inputs = (features[rows] - self.mean) * self.scale
            outputs = _forward(list(zip(self.weights, self.biases, strict=True)), inputs)
            slopes = _slopes(outputs[-1][:, 0], results[rows], counts)
            self._step(outputs, slopes.astype(np.float32)[:, None], rate)

    def _step(self, outputs: list[Array], slopes: Array, rate: float) -> None:
        depth = len(self.weights)
        for layer in reversed(range(depth)):
            of_weights, of_biases = outputs[layer].T @ slopes, slopes.sum(0)
            if layer:
                slopes = (slopes @ self.weights[layer].T) * (outputs[layer] > 0)
            self.weights[layer] *= 1 - rate * _DECAY
            self.weights[layer] -= rate * self._direction(layer, of_weights)
            self.biases[layer] -= rate * self._direction(depth + layer, of_biases)

    def _direction(self, index: int, slopes: Array) -> Array:
        """Muon for the hidden layers' weights, and Adam for the rest."""
        speed, square = self._speeds[index], self._squares[index]
        speed += (1 - _MOMENTUM) * (slopes - speed)
        if slopes.ndim == 2 and slopes.shape[1] > 1:
            return _orthogonal(speed + (1 - _MOMENTUM) * (slopes - speed))
        square += 0.01 * (slopes**2 - square)
        return np.asarray(0.1 * speed / (np.sqrt(square) + 1e-8))


def _slopes(worth: Array, results: Array, counts: Array) -> Array:
    """The gradient of a weighted squared error, for decisions of `counts` moves each."""
    firsts, misses = counts.cumsum() - counts, worth - results
    behind = np.repeat(np.maximum.reduceat(worth, firsts), counts) - worth
    weights = _LEAST_WEIGHT + (1 - _LEAST_WEIGHT) * np.exp(-behind / _CLOSE)
    # The luck of a deal is mostly common to its moves, and says nothing about the choice.
    common = np.add.reduceat(weights * misses, firsts) / np.add.reduceat(weights, firsts)
    return np.asarray(weights * (misses - (1 - _LEVEL) * np.repeat(common, counts)) / len(worth))


def _forward(layers: list[tuple[Array, Array]], inputs: Array) -> list[Array]:
    outputs = [inputs]
    for weights, biases in layers:
        outputs.append(sums := outputs[-1] @ weights)
        sums += biases
        if len(outputs) <= len(layers):
            np.maximum(sums, 0, out=sums)
    return outputs


def _orthogonal(matrix: Array) -> Array:
    """Newton-Schulz steps, which bring every singular value near to 1."""
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * square @ square - 4.775 * square)
    return np.asarray(matrix)
