from collections import Counter

import pytest

from bot.games.cards import JOKERS, NATURALS, parse_cards
from bot.games.chance import shuffled
from bot.games.poker_roulette import Category, rank_hand
from bot.games.poker_roulette.dealing import (
    ACTIVE,
    FILL,
    cards_to_keep,
    deal_from,
    deal_with,
    held_by,
)
from bot.games.poker_roulette.rules import RULES
from tests.games.poker_roulette.hands import start


class Stacked:
    """Shuffles that bring chosen cards to the front and leave the rest in order."""

    def __init__(self, *fronts):
        self.fronts, self.given = [parse_cards(front) for front in fronts], []

    def __call__(self, cards):
        self.given.append(tuple(cards))
        front = self.fronts.pop(0) if self.fronts else ()
        return [*front, *(card for card in cards if card not in front)]


@pytest.mark.parametrize(
    ("hand", "pair", "kept"),
    [
        ("7H", "KH 7C", "KH 7C"),
        ("7H", "KS X1", "X1"),
        ("7H KH 7C", "KS 2C", ""),  # only the stock card is compared
        ("7H KH 2H 9H", "4C 3H", "3H"),
        ("7H 7C 7D 2H", "7S X2", "X2"),  # a joker, though the seven is as good
        ("7H KH 2H 9H", "X2 X1", "X2"),
        ("7H KH 2H 9H", "7C 3H", "3H"),  # a flush beats a pair
        ("7H KH 2H 9H", "3H AH", "AH"),
        ("7H 7C 2H 9H", "AH 7D", "7D"),
        ("7H 7C 2H 9H", "7S 7D", "7S"),  # equal, so the first
    ],
)
def test_what_is_kept(hand, pair, kept):
    assert cards_to_keep(parse_cards(hand), parse_cards(pair)) == parse_cards(kept)


def test_a_joker_as_stock_card_is_replaced_and_shuffled_back():
    shuffle = Stacked("X2 X1 7H", "9C X1 2S")
    first, second, pair, *_ = deal_with(shuffle, (0, 1))
    assert (first.cards, second.cards, pair.kept) == (("7H",), ("9C",), ("X1",))
    assert shuffle.given[1] == (*(card for card in NATURALS if card != "7H"), "X2", "X1")


def test_a_player_whom_nothing_can_match_fills_from_the_deck():
    shuffle = Stacked("6H 7H 5H 2H  8H AH 7C 7S 3H TH 9H KH  X1 6D 7D 2S 4H JH X2 QH  KC")
    draws = deal_with(shuffle, range(4))
    assert [" ".join(held_by(seat, draws)) for seat in range(4)] == [
        "6H 8H AH X1 6D",
        "7H 7C 7S 7D KC",
        "5H 3H TH 4H JH",
        "2H 9H KH X2 QH",
    ]
    assert draws[-1].event() == {"type": "fill", "seat": 1, "cards": ["KC"]}


def test_a_match_among_the_discards_is_waited_for():
    shuffle = Stacked("6H 7H 5H 2H  8H AH 7C 7S 3H TH 9H KH  X1 6D 3S 2S 4H 7D X2 QH  4S 5S JH 8S")
    draws = deal_with(shuffle, range(4))
    assert held_by(1, draws)[:4] == parse_cards("7H 7C 7S 7D")
    assert shuffle.given[1][:3] == parse_cards("3S 2S 7D")


def test_a_reshuffle_takes_the_discards_in_order_and_not_the_card_in_hand():
    reshuffled = 0
    for seed in range(40):
        pack = shuffled(NATURALS, str(seed), 0)
        shuffle = Stacked(" ".join(pack))
        pairs = deal_with(shuffle, range(5))[5:]
        if len(shuffle.given) > 1:
            reshuffled += 1
            # Five stock cards and 24 pairs leave one card, the first of the 25th pair.
            thrown = [card for pair in pairs[:24] for card in pair.cards if card not in pair.kept]
            assert shuffle.given[1] == tuple(thrown)
    assert reshuffled > 20


def test_the_deal_starts_from_shuffle_zero_left_of_the_dealer_and_skips_empty_seats():
    state = start([100, 100, 0, 100], dealer=1)
    top = shuffled(NATURALS + JOKERS, "seed", 0)
    assert RULES.events(state) == [
        {"type": "stock", "seat": seat, "card": card}
        for seat, card in zip((3, 0, 1), top, strict=False)
    ]


def test_five_player_deals_have_the_published_odds():
    categories, fills, deals = Counter(), 0, 1500
    for seed in range(deals):
        draws = deal_from(str(seed), range(5))
        hands = [held_by(seat, draws) for seat in range(5)]
        assert len({card for hand in hands for card in hand}) == 25
        assert all(len(draw.cards) == 2 for draw in draws if draw.kind == ACTIVE)
        fillers = {draw.seat for draw in draws if draw.kind == FILL}
        fills += bool(fillers)
        categories.update(rank_hand(hands[s]).category for s in range(5) if s not in fillers)
    assert categories[Category.FLUSH] / categories.total() == pytest.approx(0.4, abs=0.02)
    assert deals / 220 < fills < deals / 55
    only_by_filling = {
        Category.STRAIGHT,
        Category.FULL_HOUSE,
        Category.TWO_PAIR,
        Category.HIGH_CARD,
    }
    assert set(categories) == set(Category) - only_by_filling


def test_the_active_cards_come_in_at_most_three_beats():
    beats_seen = set()
    for seed in range(60):
        state, laps = start([100] * (2 + seed % 4), seed=str(seed)), []
        while state.is_dealing:
            assert RULES.to_act(state) is None and RULES.outcome(state) is None
            state = RULES.advance(state)
            laps.append(max(Counter(e["seat"] for e in RULES.events(state)).values()) - 1)
        assert laps[:-1] == [2, 5][: len(laps) - 1]
        assert RULES.to_act(state) == 0
        beats_seen.add(len(laps))
    assert beats_seen >= {2, 3}
