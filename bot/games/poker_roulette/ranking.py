"""The strength of five cards, with jokers fully wild."""

from collections.abc import Sequence
from enum import IntEnum, auto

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
        score = int(category)
        for rank in ranks:
            score = score << 4 | rank
        return cls(score)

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
_STRAIGHTS = [[(top - down) % len(RANKS) for down in range(5)] for top in _HIGH_TO_LOW[:10]]
_BY_SHAPE: dict[tuple[int, ...], Category] = {
    (5,): Category.FIVE_OF_A_KIND,
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
    (1, 1, 1, 1, 1): Category.HIGH_CARD,
}


def _best_use(counts: dict[int, int], suited: bool) -> HandRank:
    """The best hand from so many naturals of each rank, made up to five with jokers."""
    jokers = 5 - sum(counts.values())
    if max(counts.values()) == 1:
        for run in _STRAIGHTS:
            if counts.keys() <= set(run):
                return HandRank.of(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, run)
        if suited:
            wild = [rank for rank in _HIGH_TO_LOW if rank not in counts][:jokers]
            return HandRank.of(Category.FLUSH, sorted([*counts, *wild], reverse=True))
    groups = sorted(([count, rank] for rank, count in counts.items()), reverse=True)
    groups[0][0] += jokers
    shape = tuple(count for count, _ in groups)
    return HandRank.of(_BY_SHAPE[shape], [rank for count, rank in groups for _ in range(count)])


class _Ranks(dict[int, HandRank]):
    """Hands by their count of each rank, three bits apiece. Filled as they turn up."""

    def __init__(self, suited: bool) -> None:
        self.suited = suited

    def __missing__(self, key: int) -> HandRank:
        counts = {rank: count for rank in _HIGH_TO_LOW if (count := key >> 3 * rank & 7)}
        self[key] = best = _best_use(counts, self.suited)
        return best


# A card's code has its suit in the low four bits (a joker has all four), room for five of those
# to add up, and then a one in its rank's counter. So `&` finds a flush and `+` counts the ranks.
_ANY_SUIT = 0b1111
_SUIT_BITS = 6
_CODES = dict.fromkeys(JOKERS, _ANY_SUIT) | {
    card: 1 << 3 * RANKS.index(card.rank) + _SUIT_BITS | 1 << bit
    for bit, suit in enumerate(Suit)
    for card in NATURALS
    if card.suit is suit
}
_SUITED, _MIXED = _Ranks(suited=True), _Ranks(suited=False)


def rank_hand(cards: Sequence[Card]) -> HandRank:
    """The rank of five different cards."""
    first, second, third, fourth, fifth = cards
    a, b, c, d, e = _CODES[first], _CODES[second], _CODES[third], _CODES[fourth], _CODES[fifth]
    ranks = _SUITED if a & b & c & d & e & _ANY_SUIT else _MIXED
    return ranks[a + b + c + d + e >> _SUIT_BITS]
