"""Sets of cards as integers, which the trainer can handle by the million.

Bits rise with strength: the three side suits rank by rank, then the ten trumps. So the lowest
bit of a hand is its weakest card, and every trump is above every other card.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from bot.games.cards import Card, Suit
from bot.games.julepe.dealing import DECK
from bot.games.julepe.tricks import RANKS

Number = Any  # an integer or a truth value, or an array of them

_SIDE_SUITS = len(Suit) - 1
_SIDE_CARDS = _SIDE_SUITS * len(RANKS)

EVERY_CARD = (1 << len(DECK)) - 1
TRUMPS = EVERY_CARD & -(1 << _SIDE_CARDS)
TRUMP_ACE = 1 << (len(DECK) - 1)
SIDE_ACES = ((1 << _SIDE_SUITS) - 1) << (_SIDE_CARDS - _SIDE_SUITS)
_FIRST_SUIT = sum(1 << index for index in range(0, _SIDE_CARDS, _SIDE_SUITS))
SUITS = (*(_FIRST_SUIT << shift for shift in range(_SIDE_SUITS)), TRUMPS)


def bit_of(card: Card, trump: Suit) -> int:
    rank = RANKS.index(card.rank)
    if card.suit is trump:
        return 1 << (_SIDE_CARDS + rank)
    side_suits: list[Suit | None] = [suit for suit in Suit if suit is not trump]
    return 1 << (rank * _SIDE_SUITS + side_suits.index(card.suit))


def mask_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(bit_of(card, trump) for card in cards)


def above(card: Number) -> Number:
    """Every stronger card, of any suit."""
    return -(card << 1)


class Arithmetic(NamedTuple):
    """What an integer and an array spell differently. The first three give 0 for no cards."""

    count: Callable[[Number], Number]
    highest: Callable[[Number], Number]
    suit: Callable[[Number], Number]
    least: Callable[[Number, Number], Number]

    def from_the_top(self, cards: Number, places: int) -> list[Number]:
        top = []
        for _ in range(places):
            top.append(card := self.highest(cards))
            cards = cards ^ card
        return top

    def rank(self, card: Number) -> Number:
        """From 1 for a two to 10 for an ace."""
        return self.count(self.suit(card) & ~above(card))

    def beaters(self, card: Number) -> Number:
        return (self.suit(card) | TRUMPS) & above(card)


INTEGERS = Arithmetic(
    int.bit_count,
    lambda cards: 1 << cards.bit_length() >> 1,
    lambda card: sum(suit for suit in SUITS if suit & card),
    min,
)
