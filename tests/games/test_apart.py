"""Chosen deals: by the published rule, checkably, and telling nothing of other hands."""

import random
from dataclasses import replace

import pytest

from bot.games.apart import chosen_hand
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.match import Terms
from bot.games.verify import Flaw, Verifier
from bot.locales.refusal import Refused
from tests import shuffle_checker

pytestmark = pytest.mark.parametrize("game", ["julepe", "poker-roulette"])


def played(match):
    while not match.hand_is_over:
        if (seat := match.to_act) is None:
            match = match.advance()
        else:
            move = match.game.decide("casual", match.view(seat), random.Random(1))
            match = match.play(seat, move)
    return match.record("t", ["casual"] * len(match.stacks)) | {"secret": match.shoe.secret}


def hands(game, secret):
    return [chosen_hand(Terms(game), Shoe(f"{secret:064x}"), n, 0) for n in range(1, 7)]


def test_both_checkers_pass_a_set_with_fresh_stacks_and_a_passing_deal(game):
    for secret in range(4):
        records, verifier = list(map(played, hands(game, secret))), Verifier()
        for record in records:
            verifier.check(record)
        assert verifier.hands == 6 and shuffle_checker.first_difference(records) is None
        assert {tuple(r["stacks"]) for r in records} == {(100,) * GAMES[game].most_players}
        assert len({r["dealer"] for r in records}) == GAMES[game].most_players
        assert any(record["candidate"] for record in records)


def test_an_honest_deal_that_the_rule_did_not_choose_fails(game, monkeypatch):
    """As if the operator had gone on to the next deal that suits."""
    real, seen = GAMES[game], []

    def second_that_suits(view):
        seen.append(real.is_worth_playing(view))
        return sum(seen) == 2

    with monkeypatch.context() as patch:
        patch.setitem(GAMES, game, replace(real, is_worth_playing=second_that_suits))
        record = played(chosen_hand(Terms(game), Shoe("ab" * 32), 1, 0))
    unmarked = {name: value for name, value in record.items() if name != "chosen_for"}
    for forged in (record, unmarked, record | {"chosen_for": 9}):
        with pytest.raises(Refused) as refusal:
            Verifier().check(forged)
        assert refusal.value.reason is Flaw.RECORD_CHOICE
    assert shuffle_checker.first_difference([record]) == 0
