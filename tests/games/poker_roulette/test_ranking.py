import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise, permutations

import pytest

from bot.games.cards import JOKERS, NATURALS, RANKS, parse_cards
from bot.games.poker_roulette import Category, rank_hand


def rank(codes):
    return rank_hand(parse_cards(codes))


def test_every_hand_of_the_deck_gives_the_published_table():
    categories = Counter()
    for hand, count in Counter(map(rank_hand, combinations(NATURALS + JOKERS, 5))).items():
        categories[hand.category.name] += count
    assert categories == {
        "FIVE_OF_A_KIND": 78,
        "STRAIGHT_FLUSH": 624,
        "FOUR_OF_A_KIND": 9_360,
        "FULL_HOUSE": 9_360,
        "FLUSH": 11_388,
        "STRAIGHT": 34_704,
        "THREE_OF_A_KIND": 232_968,
        "TWO_PAIR": 123_552,
        "PAIR": 1_437_936,
        "HIGH_CARD": 1_302_540,
    }


def test_hands_rank_in_order_with_kickers_breaking_ties():
    best_first = [
        "AS AH AD X1 X2",
        "2S 2H 2D 2C X1",
        "AS KS QS JS TS",
        "6S 5S 4S 3S 2S",
        "5S 4S 3S 2S AS",
        "9S 9H 9D 9C 3S",
        "9S 9H 9D 9C 2S",
        "3S 3H 3D 2C 2S",
        "2S 2H 2D AC AS",
        "AS KS 9S 6S 3S",
        "AS KS 9S 6S 2S",
        "KS QS JS TS 8S",
        "AS KH QS JS TS",
        "6S 5H 4S 3S 2S",
        "5S 4H 3S 2S AS",
        "7S 7H 7D AS 2S",
        "7S 7H 7D KS QS",
        "KS KH 2D 2S 4S",
        "KS KH 2D 2S 3S",
        "QS QH JD JS AS",
        "3S 3H 6D 5S 4S",
        "2S 2H AD KS QS",
        "QS KH AD 2S 3S",
        "7S 5H 4D 3S 2S",
    ]
    assert all(rank(better) > rank(worse) for better, worse in pairwise(best_first))


@pytest.mark.parametrize(
    ("hand", "equal"),
    [
        ("X1 KS 9S 6S 2S", "AH KH 9H 6H 2H"),
        ("AS X1 9S 6S 2S", "AH KH 9H 6H 2H"),
        ("AS X1 QS X2 2S", "AH KH QH JH 2H"),
        ("X1 X2 7S 8S 9S", "JH TH 9H 8H 7H"),
        ("X1 X2 AS 2H 5S", "AH 2D 3H 4H 5H"),
        ("X1 4S 4H 9S 9H", "9C 9D 9H 4C 4D"),
        ("X1 KS 9H 6S 2S", "KH KD 9C 6C 2C"),
    ],
)
def test_jokers_make_the_best_hand_and_tie_with_its_natural_equal(hand, equal):
    assert len({rank(hand), rank(equal)}) == 1


def test_any_sequence_in_any_order_will_do():
    cards = parse_cards("X1 KS 9S 6S 2S")
    assert {rank_hand(list(order)) for order in permutations(cards)} == {rank_hand(cards)}


@pytest.mark.parametrize("codes", ["AS KS QS JS", "AS KS QS JS TS 9S"])
def test_a_hand_is_five_cards(codes):
    with pytest.raises(ValueError, match="values"):
        rank(codes)


def test_the_number_kept_in_statistics_never_changes():
    assert rank("KS KH KD 7C X1") == 0x8BBBB5


def plain_rank(values, suited):
    counts = Counter(values)
    order = sorted(values, key=lambda value: (counts[value], value), reverse=True)
    shape = sorted(counts.values(), reverse=True)
    flush = suited and len(counts) == 5
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    straight = len(counts) == 5 and order[0] - order[4] == 4
    fits = [True, shape[0] == 2, shape[:2] == [2, 2], shape[0] == 3, straight, flush]
    fits += [shape == [3, 2], shape[0] == 4, straight and flush, shape == [5]]
    return max(category for category, fit in zip(Category, fits, strict=True) if fit), order


def test_jokers_agree_with_trying_every_card_in_their_place():
    rng = random.Random(5)
    for trial in range(1200):
        jokers = JOKERS[: trial % 3]
        pool = rng.choice((NATURALS, NATURALS[:13], [c for c in NATURALS if c.rank in "A2345"]))
        naturals = rng.sample(pool, 5 - len(jokers))
        values = [RANKS.index(card.rank) for card in naturals]
        suited = len({card.suit for card in naturals}) == 1
        category, order = max(
            plain_rank([*values, *wild], suited)
            for wild in combinations_with_replacement(range(13), len(jokers))
        )
        found = rank_hand([*naturals, *jokers])
        assert (found.category, found.ranks) == (category, "".join(RANKS[v] for v in order))
