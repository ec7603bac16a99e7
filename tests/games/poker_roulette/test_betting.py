import random

import pytest

from bot.games import codec
from bot.games.moves import Amount, Offer
from bot.games.poker_roulette import POKER_ROULETTE
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, raise_to
from bot.games.poker_roulette.rules import RULES
from tests.games.poker_roulette.hands import (
    HIGH_FLUSH,
    LOW_FLUSH,
    PAIR,
    QUADS,
    TRIPS,
    dealt,
    offer,
    play,
    random_hand,
    turn_view,
)

SAME_FLUSH = "AC JC 8C 6C 3C"


def stacks_after(state):
    return list(RULES.outcome(state).stacks)


def test_check_or_bet_when_nothing_is_owed_and_fold_call_or_raise_when_something_is():
    state = dealt([100, 100, 100])
    assert offer(state) == Offer((CHECK,), amount=Amount("raise", 5, 95))
    assert offer(play(state, "5")) == Offer((FOLD, CALL), amount=Amount("raise", 10, 95))
    assert RULES.offer(RULES.view(state, 1)) == RULES.offer(RULES.view(state, None)) == Offer()


def test_the_safe_move_is_to_check_or_else_fold():
    state = dealt([100, 100])
    assert RULES.safe_move(turn_view(state)) == CHECK
    assert RULES.safe_move(turn_view(play(state, "5"))) == FOLD


@pytest.mark.parametrize(("moves", "least"), [("8", 16), ("8 30", 52), ("8 30 52", 74)])
def test_the_step_is_the_largest_amount_added_so_far(moves, least):
    assert offer(play(dealt([200, 200, 200]), moves)).amount.least == least


def test_after_an_all_in_of_two_the_least_raise_is_to_seven_and_a_checker_may_not_raise():
    state = play(dealt([100, 7, 100]), "check 2")
    assert offer(state).amount == Amount("raise", 7, 95)
    assert offer(play(state, "call")) == Offer((FOLD, CALL))
    assert offer(play(state, "7")).amount.least == 12


def test_short_all_ins_reopen_the_betting_once_they_add_up_to_a_step():
    assert offer(play(dealt([100, 19, 24, 100]), "10 14 19 call")).amount is None
    assert offer(play(dealt([100, 19, 25, 100]), "10 14 20 call")).amount.least == 30


def test_a_stack_that_cannot_cover_the_bet_may_only_call_or_fold():
    assert offer(play(dealt([100, 20, 100]), "15")) == Offer((FOLD, CALL))


def test_nobody_raises_when_nobody_could_pay_more():
    assert offer(play(dealt([30, 100, 30]), "25")) == Offer((FOLD, CALL))
    assert offer(play(dealt([30, 100, 31]), "25")).amount == Amount("raise", 50, 95)


def test_a_lone_player_with_chips_and_nothing_to_call_is_not_asked():
    assert stacks_after(dealt([5, 100, 3])) == [13, 95, 0]


def test_a_short_ante_wins_only_as_much_from_each():
    assert stacks_after(play(dealt([2, 100, 100]), "check check")) == [6, 101, 95]


def test_without_betting_the_deal_ends_in_a_showdown():
    assert stacks_after(dealt([100, 100, 100], betting=False)) == [110, 95, 95]


def test_all_in_and_everyone_folds_brings_the_stack_back_with_the_pot_and_shows_nothing():
    state = play(dealt([100, 100, 100]), "check check 95 fold fold")
    assert stacks_after(state) == [95, 95, 110]
    assert RULES.view(state, None).shown == ()


def test_all_ins_of_10_40_and_100_with_the_shortest_holding_the_best_hand():
    state = play(dealt([100, 40, 10], [PAIR, LOW_FLUSH, QUADS]), "95 call call")
    payout = RULES.view(state, None).payout
    assert [(pot.chips, pot.winners) for pot in payout.pots] == [(30, (2,)), (60, (1,))]
    assert payout.returned == (60, 0, 0)
    assert stacks_after(state) == [60, 60, 30]


def test_folded_chips_stay_in_the_pots_they_reached():
    state = play(dealt([15, 100, 100]), "10 30 call")
    assert stacks_after(state) == [45, 105, 65]
    state = play(dealt([15, 100, 100]), "10 30 60 fold")
    assert stacks_after(state) == [45, 65, 105]


@pytest.mark.parametrize(
    ("dealer", "moves", "after"),
    [(2, "check check check", [103, 102, 95]), (0, "check check check", [102, 103, 95])],
)
def test_the_odd_chip_goes_to_the_first_winner_left_of_the_dealer(dealer, moves, after):
    state = dealt([100] * 3, [HIGH_FLUSH, SAME_FLUSH, TRIPS], dealer=dealer)
    assert stacks_after(play(state, moves)) == after


def test_nobody_wins_more_from_a_rival_than_they_paid():
    for number in range(300):
        *_, state = random_hand(number)
        betting, payout = state.betting, RULES.view(state, None).payout
        assert sum(payout.stacks) == betting.pot + sum(betting.behind)
        for seat in betting.order:
            most = sum(min(betting.paid(seat), betting.paid(other)) for other in betting.order)
            assert payout.won_by(seat) <= (most if seat in betting.still_in else 0)


def test_a_stored_hand_still_loads():
    stored = """{"ante": 5, "dealer": 1, "with_betting": true, "dealt": 4, "draws": [
        {"kind": "stock", "seat": 0, "cards": ["7H"], "kept": ["7H"]},
        {"kind": "stock", "seat": 1, "cards": ["9C"], "kept": ["9C"]},
        {"kind": "fill", "seat": 0, "cards": ["2H","3H","4H","X1"], "kept": ["2H","3H","4H","X1"]},
        {"kind": "fill", "seat": 1, "cards": ["2C","3D","4C","X2"], "kept": ["2C","3D","4C","X2"]}],
      "betting": {"order": [0, 1], "still_in": [0, 1], "antes": [5, 5], "bets": [10, 0],
        "behind": [85, 95], "acted_at": [10, null], "step": 10, "turn": 1,
        "actions": [{"kind": "raise", "seat": 0, "bet": 10}]}}"""
    state = codec.from_json(stored, POKER_ROULETTE.state_type)
    assert stacks_after(play(state, "call")) == [115, 85]


def test_no_card_shows_in_the_repr_of_a_state_or_a_view():
    state = play(dealt([100, 100]), "check check")
    printed = repr((state, state.draws, RULES.view(state, 0)))
    assert not any(card in printed for card in f"{QUADS} {HIGH_FLUSH}".split())


@pytest.mark.parametrize(
    ("hand", "stack", "before", "move"),
    [
        (LOW_FLUSH, 100, "check", raise_to(15)),
        (LOW_FLUSH, 12, "check", raise_to(7)),
        (LOW_FLUSH, 100, "90", CALL),
        (QUADS, 100, "5", CALL),
        ("5S 6H 7D 8C 9S", 100, "check", CHECK),
        (TRIPS, 100, "5", FOLD),
    ],
)
def test_casual(hand, stack, before, move):
    state = play(dealt([100, stack, 100], [PAIR, hand, HIGH_FLUSH]), before)
    assert POKER_ROULETTE.decide("casual", turn_view(state), random.Random(0)) == move
