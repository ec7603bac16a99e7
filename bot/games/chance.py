"""Shuffles that anyone can check for ever. docs/shuffles.md is the specification."""

import hashlib
import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
_WORDS = 1 << 64


def _sha256(*parts: object) -> str:
    return hashlib.sha256(":".join(map(str, parts)).encode("ascii")).hexdigest()


def _words(seed: str, stream: str) -> Iterator[int]:
    return (int(_sha256(seed, stream, counter)[:16], 16) for counter in itertools.count())


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour small results.
    limit = _WORDS - _WORDS % bound
    return next(word for word in words if word < limit) % bound


def shuffled(items: Sequence[T], seed: str, number: int) -> tuple[T, ...]:
    """A hand's shuffle `number` (0 is the deal, then one per reshuffle). Deal from the front."""
    order = list(items)
    words = _words(seed, f"shuffle-{number}")
    for last in range(len(order) - 1, 0, -1):
        other = _below(last + 1, words)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


@dataclass(frozen=True, slots=True)
class Shoe:
    """All of a game's chance: a secret chosen first, and nonces that nobody knew then."""

    secret: str
    nonces: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"Shoe(commitment={self.commitment})"

    @property
    def commitment(self) -> str:
        return hashlib.sha256(bytes.fromhex(self.secret)).hexdigest()

    def hand_seed(self, hand: int, candidate: int = 0) -> str:
        """Where deals are chosen, each hand has a row of candidates. Otherwise it has the first."""
        which = (hand, candidate) if candidate else (hand,)
        return _sha256(self.secret, ",".join(self.nonces), *which)

    def first_dealer(self, seats: int) -> int:
        return _below(seats, _words(self.hand_seed(0), "dealer"))

    def computer_rng(self, hand: int, step: int) -> random.Random:
        """Chance for a computer's decision, from which nothing about the cards can be learnt."""
        return random.Random(int(_sha256(self.hand_seed(hand), "computer", step), 16))
