"""What needs no database: stakes, chart points, CSV cells and a seat's own cards."""

import csv
import itertools
import random

import pytest

from bot.club.books import as_text
from bot.club.settings import ServerSettings
from bot.club.statistics import MOST_POINTS, downsampled
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.match import Match, Terms
from bot.locales.refusal import Refused
from bot.tables.lobby import check_settings
from bot.tables.table import TableSettings


def test_the_usual_stakes_fit_any_limits_that_can_be_set():
    allowed = 0
    for low, high, least, most in itertools.product((1, 3, 50, 400, 100_000), repeat=4):
        server = ServerSettings(min_ante=low, max_ante=high, min_buy_in=least, max_buy_in=most)
        try:
            server.check()
        except Refused:
            continue
        allowed += 1
        terms = Terms("julepe", server.usual_ante, server.usual_buy_in)
        server.check_stakes(terms)
        check_settings(TableSettings(terms, GAMES["julepe"].decks[0]))
    assert allowed > 100
    assert (ServerSettings().usual_ante, ServerSettings().usual_buy_in) == (5, 100)


def test_a_long_chart_keeps_its_ends_its_peak_and_its_trough():
    points = [(float(n), {777: 900, 4321: -900}.get(n, n % 7)) for n in range(5000)]
    kept = downsampled(points)
    assert len(kept) <= MOST_POINTS and kept == sorted(kept)
    assert {points[0], points[777], points[4321], points[-1]} <= set(kept)


@pytest.mark.parametrize(
    "typed",
    ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1", "007", "1e5", "Mar 1", "TRUE", "12" * 9],
)
def test_what_a_spreadsheet_would_interpret_stays_text(typed):
    assert as_text(typed).startswith("'")


def test_a_formula_cannot_hide_behind_another_countrys_separator():
    [cells] = csv.reader([as_text("x;=A+B;@C")], delimiter=";")
    assert cells == ["x", "'=A+B", "'@C"]
    assert as_text("Ana María") == "Ana María"


@pytest.mark.parametrize("key", GAMES)
def test_a_seats_own_cards_are_ones_that_its_panel_showed(key):
    game, rng = GAMES[key], random.Random(1)
    for deal in range(40):
        match = Match.begin(Terms(key), Shoe(f"{deal:064x}"), 4)
        shown = [[] for _ in range(4)]
        while True:
            for seat, hands in enumerate(shown):
                hands.append({held.card for held in game.wording.hand(match.view(seat)).cards})
            if match.hand_is_over:
                break
            if (seat := match.to_act) is None:
                match = match.advance()
            else:
                match = match.play(seat, game.decide("random", match.view(seat), rng))
        record = match.record("t", ["human"] * 4)
        for seat, hands in enumerate(shown):
            cards, discards = GAMES[key].records.own_cards(record, seat)
            assert set(cards) in hands and len(cards) == 5
            assert set(discards) <= set().union(*hands)
