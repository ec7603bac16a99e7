import math
import random

import pytest

from bot.app.arena import Arena, Estimate, estimate
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.games.moves import Move
from bot.locales.refusal import Refused


def bully(view, rng):
    return Move("fold") if view.betting.current else Move("raise", number=5)


@pytest.mark.parametrize("game", list(GAMES))
def test_the_summary_is_of_the_same_hands_on_any_number_of_cores(game):
    arena = Arena(Terms(game, ante=2, buy_in=1000), ("casual", "random", "casual"), seed=4)
    summary = arena.measure(100, workers=1)
    assert summary == arena.measure(100, workers=3)
    hands = [(number, match.record("t", ())) for number, match in arena.hands(100)]
    assert (summary.hands, summary.games) == (100, hands[-1][0])
    for seat, result in enumerate(summary.seats):
        won = sum(record["stacks_after"][seat] - record["stacks"][seat] for _, record in hands)
        assert result.mean == pytest.approx(won / 2 / 100)


@pytest.mark.parametrize("workers", [1, 2])
def test_any_policy_can_take_a_seat(workers):
    arena = Arena(Terms("poker-roulette", buy_in=1000), (bully, bully), seed=1)
    assert arena.measure(12, workers=workers).seats == (Estimate(0, 0), Estimate(0, 0))
    dealer = next(arena.game(1)).dealer
    assert arena.measure(1, workers=workers).seats[dealer] == Estimate(-1, math.inf)


def test_a_policy_cannot_make_an_illegal_move():
    with pytest.raises(Refused):
        Arena(Terms("poker-roulette", buy_in=7), (bully, bully), seed=1).measure(1, workers=1)


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (6, 2.571), (11, 2.228), (121, 1.980)])
def test_games_of_equal_length_give_students_interval(games, t):
    totals = [0] * (games - 1) + [6 * games]  # a mean of 1 a hand, with a standard error of 1
    result = estimate(totals, [6] * games)
    assert (result.mean, result.margin) == pytest.approx((1, t), rel=0.003)


def test_the_interval_covers_the_truth_when_a_games_hands_go_together():
    rng, covered = random.Random(1), 0
    for _ in range(2000):
        lengths = [rng.randint(3, 8) for _ in range(40)]
        result = estimate([length * rng.gauss(0.3, 2) for length in lengths], lengths)
        covered += abs(result.mean - 0.3) < result.margin
    assert 0.935 < covered / 2000 < 0.965
