"""The strength of five cards, with jokers fully wild."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from itertools import combinations, combinations_with_replacement
from math import prod
from operator import itemgetter

from bot.games.cards import JOKERS, NATURALS, RANKS, Card, Suit


class Category(IntEnum):
    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    FIVE_OF_A_KIND = auto()


class HandRank(int):
    """Higher is better. Six hex digits: the category, then five ranks, the weightiest first.

    Statistics store these numbers, so the layout is fixed.
    """

    __slots__ = ()

    @classmethod
    def of(cls, category: Category, ranks: Sequence[int]) -> "HandRank":
        a, b, c, d, e = ranks
        return cls(category << 20 | a << 16 | b << 12 | c << 8 | d << 4 | e)

    @property
    def category(self) -> Category:
        return _CATEGORIES[self >> 20]

    @property
    def ranks(self) -> str:
        """What the five cards stand for: `KKK77`, `5432A`."""
        return "".join(RANKS[self >> shift & 15] for shift in (16, 12, 8, 4, 0))


_CATEGORIES = {int(category): category for category in Category}
_HIGH_TO_LOW = range(len(RANKS) - 1, -1, -1)
# The last straight wraps round to the ace: 5 4 3 2 A.
_RUNS = [[(top - down) % len(RANKS) for down in range(5)] for top in _HIGH_TO_LOW[:10]]
# By the size of the largest group, and the number of groups.
_BY_SHAPE = {
    (5, 1): Category.FIVE_OF_A_KIND,
    (4, 2): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 3): Category.THREE_OF_A_KIND,
    (2, 3): Category.TWO_PAIR,
    (2, 4): Category.PAIR,
    (1, 5): Category.HIGH_CARD,
}
# Each rank has a prime and a joker has 1, so a product names a hand's ranks in any order.
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_Hand = tuple[Category, Sequence[int]]


def _mixed_hands() -> Iterator[_Hand]:
    for hand in combinations_with_replacement(_HIGH_TO_LOW, 5):
        ranks = sorted(hand, key=hand.count, reverse=True)
        yield _BY_SHAPE[hand.count(ranks[0]), len(set(hand))], ranks
    yield from ((Category.STRAIGHT, run) for run in _RUNS)


def _suited_hands() -> Iterator[_Hand]:
    yield from ((Category.FLUSH, ranks) for ranks in combinations(_HIGH_TO_LOW, 5))
    yield from ((Category.STRAIGHT_FLUSH, run) for run in _RUNS)


def _by_product(hands: Iterable[_Hand]) -> dict[int, HandRank]:
    """Jokers stand for whatever is best, so hands go in worst first and better ones overwrite."""
    level = {
        prod([_PRIMES[rank] for rank in ranks]): HandRank.of(category, ranks)
        for category, ranks in hands
    }
    table = dict(level)
    for _ in JOKERS:
        worst_first = sorted(level.items(), key=itemgetter(1))
        level = {key // p: rank for key, rank in worst_first for p in _PRIMES if not key % p}
        table |= level
    return table


_MIXED, _SUITED = _by_product(_mixed_hands()), _by_product(_suited_hands())
# A card's prime, and a bit for each suit that it can be.
_CODES = dict.fromkeys(JOKERS, (1, 0b1111)) | {
    card: (_PRIMES[RANKS.index(card.rank)], 1 << bit)
    for bit, suit in enumerate(Suit)
    for card in NATURALS
    if card.suit is suit
}


def rank_hand(cards: Sequence[Card]) -> HandRank:
    """The rank of five different cards."""
    first, second, third, fourth, fifth = cards
    a, suit_a = _CODES[first]
    b, suit_b = _CODES[second]
    c, suit_c = _CODES[third]
    d, suit_d = _CODES[fourth]
    e, suit_e = _CODES[fifth]
    return (_SUITED if suit_a & suit_b & suit_c & suit_d & suit_e else _MIXED)[a * b * c * d * e]
