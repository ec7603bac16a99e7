"""Shares hidden cards out among hands, each way in proportion to its weight."""

import random
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from bot.games.julepe.expert.bits import EVERY_CARD, bits_of
from bot.games.julepe.expert.shapes import KINDS, Shape, shape_of


@dataclass(frozen=True, slots=True)
class Filling:
    """One way to fill a hand: so many cards of each kind, all of them from `among`."""

    counts: tuple[int, ...]
    weight: float
    among: int = EVERY_CARD


# Running weights, and each filling with the good cards that it leaves for the later hands.
_Odds = tuple[list[float], list[tuple[Filling, Shape]]]


class Sharer:
    """A filling's weight counts in all that can follow it, so no deal has to be thrown away."""

    def __init__(
        self, cards: int, hands: Sequence[Sequence[Filling]], leftover: Callable[[Shape], float]
    ) -> None:
        self._by_kind = [bits_of(cards & kind) for kind in KINDS]
        self._shape = shape_of(cards)
        self._hands, self._leftover = hands, leftover
        self._odds: dict[tuple[int, Shape], _Odds] = {}

    def share(self, rng: random.Random) -> tuple[list[list[int]], list[int]] | None:
        """The hands and the leftover; None if the cards that one needed went to another."""
        piles = [cards.copy() for cards in self._by_kind]
        left, hands = self._shape, []
        for index in range(len(self._hands)):
            totals, fillings = self._odds_for(index, left)
            if not totals:
                return None
            filling, left = fillings[bisect(totals, rng.random() * totals[-1], hi=len(totals) - 1)]
            if (cards := _take(piles, filling, rng)) is None:
                return None
            hands.append(cards)
        return hands, [card for pile in piles for card in pile]

    def _odds_for(self, index: int, left: Shape) -> _Odds:
        if (index, left) not in self._odds:
            weights, fillings = [], []
            for filling in self._hands[index]:
                top, trumps, aces, _ = filling.counts
                after = (left[0] - top, left[1] - trumps, left[2] - aces)
                if min(after) >= 0 and (later := self._weight_from(index + 1, after)):
                    weights.append(filling.weight * later)
                    fillings.append((filling, after))
            self._odds[index, left] = list(accumulate(weights)), fillings
        return self._odds[index, left]

    def _weight_from(self, index: int, left: Shape) -> float:
        if index == len(self._hands):
            return self._leftover(left)
        totals, _ = self._odds_for(index, left)
        return totals[-1] if totals else 0


def mixed(cards: list[int], rng: random.Random) -> list[int]:
    """A shuffled copy, in about half the time that `rng.shuffle` takes."""
    return sorted(cards, key=partial(next, iter(rng.random, None)))


def _take(piles: list[list[int]], filling: Filling, rng: random.Random) -> list[int] | None:
    taken: list[int] = []
    among, chance = filling.among, rng.random
    for pile, count in zip(piles, filling.counts, strict=True):
        if not count:
            continue
        choices = pile if among == EVERY_CARD else [card for card in pile if card & among]
        if (size := len(choices)) < count:
            return None
        for left in range(size, size - count, -1):
            taken.append(card := choices.pop(int(chance() * left)))
            if choices is not pile:
                pile.remove(card)
    return taken
