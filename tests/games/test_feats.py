"""Feats, checked against the events of played hands."""

import random
from collections import Counter

import pytest

from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.match import Match, Terms
from bot.games.poker_roulette import Category, rank_hand
from bot.locales.localizer import Localizer


def hands(key, count):
    game, rng = GAMES[key], random.Random(1)
    for number in range(count):
        match = Match.begin(Terms(key, buy_in=20), Shoe(f"{number:064x}"), game.most_players)
        while not match.hand_is_over:
            if (seat := match.to_act) is None:
                match = match.advance()
            else:
                kind = rng.choice(("random", "casual"))
                match = match.play(seat, game.decide(kind, match.view(seat), rng))
        yield match, match.record("t", ["human"] * game.most_players)


@pytest.mark.parametrize(("key", "declared"), [("julepe", 6), ("poker-roulette", 4)])
def test_each_feat_happens_and_is_worded(key, declared):
    done = Counter(name for _, record in hands(key, 600) for _, name in GAMES[key].feats(record))
    assert len(done) == declared
    assert (
        len({Localizer(language)(f"feat-{name}") for name in done for language in ("en", "es")})
        == 2 * declared
    )


def test_julepes_feats_agree_with_the_tricks_that_were_taken():
    for match, record in hands("julepe", 300):
        done, events = set(GAMES["julepe"].feats(record)), record["events"]
        taken = Counter(trick.winner for trick in match.view(None).table.tricks)
        swaps = {e["seat"] for e in events if e["type"] == "swap"}
        kept_all = {e["seat"] for e in events if e["type"] == "stay" and not e["draws"]}
        for seat in range(6):
            assert ((seat, "all-five-tricks") in done) == (taken[seat] == 5)
            assert ((seat, "blind-swap") in done) == (seat in swaps and taken[seat] >= 3)
            assert ((seat, "no-draw") in done) == (seat in kept_all and taken[seat] >= 4)


def test_a_poker_hand_that_was_not_shown_is_no_feat():
    game, hidden = GAMES["poker-roulette"], 0
    for _, record in hands(game.key, 400):
        done = set(game.feats(record))
        folded = {event["seat"] for event in record["events"] if event["type"] == "fold"}
        for seat in range(5):
            is_shown = seat not in folded and len(folded) < 4
            category = rank_hand(game.records.own_cards(record, seat)[0]).category
            is_five = category is Category.FIVE_OF_A_KIND
            assert ((seat, "five-of-a-kind") in done) == (is_five and is_shown)
            assert is_shown or seat not in dict(done)
            hidden += category >= Category.STRAIGHT_FLUSH and not is_shown
    assert hidden
