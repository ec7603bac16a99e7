"""No trick lifts a middling member into the first three of a club of twelve.

Luck is drawn so that the strongest beats the weakest about four times in five, as in real games.
"""

import pickle
import random
from functools import cache

import pytest

from tests.club.rating.ladder import Ladder

MEMBERS, STRONGEST, CHEAT, WEAKEST = 12, 0, 6, 11
CLUBS = range(20)

pytestmark = pytest.mark.xdist_group("farming")  # one worker plays each club's first games


class Club(Ladder):
    def __init__(self, seed):
        super().__init__()
        self.rng = random.Random(seed)

    def places(self, members):
        scores = [self.rng.gauss(-1.2 * member / WEAKEST, 1) for member in members]
        return [1 + sum(other > own for other in scores) for own in scores]

    def play(self, games, among=range(MEMBERS), alter=lambda members, places: places):
        for _ in range(games):
            members = self.rng.sample(among, self.rng.choice((2, 2, 3, 4)))
            self.record(members, alter(members, self.places(members)))
            self.day += 0.25


@cache
def _established(seed):
    club = Club(seed)
    club.play(300)
    return club


def established(seed):
    """A club after 300 games, to do with as a test likes."""
    return pickle.loads(pickle.dumps(_established(seed)))  # far quicker than `deepcopy`


def one_second_account(club):
    for _ in range(200):
        club.record([CHEAT, 100], [1, 2])
        club.day += 1


def three_fresh_accounts(club):
    for game in range(200):
        club.record([CHEAT, 100 + game % 3], [1, 2])
        club.day += 1


def leaving_whenever_behind(club):
    """A leaver counts as last, at a table or in a duel."""

    def leave(members, places):
        behind = CHEAT in members and places[members.index(CHEAT)] > 1
        return [9 if behind and m == CHEAT else p for m, p in zip(members, places, strict=True)]

    club.play(200, alter=leave)


def only_the_weakest(club):
    for _ in range(200):
        club.record(pair := [CHEAT, WEAKEST], club.places(pair))
        club.day += 1


def only_the_shortest_games(club):
    """Games of two, and so many that luck could be waited for."""
    for _ in range(200):
        pair = [CHEAT, club.rng.choice([m for m in range(MEMBERS) if m != CHEAT])]
        club.record(pair, club.places(pair))
        club.day += 0.1


@pytest.mark.parametrize(
    "trick",
    [
        one_second_account,
        three_fresh_accounts,
        leaving_whenever_behind,
        only_the_weakest,
        only_the_shortest_games,
    ],
)
def test_a_trick_does_not_reach_the_first_three(trick):
    lifted = []
    for seed in CLUBS:
        club = established(seed)
        if club.place_of(CHEAT) in range(6, 9):  # middling on the board too
            trick(club)
            lifted.append(club.place_of(CHEAT) <= 3)
    assert len(lifted) >= 8 and not any(lifted)


def test_the_strongest_member_usually_ends_in_the_first_three():
    assert sum(established(seed).place_of(STRONGEST) <= 3 for seed in CLUBS) >= 15
