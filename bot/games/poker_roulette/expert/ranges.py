"""Ranges: how likely a player is to hold a hand in each band of strength, weakest first."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.games.poker_roulette.dealing import FILL
from bot.games.poker_roulette.expert.odds_table import FILLED, FLOORS, RIVALS
from bot.games.poker_roulette.ranking import Category, HandRank
from bot.games.poker_roulette.state import View

Range = Sequence[float]
BANDS = range(len(FLOORS))


def band_of(rank: HandRank) -> int:
    return bisect_right(FLOORS, rank) - 1


LOWEST_FLUSH = band_of(HandRank.of(Category.FLUSH, [0] * 5))


class Styles(NamedTuple):
    """One range for each way that a player might be playing."""

    sound: Range  # as the expert does
    plain: Range  # bets and calls with a flush or better, whatever the price
    wild: Range  # without regard to the cards

    def merged(self) -> Range:
        return [sum(band) for band in zip(*self, strict=True)]


def dealt_ranges(view: View, own_jokers: int | None) -> dict[int, Range]:
    """Each seat's range before any betting. A joker in one's own hand weakens all the others."""
    seats = view.betting.order
    filled = {draw.seat for draw in view.seen_draws if draw.kind == FILL}
    return {
        seat: scaled(
            FILLED
            if seat in filled
            else RIVALS[len(seats), None if seat == view.seat else own_jokers]
        )
        for seat in seats
    }


def scaled(weights: Range, total: float = 1.0) -> Range:
    factor = total / sum(weights)
    return [weight * factor for weight in weights]


def times(first: Range, second: Range) -> Range:
    return [a * b for a, b in zip(first, second, strict=True)]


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
