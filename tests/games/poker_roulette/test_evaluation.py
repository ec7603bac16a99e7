import random

import pytest

from bot.games.poker_roulette import POKER_ROULETTE
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, raise_to
from bot.games.poker_roulette.expert.evaluation import HandAtSpot
from bot.games.poker_roulette.rules import RULES
from tests.games.poker_roulette.disguise import disguise
from tests.games.poker_roulette.hands import (
    FIVE_ACES,
    PAIR,
    TRIPS,
    dealt,
    offer,
    spot,
    turn_view,
    turns,
)


def evaluate(hand, moves, stacks, *also):
    return POKER_ROULETTE.evaluate(spot(hand, moves, stacks), random.Random(1), also)


def test_folding_loses_what_was_paid_and_calling_with_the_best_hand_wins_the_stack():
    values = evaluate(FIVE_ACES, "95", (100, 100))
    assert values.value_of(FOLD).chips == -5
    assert (values.best.move, values.best.chips) == (CALL, pytest.approx(100, abs=3))


def test_a_short_stack_wins_no_more_than_it_can_match():
    assert evaluate(FIVE_ACES, "995", (1000, 20)).best.chips == pytest.approx(20, abs=3)


def test_a_poor_hand_is_charged_for_calling_and_for_going_all_in():
    values = evaluate(PAIR, "25 call", (100,) * 5, raise_to(95))
    assert values.best.move == FOLD
    assert 15 < values.cost_of(CALL) < values.cost_of(raise_to(95)) < 95


def test_a_hopeless_raise_wins_the_pot_if_all_fold_and_otherwise_loses_it_all():
    view = spot(PAIR, "25 call", (1000,) * 5)
    folds, _ = HandAtSpot(view).answers_to(raise_to(125))
    value = HandAtSpot(view).evaluation([raise_to(125)]).value_of(raise_to(125))
    assert value.chips == pytest.approx(70 * folds - 130 * (1 - folds), abs=0.5)


def test_the_best_hand_is_charged_for_checking_last():
    values = evaluate(FIVE_ACES, "check check", (100,) * 3)
    assert values.best.move.action == RAISE and values.cost_of(CHECK) > 0


def test_a_side_pot_is_valued_apart_from_the_main_one():
    view = spot(TRIPS, "check 5", (5, 100, 100))
    position = HandAtSpot(view)
    main, side = position._chance_against((0, 1, 2)), position._chance_against((2,))
    assert main < side
    assert position.evaluation().value_of(CALL).chips == pytest.approx(15 * main + 10 * side - 10)


def test_only_legal_moves_are_valued_and_neither_hidden_cards_nor_chance_change_anything():
    for number, state in enumerate(turns(range(12))):
        other = disguise(state, RULES.to_act(state), random.Random(number))
        real = POKER_ROULETTE.evaluate(turn_view(state), random.Random(1))
        assert real == POKER_ROULETTE.evaluate(turn_view(other), random.Random(2))
        assert all(value.move in offer(state) for value in real.values)
        assert sum(value.share for value in real.values) == pytest.approx(1)
        assert real.best.chips == max(value.chips for value in real.values if value.share)


@pytest.mark.parametrize("ante", [1, 5])
@pytest.mark.parametrize("stacks", [(6, 6), (11, 900), (333, 777, 40), (10**6,) * 4])
def test_any_amount_has_a_possible_value_and_an_answer_and_leaves_the_rest_alone(stacks, ante):
    state = dealt(stacks, [TRIPS] * len(stacks), ante=ante)
    least, most = offer(state).amount.least, offer(state).amount.most
    bets = [raise_to(least + (most - least) * n**3 // 1000) for n in range(11)]
    plain = POKER_ROULETTE.evaluate(turn_view(state), random.Random(1))
    wider = POKER_ROULETTE.evaluate(turn_view(state), random.Random(1), bets)
    assert set(plain.values) <= set(wider.values) and plain.best == wider.best
    for bet in bets:
        assert -bet.number - ante <= wider.value_of(bet).chips < len(stacks) * ante
        after = RULES.apply(state, bet)
        assert POKER_ROULETTE.decide("expert", turn_view(after), random.Random(1)) in offer(after)
