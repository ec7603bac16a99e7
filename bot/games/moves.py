"""Moves, and the offer that is the one source of their legality."""

import random
from dataclasses import dataclass
from enum import auto

from bot.games.cards import Cards
from bot.locales.refusal import Reason, Refused


class MoveRefusal(Reason):
    NOT_YOUR_TURN = auto()
    NOBODY_TO_ACT = auto()
    NOT_OFFERED = auto()
    AMOUNT_OUT_OF_RANGE = auto()


@dataclass(frozen=True, slots=True)
class Move:
    """`action` is lower-case letters and underscores; `number` is an amount or a position."""

    action: str
    cards: Cards = ()
    number: int = 0


@dataclass(frozen=True, slots=True)
class SomeCards:
    """Any of these cards, in any order, from none to all."""

    action: str
    cards: Cards


@dataclass(frozen=True, slots=True)
class Amount:
    action: str
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Offer:
    """Every move that a seat may make now. Off turn it is empty."""

    choices: tuple[Move, ...] = ()
    some_cards: SomeCards | None = None
    amount: Amount | None = None

    def __contains__(self, move: Move) -> bool:
        if self.some_cards and move.action == self.some_cards.action:
            held = set(move.cards) & set(self.some_cards.cards)
            return len(held) == len(move.cards) and not move.number
        if self.amount and move.action == self.amount.action:
            return self.amount.least <= move.number <= self.amount.most and not move.cards
        return move in self.choices

    def check(self, move: Move) -> None:
        if move in self:
            return
        if self.amount and move.action == self.amount.action:
            least, most = self.amount.least, self.amount.most
            raise Refused(MoveRefusal.AMOUNT_OUT_OF_RANGE, least=least, most=most)
        raise Refused(MoveRefusal.NOT_OFFERED)

    @property
    def only_move(self) -> Move | None:
        alone = len(self.choices) == 1 and not self.some_cards and not self.amount
        return self.choices[0] if alone else None

    def any_move(self, rng: random.Random) -> Move:
        moves = list(self.choices)
        if self.some_cards:
            cards = tuple(card for card in self.some_cards.cards if rng.random() < 0.5)
            moves.append(Move(self.some_cards.action, cards))
        if self.amount:
            number = rng.randint(self.amount.least, self.amount.most)
            moves.append(Move(self.amount.action, number=number))
        return rng.choice(moves)
