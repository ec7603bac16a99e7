import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from benchmarks import heads_up, poker_strength
from bot.games.coach import Decision, judge
from bot.games.poker_roulette import POKER_ROULETTE
from bot.games.poker_roulette.dealing import FILL
from bot.games.poker_roulette.expert.evaluation import HandAtSpot
from bot.games.poker_roulette.expert.hands import KINDS, dealt_range, likelihood
from bot.games.poker_roulette.rules import RULES
from tests.games.poker_roulette.disguise import disguise
from tests.games.poker_roulette.hands import (
    FIVE_ACES,
    HIGH_FLUSH,
    LOW_FLUSH,
    QUADS,
    TRIPS,
    offer,
    spot,
    turn_view,
    turns,
)
from tools.poker_roulette.survey import Deals, survey

WORST = "2S 2H 3S 4S 6S"
TOP_FLUSH = "AD KD QD 9D 3D"


def actions(view):
    """How often the expert takes each."""
    shares = Counter()
    for value in HandAtSpot(view).evaluation().values:
        shares[value.move.action] += value.share
    return +shares


def chance(view):
    return HandAtSpot(view).chance


def test_the_hint_is_the_experts_own_move_and_the_coach_never_charges_for_one_of_those():
    for number, state in enumerate(turns(range(30))):
        view, seat = turn_view(state), RULES.to_act(state)
        move = POKER_ROULETTE.decide("expert", view, random.Random(number))
        hint, disguised = (
            POKER_ROULETTE.hint(turn_view(hand), random.Random(number))
            for hand in (state, disguise(state, seat, random.Random(number)))
        )
        assert move in offer(state) and hint == disguised and hint.move == move
        own = [value.move for value in HandAtSpot(view).evaluation().values if value.share]
        assert move in own
        for made in own:
            decision = Decision(POKER_ROULETTE.key, view.ante, 1, number, seat, view, None, made)
            assert judge(decision) is None


def test_it_bets_strong_hands_and_sometimes_traps_if_others_are_to_act():
    assert actions(spot(QUADS)).keys() == {"check", "raise"}
    assert actions(spot(QUADS, "check check check check"))["raise"] > 0.99


def test_it_bluffs_with_its_worst_hands_and_checks_the_middling_ones():
    assert actions(spot(WORST, "check", (100, 100)))["raise"] > 0.5
    assert actions(spot(TRIPS, "check", (100, 100))).keys() == {"check"}


def test_it_hardly_bluffs_a_player_who_is_all_in():
    assert actions(spot(WORST, "check", (100, 100, 5)))["check"] > 0.9


def test_the_same_hand_calls_a_small_bet_and_folds_to_a_huge_one():
    assert "fold" not in actions(spot(HIGH_FLUSH, "5", (1000, 1000)))
    assert actions(spot(HIGH_FLUSH, "995", (1000, 1000))).keys() == {"fold"}


def test_a_bluff_catcher_with_a_joker_does_not_pay_off_an_all_in():
    assert actions(spot("KS KH X1 9S 4S", "95", (100, 100))).keys() == {"fold"}


def test_it_lets_a_good_flush_go_after_raises_but_never_the_best_hand():
    assert actions(spot(TOP_FLUSH, "25 100 300", (1000,) * 5)).keys() == {"fold"}
    assert "fold" not in actions(spot(FIVE_ACES, "25 100 300", (1000,) * 5))


def test_a_long_war_of_small_raises_is_still_answered():
    view = spot(FIVE_ACES, " ".join(str(5 * n) for n in range(1, 400)), (5000,) * 5)
    assert "fold" not in actions(view) and chance(view) > 0.9


def test_checks_raise_its_chances_and_bets_lower_them():
    assert chance(spot(HIGH_FLUSH, "check check")) > chance(spot(HIGH_FLUSH))
    assert chance(spot(HIGH_FLUSH)) > chance(spot(HIGH_FLUSH, "12 call"))


def test_its_own_joker_and_a_rivals_fill_raise_its_chances():
    view = spot("AH KH 9H 6H 2H", stacks=(100, 100))
    assert chance(spot("KS X1 9S 6S 2S", stacks=(100, 100))) > chance(view) + 0.03
    view = spot(LOW_FLUSH, stacks=(100, 100))
    filled = (*view.seen_draws[:-1], replace(view.seen_draws[-1], kind=FILL))
    assert chance(replace(view, seen_draws=filled)) > chance(view) + 0.1


@pytest.mark.parametrize("players", [2, 5])
def test_the_odds_agree_with_fresh_deals(players):
    deals = Deals.sample(players, 800, seed=9)
    rivals = dict.fromkeys(range(1, players), dealt_range(players, filled=False))
    odds = [likelihood(k, rivals, rivals) / likelihood(k, rivals) for k in range(len(KINDS))]
    said = np.array(odds)[deals.kinds]
    errors = said - (deals.ranks == deals.ranks.max(axis=1, keepdims=True))
    assert abs(errors[said > 0.5].mean()) < 0.04 and abs(errors[said <= 0.5].mean()) < 0.04


def test_the_survey_gives_odds_like_those_in_use():
    surveyed = survey({2: 1500})["ranges"]["2"]
    assert surveyed == pytest.approx(dealt_range(2, filled=False), abs=0.03)


def test_a_best_response_wins_far_less_from_it_than_from_a_plain_player(monkeypatch):
    """On so few deals the responder fits much noise, so only a gross weakness shows."""
    monkeypatch.setattr(heads_up, "SIZES_TRIED", (6, 3))
    monkeypatch.setattr(heads_up, "FINER", 1)
    deals = Deals.sample(2, 12_000, seed=7)
    assert heads_up.BestResponse(deals).winnings(20) < 0.12
    assert heads_up.BestResponse(deals, poker_strength.casual).winnings(20) > 1


def test_at_a_table_of_three_it_beats_simple_players_and_ties_with_itself():
    table = poker_strength.Table(Deals.sample(3, 1000, seed=7), depth=20)
    assert table.winnings(poker_strength.expert).mean() == pytest.approx(0, abs=0.02)
    assert table.winnings(poker_strength.always_calls).mean() < -0.2
    assert table.winnings(poker_strength.expert, poker_strength.casual).mean() > 0.2
