"""How a game moves ratings. The mathematics is openskill's; the weights are ours.

A game is rated as a meeting between each two of its members, so that every point is owed to one
opponent, and can be weighed by how often the two have met.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

# With this much luck in a game, one result says little. benchmarks/rating.py measures it.
_MODEL = BradleyTerryFull(beta=20.0, tau=0.0)
START = 1000
_POINTS_PER_MU = 20
_LEAST_SIGMA = 3.0  # so that a veteran's figure still moves, and can follow their play

GAMES_FOR_A_PLACE = 10
OPPONENTS_FOR_A_PLACE = 3
RECENT_DAYS = 30
# After this many recent meetings with one opponent, the next counts for half.
HALVING_MEETINGS = 10
# The most that can be won from or lost to one opponent, net, and one who has no place yet.
MOST_FROM_ONE = 50
MOST_FROM_A_NEWCOMER = 15


@dataclass(frozen=True, slots=True)
class Rating:
    points: float = START
    sigma: float = _MODEL.sigma
    games: int = 0
    opponents: int = 0  # different members met

    @property
    def is_provisional(self) -> bool:
        return self.games < GAMES_FOR_A_PLACE or self.opponents < OPPONENTS_FOR_A_PLACE


@dataclass(frozen=True, slots=True)
class Rivalry:
    """One member's rated games against another, before this one."""

    meetings: int = 0
    recent: int = 0  # within RECENT_DAYS
    points: float = 0  # gained from them, less those lost to them


@dataclass(frozen=True, slots=True)
class Change:
    after: Rating
    by_opponent: dict[int, float]  # points, by the opponent's index in the game


def rate(
    ratings: Sequence[Rating], places: Sequence[int], rivalry: Callable[[int, int], Rivalry]
) -> list[Change]:
    """A change for each member of one game. `rivalry` is given two of their indices."""
    changes = []
    for own, rating in enumerate(ratings):
        rivalries = {other: rivalry(own, other) for other in range(len(ratings)) if other != own}
        points, variance = {}, rating.sigma**2
        for other, history in rivalries.items():
            gain, sigma = _meeting(rating, ratings[other], places[own], places[other])
            # One good run of cards beats a whole table, so its meetings share their weight.
            weight = HALVING_MEETINGS / (HALVING_MEETINGS + history.recent) / len(rivalries) ** 0.25
            most = MOST_FROM_A_NEWCOMER if ratings[other].is_provisional else MOST_FROM_ONE
            points[other] = _within(most, history.points, weight * gain)
            variance -= weight * (rating.sigma**2 - sigma**2)
        after = Rating(
            rating.points + sum(points.values()),
            math.sqrt(max(variance, _LEAST_SIGMA**2)),
            rating.games + 1,
            rating.opponents + sum(not history.meetings for history in rivalries.values()),
        )
        changes.append(Change(after, points))
    return changes


def _within(most: float, so_far: float, points: float) -> float:
    """As many of `points` as keep the total with one opponent within `most`, either way."""
    return min(max(points, min(-most - so_far, 0)), max(most - so_far, 0))


def _meeting(own: Rating, other: Rating, place: int, others_place: int) -> tuple[float, float]:
    """The first member's gain in points, and their new sigma."""
    teams = [[_MODEL.rating(each.points / _POINTS_PER_MU, each.sigma)] for each in (own, other)]
    [[after], _] = _MODEL.rate(teams, ranks=[place, others_place])
    return after.mu * _POINTS_PER_MU - own.points, after.sigma
