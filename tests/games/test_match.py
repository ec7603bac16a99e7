"""The rules of a game of many hands, whichever game it is."""

from collections import Counter
from dataclasses import replace
from itertools import count, pairwise

import pytest

from bot.app.arena import Arena
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import Outcome
from bot.games.match import Match, Terms
from bot.games.moves import Move, MoveRefusal
from bot.locales.refusal import Refused

SHOE = Shoe("ab" * 32, ("1", "2"))
each_game = pytest.mark.parametrize("game", list(GAMES))


def between_hands(stacks, *, number=1, dealer=0, carried_by=None, game="julepe", rounds=1):
    return replace(
        Match.begin(Terms(game, rounds=rounds), SHOE, len(stacks)),
        stacks=stacks,
        number=number,
        dealer=dealer,
        carried_by=carried_by or (0,) * len(stacks),
        settled=True,
    )


def played(terms, players, number=1, player="casual"):
    return list(Arena(terms, (player,) * players, seed=1).game(number))


@each_game
def test_everyone_starts_with_the_buy_in_and_an_agreed_ante(game):
    record = played(Terms(game), 3)[0].record("t", ["casual"] * 3)
    assert (record["hand"], record["stacks"], record["options"]["ante"]) == (1, [100] * 3, 5)


def test_the_first_dealer_is_drawn_by_lot():
    shoes = (Shoe(SHOE.secret, (str(nonce),)) for nonce in range(400))
    dealers = Counter(Match.begin(Terms("julepe"), shoe, 4).dealer for shoe in shoes)
    assert all(70 < dealers[seat] < 130 for seat in range(4))


@pytest.mark.parametrize(("players", "hands"), [(2, 6), (3, 6), (4, 8), (5, 10), (6, 6)])
def test_the_usual_length_is_the_fewest_rounds_that_give_six_hands(players, hands):
    assert Terms("julepe").hands_for(players) == hands


@each_game
def test_a_game_lasts_its_rounds_and_the_deal_passes_left(game):
    hands = played(Terms(game, buy_in=10_000, rounds=2), 3)
    assert [match.number for match in hands] == [1, 2, 3, 4, 5, 6]
    assert all(after.dealer == (before.dealer + 1) % 3 for before, after in pairwise(hands))


@each_game
def test_no_rounds_means_until_one_is_left(game):
    hands = played(Terms(game, buy_in=60, rounds=0), 3)
    assert len(hands) > 6
    assert sorted(hands[-1].settle().clear_carried().stacks) == [0, 0, 180]


@each_game
def test_a_player_without_chips_neither_deals_nor_is_dealt_in(game):
    match = between_hands((150, 0, 0, 250), game=game).next_hand()
    assert (match.dealer, match.number, match.length) == (3, 2, 4)
    assert {seat.seat for seat in match.game.wording.table(match.view(None)).seats} == {0, 3}


def test_the_last_player_with_chips_wins_at_once():
    match = between_hands((0, 300, 0))
    assert match.is_over
    assert match.places() == (2, 1, 2)


@each_game
def test_a_move_out_of_turn_or_after_the_hand_is_refused(game):
    match = Match.begin(Terms(game), SHOE, 2)
    while match.to_act is None:
        match = match.advance()
    move = match.game.rules.safe_move(match.view(match.to_act))
    with pytest.raises(Refused, match=MoveRefusal.NOT_YOUR_TURN):
        match.play(1 - match.to_act, move)
    with pytest.raises(Refused, match=MoveRefusal.NOBODY_TO_ACT):
        played(Terms(game), 2)[0].play(0, Move("fold"))


@each_game
def test_neither_a_record_nor_a_repr_holds_the_secret(game):
    match = played(Terms(game), 2)[0]
    assert match.shoe.secret not in f"{match!r} {match.record('t', ['human'] * 2)}"


def test_equal_stacks_share_a_place():
    assert between_hands((120, 60, 120, 100)).places() == (1, 4, 1, 3)


def test_a_leaver_keeps_their_chips_and_places_below_all_who_stayed():
    match = between_hands((250, 0, 90, 60)).cash_out([0])
    assert (match.stacks, match.final_chips(0)) == ((0, 0, 90, 60), 250)
    assert match.places() == (3, 4, 1, 2)
    assert match.leaders() == ()


@each_game
def test_those_who_went_out_are_placed_by_how_long_they_lasted(game):
    for number in range(1, 4):
        hands = played(Terms(game, buy_in=30, rounds=0), 4, number)
        final = hands[-1].settle().clear_carried()
        lasted = [
            sum(match.stacks[seat] > 0 for match in hands) + final.stacks[seat] for seat in range(4)
        ]
        assert final.places() == tuple(1 + sum(other > own for other in lasted) for own in lasted)


@pytest.mark.parametrize(
    ("stacks", "leavers", "leaders"),
    [
        ((100, 100, 100), [], ()),
        ((101, 101, 98), [], (0, 1)),
        ((150, 100, 50), [0], ()),
        ((150, 110, 40), [0], (1,)),
        ((300, 0, 0), [0], ()),
    ],
)
def test_a_win_takes_first_place_staying_and_a_profit(stacks, leavers, leaders):
    assert between_hands(stacks).cash_out(leavers).leaders() == leaders


