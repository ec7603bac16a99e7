import pytest

from bot.games.contract import Evaluation, MoveValue
from bot.games.moves import Move

FOLD, CALL, RAISE = map(Move, ("fold", "call", "raise"))


def test_moves_are_ranked_and_luck_that_they_share_is_no_error():
    evaluation = Evaluation.from_samples(
        {FOLD: [0, 0, 0, 0], CALL: [-11, 9, -11, 21], RAISE: [-10, 10, -10, 22]}
    )
    assert evaluation.values[:2] == (MoveValue(RAISE, 3, 0), MoveValue(CALL, 2, 0))
    assert evaluation.cost_of(FOLD) == 3
    assert evaluation.value_of(FOLD).error == pytest.approx(7.895, abs=0.001)


def test_the_earlier_move_wins_a_tie():
    assert Evaluation.from_samples({CALL: [1], FOLD: [1]}).best == MoveValue(CALL, 1, 0)
