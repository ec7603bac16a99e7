import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.nights.prizes import prizes
from bot.club.nights.ranking import points_for
from bot.club.nights.seating import split_into_tables
from bot.games.catalog import GAMES

seeded = settings(derandomize=True, deadline=None, max_examples=200)


def places_of(merits):
    return [1 + sum(other > own for other in merits) for own in merits]


def rankings(most):
    return st.lists(st.integers(0, 8), min_size=2, max_size=most).map(places_of)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_number_sits_in_order_at_the_fewest_tables_of_nearly_one_size(game):
    for count in range(2, 121):
        tables = split_into_tables(range(count), game.most_players)
        sizes = [len(table) for table in tables]
        assert [player for table in tables for player in table] == list(range(count))
        assert (len(tables) - 1) * game.most_players < count
        assert game.fewest_players <= min(sizes) <= max(sizes) <= game.most_players
        assert max(sizes) - min(sizes) <= 1


@seeded
@given(rankings(6))
def test_a_table_averages_fifty_points_and_a_better_place_scores_more(places):
    points = [points_for(place, places) for place in places]
    assert sum(points) == 50 * len(places) and 0 <= min(points) <= max(points) <= 100
    assert places_of(points) == places


def test_points_by_the_formula():
    assert [points_for(p, (1, 2, 2, 4)) for p in (1, 2, 4)] == [100, 50, 0]
    assert points_for(1, (1, 1, 3, 4)) == Fraction(250, 3)


@seeded
@given(rankings(120), st.integers(0, 1_000_000))
def test_every_fee_is_paid_out_and_nobody_is_a_chip_from_their_share(places, entry):
    pool = entry * len(places)
    paid = prizes(places, pool)
    purse = [50, 30, 20] if len(places) >= 5 else [100]
    by_line = list(zip(sorted(places), purse + [0] * len(places), strict=False))
    assert sum(paid) == pool
    for place in set(places):
        theirs = [chips for chips, own in zip(paid, places, strict=True) if own == place]
        share = Fraction(pool * sum(p for own, p in by_line if own == place), 100 * len(theirs))
        assert set(theirs) <= {math.floor(share), math.ceil(share)}
        assert theirs == sorted(theirs, reverse=True)


@pytest.mark.parametrize(
    ("places", "pool", "paid"),
    [
        ([2, 1, 3, 4], 40, [0, 40, 0, 0]),
        ([5, 4, 3, 2, 1], 50, [0, 0, 10, 15, 25]),
        ([1, 2, 2, 4, 5], 50, [25, 13, 12, 0, 0]),
        ([3, 1, 1, 3, 5], 50, [5, 20, 20, 5, 0]),
        ([4, 1, 1, 1], 40, [0, 14, 13, 13]),
        ([2, 1, 3, 4, 5, 6, 7], 7, [3, 3, 1, 0, 0, 0, 0]),
    ],
)
def test_worked_prizes(places, pool, paid):
    assert prizes(places, pool) == paid
