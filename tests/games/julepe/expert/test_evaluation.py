import random
from statistics import fmean, stdev

import pytest

from bot.games.julepe import JULEPE
from bot.games.julepe.expert.futures import Futures
from bot.games.julepe.expert.weighing import Effort, weigh
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS
from tests.games.julepe.hands import after, on_turn, rigged, throw

SURE = "AD 3D KD QD JD"
OTHERS = ("KS QS JS 7S 6S", "KC QC JC 7C 6C")
WEAK = "4D 2S 2H 4H 5H"


def evaluate(state, *also):
    return JULEPE.evaluate(on_turn(state), random.Random(0), also)


@pytest.mark.parametrize(
    ("swap", "terms", "chips"),
    [
        (NO_SWAP, {}, 15),
        (NO_SWAP, {"carried": 30}, 75),
        (NO_SWAP, {"stacks": (100, 8)}, 8),
        (NO_SWAP, {"stake": "dealer"}, 10),
        (SWAPS[0], {"swap_risk": "double"}, 25),
        (NO_SWAP, {"penalties": "next_pot"}, 5 + 10 / 2),
    ],
)
def test_five_sure_tricks_are_worth_just_what_the_rules_pay(swap, terms, chips):
    state = after(rigged(SURE, OTHERS[0], **terms), swap, STAY)
    assert evaluate(state).value_of(KEEP_ALL).chips == chips


def test_a_pass_is_worth_a_share_of_the_penalties_only_if_they_are_carried():
    def passing(**terms):
        state = after(rigged(OTHERS[0], WEAK, OTHERS[1], **terms), NO_SWAP, STAY, KEEP_ALL)
        return evaluate(state).value_of(PASS).chips

    assert passing() == pytest.approx(0) and 0 < passing(penalties="next_pot") <= 10 / 3


def test_any_move_on_offer_is_valued_as_it_was_given():
    state = after(rigged("AD 3D 2H 4H 5H", *OTHERS), NO_SWAP, STAY)
    blunder, reordered = throw("3D AD"), throw("5H 2H 4H")
    evaluation = evaluate(state, blunder, reordered)
    assert evaluation.best.move == throw("2H 4H 5H")
    assert evaluation.cost_of(reordered) == 0 == evaluation.value_of(reordered).error
    assert evaluation.cost_of(blunder) > 10 * evaluation.value_of(blunder).error
    swaps = evaluate(rigged(*OTHERS), SWAPS[3])
    assert swaps.value_of(SWAPS[3]).chips == pytest.approx(swaps.value_of(SWAPS[0]).chips)


def test_the_error_is_the_spread_of_the_gap_from_seed_to_seed():
    view, gaps, errors = on_turn(after(rigged(OTHERS[0], WEAK, OTHERS[1]), NO_SWAP)), [], []
    for seed in range(60):
        evaluation = weigh(Futures(view, random.Random(seed)), [PASS, STAY], Effort(60, 60), 0)
        gaps.append(evaluation.value_of(STAY).chips - evaluation.value_of(PASS).chips)
        errors.append(evaluation.values[1].error)
    assert fmean(errors) == pytest.approx(stdev(gaps), rel=0.25)
