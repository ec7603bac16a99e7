from dataclasses import replace

import pytest

from bot.games.contract import Outcome
from bot.games.julepe.payments import settle
from bot.games.julepe.public import Trick
from bot.games.julepe.state import NO_SWAP, PASS
from tests.games.julepe.hands import after, start


def settled(taken, *, swapped=False, **terms):
    """Each seat's net and the chips carried out, with the dealer last."""
    table = start(len(taken), **terms).table
    tricks = tuple(Trick((), (), seat) for seat, count in enumerate(taken) for _ in range(count))
    outcome = settle(replace(table, playing=table.order, swapped=swapped, tricks=tricks))
    nets = [new - old for new, old in zip(outcome.stacks, table.stacks, strict=True)]
    return nets, outcome.carried


@pytest.mark.parametrize(
    ("taken", "swapped", "carried", "nets", "carried_out"),
    [
        ((3, 1, 1), False, 0, [40, -20, -20], 0),
        ((3, 2), False, 0, [5, -5], 0),
        ((2, 2, 1), False, 0, [10, 10, -20], 0),
        ((2, 2, 1, 0, 0), False, 0, [45, 45, -30, -30, -30], 0),
        ((2, 1, 2), True, 0, [40, -20, -20], 0),
        ((1, 1, 1, 2), True, 0, [-25] * 4, 100),
        ((1, 1, 1, 1, 1), False, 0, [-30] * 5, 150),
        ((4, 1), False, 30, [75, -45], 0),
        ((2, 3), True, 0, [-5, 5], 0),
    ],
)
def test_worked_payments(taken, swapped, carried, nets, carried_out):
    assert settled(taken, swapped=swapped, carried=carried) == (nets, carried_out)


@pytest.mark.parametrize(
    ("options", "taken", "swapped", "carried", "nets", "carried_out"),
    [
        ({"stake": "dealer"}, (3, 1, 1), False, 0, [15, -5, -10], 0),
        ({"swap_risk": "double"}, (3, 2), True, 0, [5, -5], 0),
        ({"swap_risk": "double"}, (4, 1), True, 0, [25, -25], 0),
        ({"swap_risk": "double"}, (4, 1), False, 0, [15, -15], 0),
        ({"swap_risk": "double", "stacks": (100, 18)}, (4, 1), True, 0, [18, -18], 0),
        ({"penalties": "next_pot"}, (3, 1, 1), False, 0, [10, -20, -20], 30),
        ({"penalties": "next_pot"}, (2, 2, 1), False, 30, [18, 17, -50], 45),
    ],
)
def test_worked_payments_under_house_rules(options, taken, swapped, carried, nets, carried_out):
    assert settled(taken, swapped=swapped, carried=carried, **options) == (nets, carried_out)


def test_a_dealer_who_alone_antes_and_is_left_alone_gains_what_was_carried():
    state = start(3, stake="dealer", carried=20)
    assert (state.table.pot, state.table.chips_of(2)) == (25, 95)
    assert settle(after(state, NO_SWAP, PASS, PASS).table) == Outcome((100, 100, 120))


def test_a_player_who_cannot_cover_the_pot_pays_what_they_have():
    assert settled((3, 1, 1), stacks=(100, 12, 100)) == ([32, -12, -20], 0)


def test_a_short_ante_makes_a_smaller_pot_and_can_win_all_of_it():
    assert settled((3, 1, 1), stacks=(2, 100, 100)) == ([34, -17, -17], 0)


def test_the_odd_chip_goes_to_the_first_winner_left_of_the_dealer():
    stacks = (100, 11, 100)
    assert settled((2, 1, 2), stacks=stacks, dealer=2) == ([6, -11, 5], 0)
    assert settled((2, 1, 2), stacks=stacks, dealer=0) == ([5, -11, 6], 0)
