import random

import pytest

from bot.app.arena import Arena
from bot.games.chance import Shoe
from bot.games.julepe import JULEPE
from bot.games.julepe.state import NO_SWAP, PASS, STAY
from bot.games.julepe.tricks import strength, winners_among
from bot.games.match import Match, Terms
from tests.games.julepe.hands import (
    RULES,
    after,
    at_the_tricks,
    on_turn,
    random_hand,
    rigged,
    throw,
)

OTHERS = ("KS QS JS 7S 6S", "KC QC JC 7C 6C")


def expert(state, seed=0):
    return JULEPE.decide("expert", on_turn(state), random.Random(seed))


@pytest.mark.parametrize(
    ("turn_up", "terms", "action"),
    [
        ("AD", {}, "swap"),
        ("2D", {}, "no_swap"),
        ("2D", {"swap_risk": "double", "stacks": (100, 100, 100, 5)}, "swap"),
        ("2D", {"swap_risk": "double"}, "no_swap"),
    ],
)
def test_the_swap_depends_on_the_card_the_rules_and_the_stack(turn_up, terms, action):
    state = rigged(*OTHERS, "2H 4H 5H 6H 7H", "2S 4S 2C 4C 5C", turn_up=turn_up, **terms)
    assert expert(state).action == action


def test_late_in_a_crowd_it_keeps_a_side_three_rather_than_draw_from_the_discards():
    hands = (*OTHERS, "2H 4H 5H 6H 7H", "2S 4S 2C 4C 5C", "5S AS AC 3C KH", "7D 6D 5D 3H 3S")
    state = after(rigged(*hands), NO_SWAP)
    for hand in hands[:4]:
        state = after(state, STAY, throw(hand[:8]))
    assert {*expert(after(state, PASS)).cards} < {"3H", "3S"}


@pytest.mark.parametrize(("hand", "move"), [("AD 3D 2H 4H 5H", STAY), ("2S 4S 2H 4H 5H", PASS)])
def test_it_plays_good_hands_and_passes_bad_ones(hand, move):
    assert expert(after(rigged(hand, *OTHERS), NO_SWAP)) == move


def test_it_plays_middling_trumps_against_the_dealer_alone_but_not_into_a_crowd():
    state = after(rigged("KH QH JH 7H 6H", OTHERS[0], "QD JD 2H 4H 5H", OTHERS[1]), NO_SWAP)
    assert expert(after(state, PASS, PASS)) == STAY
    assert expert(after(state, STAY, throw("7H 6H"), STAY, throw("7S 6S"))) == PASS


def test_with_nothing_left_to_lose_it_goes_for_a_carried_pot():
    def decision(stack):
        state = rigged(OTHERS[0], "4D 4S 2H 4H 5H", OTHERS[1], carried=150, stacks=(99, stack, 99))
        return expert(after(state, NO_SWAP, STAY, throw("JS 7S 6S")))

    assert (decision(5), decision(500)) == (STAY, PASS)


def test_it_does_not_lead_a_small_trump_into_stronger_hands():
    move = expert(at_the_tricks("4D 5D 2H 4H 5H", *OTHERS))
    assert move.cards[0] in ("2H", "4H", "5H")


def test_it_never_loses_a_trick_with_a_higher_card_than_it_must():
    losers = 0
    for state in (state for number in range(60) for state in random_hand(number)[:-1]):
        view, trump = on_turn(state), state.table.trump
        if (trick := view.table.trick_cards) and not winners_among(
            cards := expert(state).cards, trick, trump
        ):
            others = [card for card in view.held if card.suit is cards[0].suit]
            assert cards[0] == min(others, key=lambda card: strength(card, trump))
            losers += len(others) > 1
    assert losers > 20


def test_its_moves_are_legal_and_repeat_from_the_seed():
    for number in range(4):
        for state in random_hand(number)[:-1]:
            assert (move := expert(state, number)) in RULES.offer(on_turn(state))
            assert expert(state, number) == move


@pytest.mark.soak
def test_it_beats_casual_players_on_the_same_deals():
    def winnings(kind):
        arena = Arena(Terms("julepe", buy_in=1000), (kind, "casual", "casual", "casual"), seed=1)
        return arena.measure(900, workers=1).seats[0].mean

    assert winnings("expert") > winnings("casual") + 0.2


def test_passing_a_good_hand_is_never_charged_more_than_the_hand_was_worth():
    declaring = 0
    for number in range(60):
        match = Match.begin(Terms("julepe"), Shoe(f"{number:04x}"), 6)
        match = match.play(match.to_act, NO_SWAP)
        values = JULEPE.evaluate(match.view(match.to_act), random.Random(0))
        if values.best.move == STAY:
            declaring += 1
            assert 0 <= values.cost_of(PASS) <= max(values.best.chips, 0)
    assert declaring > 10
