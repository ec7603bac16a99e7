"""How a game moves ratings. The mathematics is openskill's; the weights are ours.

A game is rated as a meeting between each two of its members, so that every point is owed to one
opponent, and can be weighed by how often the two have met. Each meeting gives whole points, so
that what a member is shown adds up.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from storage.records import FIRST_RATING

# With this much luck in a game, one result says little. benchmarks/rating.py measures it.
_MODEL = BradleyTerryFull(sigma=6.0, beta=20.0, tau=0.0)
START = FIRST_RATING
_POINTS_PER_MU = 40
_LEAST_SIGMA = 3.0  # so that a veteran's figure still moves, and can follow their play

GAMES_FOR_A_PLACE = 10
OPPONENTS_FOR_A_PLACE = 3
DAYS_A_PLACE_LASTS = 30  # after a member's latest rated game
RECENT_DAYS = 30
# After this many recent meetings with one opponent, the next counts for half.
HALVING_MEETINGS = 10
# These cap the net points won from or lost to one opponent. A newcomer's rating is provisional.
MOST_FROM_ONE = 100
MOST_FROM_A_NEWCOMER = 25


@dataclass(frozen=True, slots=True)
class Rating:
    points: int = START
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
    points: int = 0  # net points won from that opponent


@dataclass(frozen=True, slots=True)
class Change:
    after: Rating
    by_opponent: dict[int, int]  # points, by the opponent's index in the game
    bounds: dict[int, int]  # the cap, for each opponent against whom it cut the points


def share_after(recent_meetings: int) -> float:
    return HALVING_MEETINGS / (HALVING_MEETINGS + recent_meetings)


def rate(
    ratings: Sequence[Rating], places: Sequence[int], rivalry: Callable[[int, int], Rivalry]
) -> list[Change]:
    """Returns a change for each member of a game. `rivalry` takes two members' indices."""
    changes = []
    for own, rating in enumerate(ratings):
        rivalries = {other: rivalry(own, other) for other in range(len(ratings)) if other != own}
        points, bounds, variance = {}, {}, rating.sigma**2
        for other, history in rivalries.items():
            gain, sigma = _meeting(rating, ratings[other], places[own], places[other])
            # One good run of cards beats a whole table, so its meetings share their weight.
            weight = share_after(history.recent) / len(rivalries) ** 0.25
            most = MOST_FROM_A_NEWCOMER if ratings[other].is_provisional else MOST_FROM_ONE
            points[other] = _within(most, history.points, earned := round(weight * gain))
            if points[other] != earned:
                bounds[other] = most
            variance -= weight * (rating.sigma**2 - sigma**2)
        after = Rating(
            rating.points + sum(points.values()),
            math.sqrt(max(variance, _LEAST_SIGMA**2)),
            rating.games + 1,
            rating.opponents + sum(not history.meetings for history in rivalries.values()),
        )
        changes.append(Change(after, points, bounds))
    return changes


def _within(most: int, so_far: int, points: int) -> int:
    """As many of `points` as keep the total with one opponent within `most`, either way."""
    return min(max(points, min(-most - so_far, 0)), max(most - so_far, 0))


def _meeting(own: Rating, other: Rating, place: int, others_place: int) -> tuple[float, float]:
    """The first member's gain in points, and their new sigma."""
    teams = [[_MODEL.rating(each.points / _POINTS_PER_MU, each.sigma)] for each in (own, other)]
    [[after], _] = _MODEL.rate(teams, ranks=[place, others_place])
    return after.mu * _POINTS_PER_MU - own.points, after.sigma
