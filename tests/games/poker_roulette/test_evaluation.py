import random

import pytest

from bot.games.poker_roulette import POKER_ROULETTE
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, raise_to
from bot.games.poker_roulette.rules import RULES
from tests.games.poker_roulette.disguise import disguise
from tests.games.poker_roulette.hands import PAIR, dealt, offer, play, random_hand, turn_view

FIVE_ACES = "AS AH AD AC X1"


def evaluate(hand, moves, stacks, *also):
    view = turn_view(play(dealt(stacks, [hand] * len(stacks)), moves))
    return POKER_ROULETTE.evaluate(view, random.Random(1), also)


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


def test_the_best_hand_is_charged_for_checking_last():
    values = evaluate(FIVE_ACES, "check check", (100,) * 3)
    assert values.best.move.action == RAISE and values.cost_of(CHECK) > 0


def test_only_legal_moves_are_valued_and_hidden_cards_change_nothing():
    states = [s for n in range(5) for s in random_hand(n) if RULES.to_act(s) is not None]
    for number, state in enumerate(states[:10]):
        other = disguise(state, RULES.to_act(state), random.Random(number))
        real, disguised = (
            POKER_ROULETTE.evaluate(turn_view(hand), random.Random(number))
            for hand in (state, other)
        )
        assert real == disguised and all(value.move in offer(state) for value in real.values)
