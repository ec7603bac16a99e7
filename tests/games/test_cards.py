import copy
import pickle

import pytest

from bot.games.cards import JOKERS, NATURALS, Card, Cards, Suit, parse_cards
from bot.games.codec import from_json, to_json


def test_cards_are_parsed_in_order_whatever_their_case_and_spacing():
    assert parse_cards(" AS  ks\nX1 ") == ("AS", "KS", "X1")
    assert parse_cards("") == ()


def test_a_card_knows_its_rank_and_suit():
    ten, joker = parse_cards("TD X2")
    assert (ten.rank, ten.suit, ten.is_joker) == ("T", Suit.DIAMONDS, False)
    assert (joker.suit, joker.is_joker) == (None, True)


@pytest.mark.parametrize("code", ["10S", "1S", "AX", "A", "X3", "ASKS"])
def test_anything_else_is_named_as_not_a_card(code):
    with pytest.raises(ValueError, match=f"'{code}' is not a card"):
        parse_cards(f"AS {code}")


def test_the_deck_has_each_card_once():
    assert len(NATURALS + JOKERS) == len(set(NATURALS + JOKERS)) == 54


def test_a_card_is_still_a_card_after_copying_pickling_and_json():
    card = Card("QH")
    assert copy.deepcopy(card) is card
    assert pickle.loads(pickle.dumps(card)) is card
    assert to_json((card,)) == '["QH"]'
    assert from_json('["QH"]', Cards)[0] is card
