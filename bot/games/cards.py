"""Cards, named by their two-letter codes."""

from enum import StrEnum
from typing import Self

RANKS = "23456789TJQKA"


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Deck(StrEnum):
    """The faces that cards are shown with. It never changes the rules."""

    SPANISH = "spanish"
    FRENCH = "french"


class Card(str):
    """A card code such as `AS` or `X1`. Jokers have the rank `X` and no suit."""

    __slots__ = ("rank", "suit")
    rank: str
    suit: Suit | None

    def __new__(cls, code: str) -> "Card":
        try:
            return _CARDS[code]
        except KeyError:
            raise ValueError(f"{code!r} is not a card") from None

    @classmethod
    def _print(cls, rank: str, mark: str) -> Self:
        card = str.__new__(cls, rank + mark)
        card.rank = rank
        card.suit = None if rank == "X" else Suit(mark)
        return card

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    @property
    def is_joker(self) -> bool:
        return self.suit is None


Cards = tuple[Card, ...]

# The order matters: every published shuffle starts from it.
NATURALS: Cards = tuple(Card._print(rank, suit) for suit in Suit for rank in RANKS)
JOKERS: Cards = (Card._print("X", "1"), Card._print("X", "2"))
_CARDS = {str(card): card for card in NATURALS + JOKERS}


def parse_cards(codes: str) -> Cards:
    """The cards of a text such as `"AS KS X1"`, in order."""
    return tuple(Card(code) for code in codes.upper().split())
