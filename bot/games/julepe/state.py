"""A hand of Julepe, what one seat may see of it, and the moves that it can name."""

from dataclasses import dataclass, field

from bot.games.cards import Card, Cards
from bot.games.julepe.dealing import HAND_SIZE, Pack
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.tricks import Duty, duty_of, legal_cards
from bot.games.moves import Move

SWAPS = tuple(Move("swap", number=position) for position in range(HAND_SIZE))
NO_SWAP = Move("no_swap")
PASS = Move("pass")
STAY = Move("stay")
KEEP_ALL = Move("discard")


def discard(cards: Cards) -> Move:
    return Move("discard", cards)


def play(card: Card) -> Move:
    return Move("play", (card,))


@dataclass(frozen=True, slots=True)
class SeatCards:
    """One seat's cards, each tuple in the order dealt."""

    dealt: Cards = field(default=(), repr=False)
    held: Cards = field(default=(), repr=False)
    discards: Cards = field(default=(), repr=False)
    draws: Cards = field(default=(), repr=False)

    def without(self, cards: Cards) -> Cards:
        return tuple(card for card in self.held if card not in cards)


@dataclass(frozen=True, slots=True)
class State:
    table: PublicState
    hands: tuple[SeatCards, ...]  # one for every seat, dealt in or not
    pack: Pack
    swap_position: int | None = None


@dataclass(frozen=True, slots=True)
class View:
    """`held` is empty for an onlooker, and for the dealer until the swap is decided."""

    table: PublicState
    seat: int | None = None
    held: Cards = field(default=(), repr=False)
    discards: Cards = field(default=(), repr=False)  # put down for the draw

    @property
    def own_seat(self) -> int:
        assert self.seat is not None
        return self.seat

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.seat == self.table.turn

    @property
    def decision(self) -> Phase:
        """The kind of this seat's next decision, on turn or not; OVER if it has none left."""
        table, seat = self.table, self.seat
        if seat == table.dealer and table.phase is Phase.SWAP:
            return Phase.SWAP
        if seat is None or not self.held or table.phase is Phase.OVER:
            return Phase.OVER
        if seat not in table.playing and seat != table.dealer:
            return Phase.DECLARE
        return Phase.DISCARD if table.drawn_by(seat) is None else Phase.PLAY

    @property
    def duty(self) -> Duty:
        table = self.table
        return duty_of(self.held, table.trick_cards, table.trump, table.may_excuse)[0]

    @property
    def playable(self) -> Cards:
        table = self.table
        return legal_cards(
            self.held, table.trick_cards, table.trump, table.must_beat, table.may_excuse
        )
