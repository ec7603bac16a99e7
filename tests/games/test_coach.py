import random
from dataclasses import replace

import pytest

from bot.games import coach
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import Evaluation, MoveValue
from bot.games.match import Match, Terms
from bot.games.moves import Move
from tests.games.conformance import every_combination
from tests.games.julepe.disguise import disguise as disguise_julepe
from tests.games.poker_roulette.disguise import disguise as disguise_poker_roulette

DISGUISES = {"julepe": disguise_julepe, "poker-roulette": disguise_poker_roulette}


def played_hand(terms, kind, number, seats=6):
    """A first hand with this kind in seat 0, and `casual` in the rest."""
    rng = random.Random(number)
    shoe = Shoe(rng.randbytes(32).hex())
    match, moves = Match.begin(terms, shoe, seats), []
    while not match.hand_is_over:
        if (seat := match.to_act) is None:
            match = match.advance()
            continue
        move = match.game.decide("casual" if seat else kind, match.view(seat), rng)
        moves.append(coach.MadeMove(move, chosen=True))
        match = match.play(seat, move)
    return coach.PlayedHand(match.record("t", [kind] * seats), shoe.secret, moves, seat=0)


@pytest.mark.parametrize("game", DISGUISES)
def test_random_play_is_charged_with_reasons_and_the_expert_never(game):
    def mistakes(kind):
        hands = (played_hand(Terms(game), kind, number, seats=3) for number in range(10))
        return [m for hand in hands for m in map(coach.judge, coach.decisions_in(hand)) if m]

    assert not mistakes("expert") and sum(m.cost for m in mistakes("random")) > 10
    assert all(mistake.why for mistake in mistakes("random"))


@pytest.mark.parametrize("key", DISGUISES)
def test_the_hint_is_the_experts_move_and_the_coach_never_charges_for_it(key):
    game, checked = GAMES[key], 0
    for number in range(40):
        seats = 2 + number % (game.most_players - 1)
        rules = random.Random(number).choice(every_combination(game))
        terms = Terms(key, buy_in=(12, 100, 1000)[number % 3], switches=rules)
        for decision in coach.decisions_in(played_hand(terms, "random", number, seats)):
            hinted = game.hint(decision.view, random.Random(number)).move
            assert hinted == game.decide("expert", decision.view, random.Random(number))
            assert coach.judge(replace(decision, made=hinted)) is None
            checked += 1
    assert checked > 20


@pytest.mark.parametrize("key", DISGUISES)
def test_cards_that_the_member_could_not_see_change_no_verdict(key, monkeypatch):
    hands = [played_hand(Terms(key), "random", number, seats=3) for number in range(6)]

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
    [decision, *_] = coach.decisions_in(played_hand(Terms("julepe"), "casual", 0))
    made, better = Move("made"), Move("better")
    values = Evaluation((MoveValue(better, gap), MoveValue(made, 0, error)))
    game = replace(GAMES["julepe"], evaluate=lambda *_: values, explain=None)
    monkeypatch.setitem(GAMES, "julepe", game)
    assert bool(coach.judge(replace(decision, made=made))) == is_mistake


def test_moves_that_the_clock_made_are_not_judged():
    hand = played_hand(Terms("julepe"), "random", 1)
    unchosen = [replace(move, chosen=False) for move in hand.moves]
    assert coach.decisions_in(hand) and not coach.decisions_in(replace(hand, moves=unchosen))


def test_a_hand_that_todays_rules_would_play_otherwise_is_left_out():
    hand = played_hand(Terms("julepe"), "random", 1)
    assert not coach.decisions_in(replace(hand, moves=hand.moves[:-1]))
    assert not coach.decisions_in(replace(hand, record=hand.record | {"stacks_after": [1] * 6}))
