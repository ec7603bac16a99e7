"""Dealing a whole hand. No player decides anything here, so the seed alone fixes every card.

Published deals are checked against this procedure, so it never changes:

1. Shuffles are numbered from 0 in the order they happen. The deck starts as shuffle 0 of
   `NATURALS + JOKERS`. Cards are always taken from the front, one at a time.
2. Players are served clockwise from the dealer's left, the dealer last; seats without chips
   are skipped.
3. Stock cards. Each player in turn takes cards until one is not a joker: that is their stock
   card. If they met any jokers, then before the next player is served the deck becomes the
   next shuffle of: the rest of the deck in order, followed by those jokers in the order taken.
4. Active cards. Round and round, each player with fewer than five cards has a turn. A card
   *matches* if it is a joker, or has the suit or the rank of that player's stock card.
   - If no card in the deck or the discards matches, the player *fills*: they take cards until
     they hold five, and keep them all.
   - Otherwise they take two cards and keep those that match. If both match and one place is
     left they keep a joker (the first, of two); with no joker, the card that makes the stronger
     hand; if those are equal, the first. Once both cards have been taken, those not kept go on
     the end of the discards, in the order taken.
5. When a card must be taken and the deck is empty (and not before), the deck becomes the next
   shuffle of the discards, oldest first, and the discards are empty again. The first card of a
   pair is in the player's hand at that moment, so it is never part of that shuffle.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from bot.games.cards import JOKERS, NATURALS, Card, Cards
from bot.games.chance import shuffled
from bot.games.contract import Json
from bot.games.poker_roulette.ranking import rank_hand

HAND_SIZE = 5
Shuffle = Callable[[Sequence[Card]], Sequence[Card]]

STOCK, ACTIVE, FILL = "stock", "active", "fill"


@dataclass(frozen=True, slots=True)
class Draw:
    """Cards dealt to a seat in one go: its stock card, a pair of active cards, or a fill."""

    kind: str
    seat: int
    cards: Cards = field(repr=False)
    kept: Cards = field(repr=False)

    def event(self) -> Json:
        event: Json = {"type": self.kind, "seat": self.seat}
        if self.kind == STOCK:
            return event | {"card": str(self.cards[0])}
        event["cards"] = [str(card) for card in self.cards]
        if self.kind == ACTIVE:
            event["kept"] = [str(card) for card in self.kept]
        return event

    @classmethod
    def from_event(cls, event: Json) -> "Draw":
        kind = event["type"]
        cards = tuple(map(Card, [event["card"]] if kind == STOCK else event["cards"]))
        kept = tuple(map(Card, event["kept"])) if kind == ACTIVE else cards
        return cls(kind, event["seat"], cards, kept)


def held_by(seat: int | None, draws: Sequence[Draw]) -> Cards:
    """A seat's cards in the order dealt, so the stock card is first."""
    return tuple(card for draw in draws if draw.seat == seat for card in draw.kept)


def matches(card: Card, stock: Card) -> bool:
    return card.suit is stock.suit or card.rank == stock.rank or card.suit is None


def cards_to_keep(hand: Cards, pair: Cards) -> Cards:
    kept = tuple(card for card in pair if matches(card, hand[0]))
    if len(hand) + len(kept) <= HAND_SIZE:
        return kept
    jokers = [card for card in kept if card.is_joker]
    return (jokers[0] if jokers else max(kept, key=lambda card: rank_hand((*hand, card))),)


class _Pack:
    def __init__(self, shuffle: Shuffle) -> None:
        self._shuffle = shuffle
        self._deck = list(shuffle(NATURALS + JOKERS))
        self.discards: list[Card] = []

    def take(self) -> Card:
        if not self._deck:
            self._deck, self.discards = list(self._shuffle(self.discards)), []
        return self._deck.pop(0)

    def take_stock_card(self) -> Card:
        jokers = []
        while (card := self.take()).is_joker:
            jokers.append(card)
        if jokers:
            self._deck = list(self._shuffle(self._deck + jokers))
        return card

    def can_match(self, stock: Card) -> bool:
        return any(matches(card, stock) for card in chain(self._deck, self.discards))


def deal_with(shuffle: Shuffle, seats: Sequence[int]) -> tuple[Draw, ...]:
    pack = _Pack(shuffle)
    hands: dict[int, Cards] = {seat: (pack.take_stock_card(),) for seat in seats}
    draws = [Draw(STOCK, seat, hand, hand) for seat, hand in hands.items()]
    while waiting := [seat for seat in seats if len(hands[seat]) < HAND_SIZE]:
        for seat in waiting:
            draws.append(_take_turn(pack, seat, hands[seat]))
            hands[seat] += draws[-1].kept
    return tuple(draws)


def deal_from(seed: str, seats: Sequence[int]) -> tuple[Draw, ...]:
    numbers = count()
    return deal_with(lambda cards: shuffled(cards, seed, next(numbers)), seats)


def _take_turn(pack: _Pack, seat: int, hand: Cards) -> Draw:
    if not pack.can_match(hand[0]):
        cards = tuple(pack.take() for _ in range(HAND_SIZE - len(hand)))
        return Draw(FILL, seat, cards, cards)
    pair = (pack.take(), pack.take())
    kept = cards_to_keep(hand, pair)
    pack.discards += [card for card in pair if card not in kept]
    return Draw(ACTIVE, seat, pair, kept)
