"""Ranges: how likely a player is to hold a hand in each band of strength, weakest first."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from bot.games.poker_roulette.expert.odds_table import FILLED, FLOORS, RIVALS
from bot.games.poker_roulette.ranking import Category, HandRank

Range = Sequence[float]
BANDS = range(len(FLOORS))


def band_of(rank: HandRank) -> int:
    return bisect_right(FLOORS, rank) - 1


def from_band(floor: int) -> Range:
    return [float(band >= floor) for band in BANDS]


FLUSH_OR_BETTER = from_band(band_of(HandRank.of(Category.FLUSH, [0] * 5)))
ACE_KING_FLUSH_OR_BETTER = from_band(band_of(HandRank.of(Category.FLUSH, [12, 11, 7, 0, 0])))


class Styles(NamedTuple):
    """One range for each way that a player might be playing."""

    sound: Range  # as the expert does
    plain: Range  # bets and calls with a flush or better, whatever the price
    wild: Range  # without regard to the cards

    def merged(self) -> Range:
        return list(map(sum, zip(*self, strict=True)))


@cache
def dealt_range(players: int, filled: bool, own_jokers: int | None = None) -> Range:
    """A player's range before any betting. A joker in one's own hand weakens all the others."""
    return scaled(FILLED if filled else RIVALS[players, own_jokers])


def scaled(weights: Range, total: float = 1.0) -> Range:
    factor = total / sum(weights)
    return [weight * factor for weight in weights]


def times(first: Range, second: Range) -> Range:
    return list(map(mul, first, second))


def beaten(weights: Range) -> Range:
    """How much of a range a hand of each band beats. It beats half of its own band."""
    return [upto - own / 2 for upto, own in zip(accumulate(weights), weights, strict=True)]


def weakest(weights: Range, amount: float) -> Range:
    """The share of each band that lies within the weakest `amount` of a range."""
    return [
        min(1.0, max(0.0, (amount - upto) / own + 1)) if own else float(upto < amount)
        for upto, own in zip(accumulate(weights), weights, strict=True)
    ]


def strongest(weights: Range, amount: float) -> Range:
    return weakest(weights[::-1], amount)[::-1]
