import random
from dataclasses import replace

import pytest

from benchmarks.coach_calibration import charge, played_hand
from bot.games import coach
from bot.games.catalog import GAMES
from bot.games.contract import Evaluation, MoveValue
from bot.games.moves import Move
from tests.games.julepe.disguise import disguise as disguise_julepe
from tests.games.poker_roulette.disguise import disguise as disguise_poker_roulette

DISGUISES = {"julepe": disguise_julepe, "poker-roulette": disguise_poker_roulette}


@pytest.mark.parametrize("game", DISGUISES)
def test_random_play_is_charged_far_more_than_the_experts(game):
    def charged(kind):
        return sum(charge(played_hand(game, kind, number, seats=3)) for number in range(10))

    assert charged("random") > 1 + 3 * charged("expert")


@pytest.mark.parametrize("key", DISGUISES)
def test_cards_that_the_member_could_not_see_change_no_verdict(key, monkeypatch):
    hands = [played_hand(key, "random", number, seats=3) for number in range(6)]

    def verdicts():
        found = (coach.judge(decision) for hand in hands for decision in coach.decisions_in(hand))
        return [mistake and (mistake.better, mistake.cost) for mistake in found]

    real, rules = verdicts(), GAMES[key].rules
    view = rules.view

    def view_of_another_deal(state, seat):
        return view(DISGUISES[key](state, seat, random.Random(1)), seat)

    monkeypatch.setattr(rules, "view", view_of_another_deal)
    assert any(real) and verdicts() == real


@pytest.mark.parametrize(
    ("gap", "error", "is_mistake"), [(10, 1, True), (10, 5, False), (1, 0, False), (2, 0, True)]
)
def test_a_gap_within_the_noise_is_no_mistake(monkeypatch, gap, error, is_mistake):
    [decision, *_] = coach.decisions_in(played_hand("julepe", "casual", 0))
    made, better = Move("made"), Move("better")
    values = Evaluation((MoveValue(better, gap), MoveValue(made, 0, error)))
    monkeypatch.setitem(GAMES, "julepe", replace(GAMES["julepe"], evaluate=lambda *_: values))
    assert bool(coach.judge(replace(decision, made=made))) == is_mistake


def test_moves_that_the_clock_made_are_not_judged():
    hand = played_hand("julepe", "random", 1)
    unchosen = [replace(move, chosen=False) for move in hand.moves]
    assert coach.decisions_in(hand) and not coach.decisions_in(replace(hand, moves=unchosen))


def test_a_hand_that_todays_rules_would_play_otherwise_is_left_out():
    hand = played_hand("julepe", "random", 1)
    assert not coach.decisions_in(replace(hand, moves=hand.moves[:-1]))
    assert not coach.decisions_in(replace(hand, record=hand.record | {"stacks_after": [1] * 6}))
