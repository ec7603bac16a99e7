import random
from collections import Counter
from functools import cache

import pytest

from benchmarks import heads_up as best_response
from bot.games.cards import parse_cards
from bot.games.poker_roulette import POKER_ROULETTE, rank_hand
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD
from bot.games.poker_roulette.expert import heads_up
from tests.games.poker_roulette.hands import LOW_FLUSH, PAIR, QUADS, TRIPS, dealt, play, turn_view
from tools.poker_roulette import solve
from tools.poker_roulette.deals import Deals


def spot(hand, moves="", stacks=(100, 100)):
    return turn_view(play(dealt(stacks, [hand] * len(stacks)), moves))


def chances(view):
    kind = heads_up.kind_of(rank_hand(view.cards), sum(card.is_joker for card in view.cards))
    return heads_up.chances(view.betting, view.ante, view.own_seat, kind)


@pytest.fixture(scope="module")
def deals():
    return Deals.sample(12_000, seed=7)


@pytest.fixture
def response(deals, monkeypatch):
    """On so few deals the responder fits much noise, so only a gross weakness shows."""
    monkeypatch.setattr(best_response, "SIZES_TRIED", (6, 3))
    monkeypatch.setattr(best_response, "FINER", 1)
    return lambda *strategy: best_response.BestResponse(deals, *strategy)


def test_the_solved_strategy_gives_away_far_less_than_a_plain_one(response):
    flush = heads_up.kind_of(rank_hand(parse_cards(LOW_FLUSH)), jokers=0)

    def calls_with_a_flush(betting, ante, seat, kind):
        strong = kind % (heads_up.KINDS // 3) >= flush
        return {(CALL if strong else FOLD) if betting.to_call(seat) else CHECK: 1.0}

    assert response().winnings(20) < 0.12 < 1 < response(calls_with_a_flush).winnings(20)


def test_the_solver_writes_a_table_that_the_expert_can_play(deals, response, monkeypatch):
    table, joint = {}, solve.joint_chances(deals)
    exec(solve.table_source({5: solve.solve(5, joint, rounds=60)}, joint), table)
    monkeypatch.setattr(heads_up.heads_up_table, "PACKED", table["PACKED"])
    monkeypatch.setattr(heads_up, "strategies", cache(heads_up.strategies.__wrapped__))
    assert list(heads_up.strategies()) == [5]
    assert response().winnings(5) < 0.08


def test_the_expert_plays_by_the_solved_chances():
    view = spot(QUADS)
    made = Counter(POKER_ROULETTE.decide("expert", view, random.Random(n)) for n in range(300))
    assert {move: n / 300 for move, n in made.items()} == pytest.approx(chances(view), abs=0.08)


@pytest.mark.parametrize("stacks", [(6, 6), (11, 900), (100, 100), (333, 777), (50_000, 50_000)])
def test_any_bet_at_any_depth_has_a_solved_and_legal_answer(stacks):
    first = spot(TRIPS, stacks=stacks)
    raises = first.betting.raises_for(first.own_seat)
    for bet in {
        raises.least,
        raises.most,
        *range(raises.least, raises.most, raises.most // 23 + 1),
    }:
        for hand in (PAIR, LOW_FLUSH, QUADS):
            view = spot(hand, str(bet), stacks)
            answers = chances(view)
            assert sum(answers.values()) == pytest.approx(1)
            assert all(move in view.betting.offer_for(view.own_seat) for move in answers)


def test_a_line_that_it_would_never_take_is_left_to_judgement():
    view = spot(QUADS, "7 30")
    assert chances(view) == {}
    assert POKER_ROULETTE.decide("expert", view, random.Random(0)) != FOLD
