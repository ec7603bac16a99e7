"""The order of the cards, which of them may be played, and which takes a trick."""

from collections.abc import Sequence
from enum import StrEnum, auto

from bot.games.cards import Card, Cards, Suit

RANKS = "24567JQK3A"  # low to high
TRICKS = 5


class Duty(StrEnum):
    """What the trick so far asks of a hand."""

    LEAD = auto()
    FOLLOW = auto()
    TRUMP = auto()
    NONE = auto()
    EXCUSED = auto()  # from playing a trump that cannot win


def strength(card: Card, trump: Suit) -> int:
    """By rank, with every trump above every other card."""
    return RANKS.index(card.rank) + len(RANKS) * (card.suit is trump)


def beats(card: Card, best: Card, trump: Suit) -> bool:
    return card.suit in (best.suit, trump) and strength(card, trump) > strength(best, trump)


def best_of(trick: Sequence[Card], trump: Suit) -> Card:
    contenders = (card for card in trick if card.suit in (trick[0].suit, trump))
    return max(contenders, key=lambda card: strength(card, trump))


def duty_of(
    held: Cards, trick: Sequence[Card], trump: Suit, may_excuse: bool = False
) -> tuple[Duty, Cards]:
    """The duty, and the cards that meet it."""
    if not trick:
        return Duty.LEAD, held
    for duty, suit in ((Duty.FOLLOW, trick[0].suit), (Duty.TRUMP, trump)):
        if cards := tuple(card for card in held if card.suit is suit):
            excused = may_excuse and duty is Duty.TRUMP and not winners_among(cards, trick, trump)
            return (Duty.EXCUSED, held) if excused else (duty, cards)
    return Duty.NONE, held


def winners_among(cards: Cards, trick: Sequence[Card], trump: Suit) -> Cards:
    """Those that beat the best card of a trick that has been led."""
    best = best_of(trick, trump)
    return tuple(card for card in cards if beats(card, best, trump))


def legal_cards(
    held: Cards, trick: Sequence[Card], trump: Suit, must_beat: bool, may_excuse: bool = False
) -> Cards:
    _, allowed = duty_of(held, trick, trump, may_excuse)
    if must_beat and trick:
        return winners_among(allowed, trick, trump) or allowed
    return allowed
