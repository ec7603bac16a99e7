import random

import pytest

from bot.games.julepe import JULEPE
from bot.games.julepe.state import NO_SWAP, PASS, STAY
from tests.games.julepe.hands import after, at_the_tricks, on_turn, rigged, throw

OTHER = "KS QS JS 7S 6S"


def casual(state):
    return JULEPE.decide("casual", on_turn(state), random.Random(0))


@pytest.mark.parametrize(("turn_up", "action"), [("AD", "swap"), ("3D", "no_swap")])
def test_it_swaps_only_for_an_ace(turn_up, action):
    assert casual(rigged("2H 4H 5H 6H 7H", OTHER, turn_up=turn_up)).action == action


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("4D 5D 2H 4H 5H", STAY),
        ("AD 2C 2H 4H 5H", STAY),
        ("3D AS AH AC 3H", PASS),
        ("3C AS AH AC 3H", PASS),
    ],
)
def test_it_plays_with_two_trumps_or_their_ace(hand, move):
    assert casual(after(rigged(hand, OTHER), NO_SWAP)) == move


def test_it_keeps_trumps_and_aces():
    assert casual(after(rigged("4D 3H AC KH 5D", OTHER), NO_SWAP, STAY)) == throw("3H KH")


@pytest.mark.parametrize(("hand", "lead"), [("AH 4D 3C 2H 5C", "4D"), ("KH 3C QC 2H 5C", "3C")])
def test_it_leads_its_highest_card(hand, lead):
    assert casual(at_the_tricks(hand, OTHER)).cards == (lead,)


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("AS 3S 2S 4D 2H", "3S"),
        ("5S 4S AD 2H 2C", "4S"),
        ("AD 5D AH 2H 2C", "5D"),
        ("AH 3H 4C KC 5H", "4C"),
    ],
)
def test_it_wins_cheaply_or_plays_low(hand, card):
    assert casual(after(at_the_tricks(OTHER, hand), "KS")).cards == (card,)