def test_leaving_changes_neither_the_length_nor_the_carried_pot():
    match = between_hands((90, 90, 90), carried_by=(10, 10, 10)).cash_out([1]).next_hand()
    assert (match.length, match.carried, match.dealer) == (3, 30, 2)


@pytest.mark.parametrize(
    ("number", "dealer", "forfeits"),
    [(1, 0, [0, 10, 10]), (2, 1, [0, 0, 10]), (3, 2, [0, 0, 0]), (5, 0, [0, 10, 0])],
)
def test_dodging_ones_deal_of_this_round_forfeits_two_antes(number, dealer, forfeits):
    match = between_hands((100, 100, 100), number=number, dealer=dealer, rounds=2)
    assert [match.forfeit_for(seat) for seat in range(3)] == forfeits


@pytest.mark.parametrize("kept", [True, False], ids=["new", "stored before dealers were kept"])
def test_a_second_deal_in_one_round_is_not_owed(kept):
    second = between_hands((100,) * 4, rounds=2).cash_out([2]).next_hand()
    second = second if kept else replace(second, earlier_dealers=())
    assert [second.forfeit_for(seat) for seat in range(4)] == [0, 0, 0, 10]


def test_a_new_round_owes_every_deal_again():
    match = between_hands((100,) * 3, rounds=2)
    for _ in range(3):
        match = replace(match.next_hand(), settled=True)
    assert [match.forfeit_for(seat) for seat in range(3)] == [0, 10, 10]


def test_forfeits_go_to_the_carried_pot_and_nobody_owes():
    match = between_hands((197, 3, 100, 100)).charge_forfeits([0, 1, 2])
    assert (match.stacks, match.carried_by) == ((197, 0, 90, 100), (0, 3, 10, 0))
    assert [match.forfeited_by(seat) for seat in range(4)] == [0, 3, 10, 0]
    assert not any(map(match.clear_carried().forfeited_by, range(4))), "they were given back"


def test_leaving_is_free_where_dealing_costs_nothing_and_after_the_game():
    assert between_hands((100, 100, 100), game="poker-roulette").forfeit_for(1) == 0
    assert between_hands((0, 300, 0)).forfeit_for(1) == 0


def test_the_host_can_end_the_game_with_the_round():
    for rounds in (0, 5):
        match = between_hands((100, 100, 100), number=4, rounds=rounds).end_with_round()
        assert (match.is_over, replace(match, number=6).is_over) == (False, True)


def test_a_game_does_not_end_on_a_carried_pot():
    terms = Terms("julepe", buy_in=10_000, rounds=1)
    games = (played(terms, 6, number, "random") for number in count(1))
    *_, last_due, extra = next(hands for hands in games if len(hands) == 7)
    losses = tuple(a - b for a, b in zip(last_due.stacks, extra.stacks, strict=True))
    assert extra.carried_by == losses
    assert extra.carried == last_due.record("t", ["random"] * 6)["carried_after"] > 0
    assert (extra.settle().carried, sum(extra.settle().stacks)) == (0, 60_000)


def test_a_lone_survivor_takes_the_carried_pot():
    match = between_hands((0, 40, 0), carried_by=(100, 60, 100))
    assert match.is_over
    assert (match.clear_carried().stacks, match.clear_carried().carried) == ((0, 300, 0), 0)


def test_with_no_survivor_each_carried_chip_goes_back():
    match = between_hands((0, 0, 0), carried_by=(150, 50, 100))
    assert match.is_over
    assert match.clear_carried().stacks == (150, 50, 100)


def test_a_voided_table_gives_a_leavers_carried_chips_back_too():
    match = between_hands((80, 90, 95), carried_by=(20, 10, 5)).cash_out([0]).clear_carried()
    assert [match.final_chips(seat) for seat in range(3)] == [100, 100, 100]
    assert match.places() == (3, 1, 1)


def settled_with(monkeypatch, outcome):
    match = Match.begin(Terms("julepe"), Shoe("ab" * 32), 3)
    monkeypatch.setattr(match.game.rules, "outcome", lambda state: outcome)
    return replace(match, stacks=(70, 100, 100), carried_by=(30, 0, 0)).settle()


def test_a_hand_may_have_a_winner_and_carry_chips_too(monkeypatch):
    match = settled_with(monkeypatch, Outcome((88, 117, 50), 45, carried_by=(0, 0, 45)))
    assert (match.stacks, match.carried_by) == ((88, 117, 50), (0, 0, 45))
    assert match.clear_carried().stacks == (88, 117, 95)


def test_a_winner_beside_a_carried_pot_that_nobody_paid_is_a_bug(monkeypatch):
    with pytest.raises(ValueError, match="who paid"):
        settled_with(monkeypatch, Outcome((88, 117, 50), 45))
