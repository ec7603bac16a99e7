from itertools import pairwise

import pytest

from bot.games.cards import Suit, parse_cards
from bot.games.julepe.tricks import best_of, legal_cards

TRUMP = Suit.DIAMONDS


@pytest.mark.parametrize(
    ("low", "high"), list(pairwise(parse_cards("2S 4S 5S 6S 7S JS QS KS 3S AS")))
)
def test_the_order_of_a_suit(low, high):
    assert best_of((low, high), TRUMP) == best_of((high, low), TRUMP) == high


@pytest.mark.parametrize(
    ("trick", "best"),
    [("2S AH AC", "2S"), ("AS 2D 3S", "2D"), ("AS KD 3D 2D", "3D"), ("2D AS", "2D")],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(trick, best):
    assert best_of(parse_cards(trick), TRUMP) == best


@pytest.mark.parametrize(
    ("held", "trick", "allowed", "with_must_beat"),
    [
        ("2S AH 4D", "", "2S AH 4D", "2S AH 4D"),
        ("2S AS 4D", "KS", "2S AS", "AS"),
        ("2S QS 4D", "KS", "2S QS", "2S QS"),
        ("2S AS AD", "KS 2D", "2S AS", "2S AS"),
        ("AH 4D KD", "KS", "4D KD", "4D KD"),
        ("AH 4D KD", "KS 7D", "4D KD", "KD"),
        ("AH 4D 5D", "KS 7D", "4D 5D", "4D 5D"),
        ("AH 2C", "KS", "AH 2C", "AH 2C"),
        ("AH 2D 3D", "KD", "2D 3D", "3D"),
    ],
)
def test_follow_suit_or_trump_and_beat_only_by_house_rule(held, trick, allowed, with_must_beat):
    held, trick = parse_cards(held), parse_cards(trick)
    assert legal_cards(held, trick, TRUMP, must_beat=False) == parse_cards(allowed)
    assert legal_cards(held, trick, TRUMP, must_beat=True) == parse_cards(with_must_beat)
