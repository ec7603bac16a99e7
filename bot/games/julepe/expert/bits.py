"""Sets of cards as integers, so that thousands of hands can be played out for one decision.

Bits rise with strength: the three side suits rank by rank, then the ten trumps. So the lowest
bit of a hand is its weakest card, and every trump is above every other card.
"""

from collections.abc import Iterable

from bot.games.cards import Card, Suit
from bot.games.julepe.dealing import DECK
from bot.games.julepe.tricks import RANKS

_SIDE_SUITS = len(Suit) - 1
_SIDE_CARDS = _SIDE_SUITS * len(RANKS)

EVERY_CARD = (1 << len(DECK)) - 1
TRUMPS = EVERY_CARD & -(1 << _SIDE_CARDS)
TRUMP_ACE = 1 << (len(DECK) - 1)
SIDE_ACES = ((1 << _SIDE_SUITS) - 1) << (_SIDE_CARDS - _SIDE_SUITS)


def _bit(card: Card, trump: Suit) -> int:
    rank = RANKS.index(card.rank)
    if card.suit is trump:
        return 1 << (_SIDE_CARDS + rank)
    side_suits: list[Suit | None] = [suit for suit in Suit if suit is not trump]
    return 1 << (rank * _SIDE_SUITS + side_suits.index(card.suit))


BIT_OF = {trump: {card: _bit(card, trump) for card in DECK} for trump in Suit}


def mask_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(BIT_OF[trump][card] for card in cards)


def bits_of(mask: int) -> list[int]:
    return [1 << index for index in range(mask.bit_length()) if mask >> index & 1]


def highest(mask: int) -> int:
    return 1 << mask.bit_length() >> 1


def lowest(mask: int) -> int:
    return mask & -mask


# For each card, its suit and its rank (a trump has no equals). Any trump suit gives the same bits.
_ANY = Suit.SPADES
SUIT_OF = {
    bit: mask_of((other for other in DECK if other.suit is card.suit), _ANY)
    for card, bit in BIT_OF[_ANY].items()
}
EQUALS_OF = {
    bit: bit if bit & TRUMPS else mask_of((c for c in DECK if c.rank == card.rank), _ANY) & ~TRUMPS
    for card, bit in BIT_OF[_ANY].items()
}
BEATERS_OF = {bit: (suit | TRUMPS) & -(bit << 1) for bit, suit in SUIT_OF.items()}
