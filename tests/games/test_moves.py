import random

import pytest

from bot.games.cards import parse_cards
from bot.games.moves import Amount, Move, MoveRefusal, Offer, SomeCards
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused

FOLD = Move("fold")
OFFER = Offer((FOLD,), SomeCards("trade", parse_cards("AS KS")), Amount("bet", 5, 7))


def trade(codes, number=0):
    return Move("trade", parse_cards(codes), number)


def test_any_move_reaches_every_move_on_offer_and_no_other():
    rng = random.Random(1)
    drawn = {OFFER.any_move(rng) for _ in range(200)}
    bets = (Move("bet", number=amount) for amount in (5, 6, 7))
    assert drawn == {FOLD, *map(trade, ("", "AS", "KS", "AS KS")), *bets}
    assert all(move in OFFER for move in drawn)


def test_cards_may_be_chosen_in_any_order():
    assert trade("KS AS") in OFFER


@pytest.mark.parametrize(
    "move", [Move("call"), Move("fold", number=1), trade("QS"), trade("AS AS"), trade("AS", 1)]
)
def test_a_move_that_is_not_offered_is_refused(move):
    with pytest.raises(Refused) as refusal:
        OFFER.check(move)
    assert refusal.value.reason is MoveRefusal.NOT_OFFERED


@pytest.mark.parametrize("amount", [-5, 0, 4, 8, 2**53])
def test_a_bad_amount_is_told_the_range(amount):
    with pytest.raises(Refused) as refusal:
        OFFER.check(Move("bet", number=amount))
    assert Localizer()(refusal.value.text) == "Choose an amount from 5 to 7."


def test_only_move_is_a_lone_choice():
    assert Offer((FOLD,)).only_move == FOLD
    others = (Offer(), Offer((FOLD, Move("call"))), Offer((FOLD,), amount=OFFER.amount), OFFER)
    assert [offer.only_move for offer in others] == [None] * 4
