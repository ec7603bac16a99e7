"""The public side of a hand: all that an onlooker knows, and how each move changes it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from bot.games.cards import Card, Cards, Suit
from bot.games.julepe.options import Penalties, Stake, SwapRisk
from bot.games.julepe.tricks import TRICKS, best_of
from bot.games.seats import seats_in_order

TRICKS_NEEDED = 2
TRICKS_NEEDED_AFTER_SWAP = 3


class Phase(StrEnum):
    SWAP = auto()
    DECLARE = auto()
    DISCARD = auto()
    PLAY = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Trick:
    """`winner` holds the best card so far, and takes the trick once everyone has played."""

    seats: tuple[int, ...]
    cards: Cards = field(repr=False)
    winner: int


@dataclass(frozen=True, slots=True)
class PublicState:
    """`stacks` and `carried` are as the hand began. `drawn[i]` is how many `playing[i]` drew."""

    ante: int
    must_beat: bool
    dealer: int
    stacks: tuple[int, ...]
    carried: int
    turn_up: Card = field(repr=False)
    turn: int | None
    phase: Phase = Phase.SWAP
    swapped: bool = False
    passed: tuple[int, ...] = ()
    playing: tuple[int, ...] = ()  # from the dealer's left; empty if the dealer is left alone
    drawn: tuple[int, ...] = ()
    tricks: tuple[Trick, ...] = ()  # the finished ones
    trick: Trick | None = None
    may_excuse: bool = False
    stake: Stake = Stake.PLAYERS
    swap_risk: SwapRisk = SwapRisk.THREE_TRICKS
    penalties: Penalties = Penalties.WINNER
    penalties_overruled: bool = False  # in earlier hands they went to the next pot

    @property
    def trump(self) -> Suit:
        assert self.turn_up.suit is not None
        return self.turn_up.suit

    @property
    def order(self) -> tuple[int, ...]:
        return seats_in_order(self.dealer, self.stacks)

    @property
    def pot(self) -> int:
        return self.carried + sum(map(self.ante_of, self._paid_in))

    @property
    def _paid_in(self) -> tuple[int, ...]:
        return (self.dealer,) if self.stake is Stake.DEALER else self.playing

    @property
    def needed_after_swap(self) -> int:
        return TRICKS_NEEDED if self.swap_risk is SwapRisk.DOUBLE else TRICKS_NEEDED_AFTER_SWAP

    @property
    def trick_cards(self) -> Cards:
        return self.trick.cards if self.trick else ()

    def ante_of(self, seat: int) -> int:
        """What playing costs a seat: nobody pays more than they have."""
        if self.stake is Stake.DEALER and seat != self.dealer:
            return 0
        return min(self.ante, self.stacks[seat])

    def chips_of(self, seat: int) -> int:
        """A seat's stack with its ante in the pot, before the payments."""
        return self.stacks[seat] - (self.ante_of(seat) if seat in self._paid_in else 0)

    def least_pot_with(self, seat: int) -> int:
        """The pot if this seat and the dealer play, and nobody else joins."""
        return self.carried + sum(map(self.ante_of, {*self.playing, seat, self.dealer}))

    def pots_to_play_for(self, seat: int) -> tuple[int, int]:
        """The least and the most that the pot can be at the tricks, if this seat plays them."""
        sure = {*self.playing, seat, self.dealer}
        antes = [self.ante_of(s) for s in self.order if s not in sure and s not in self.passed]
        least = self.least_pot_with(seat)
        # A dealer who is left alone plays no tricks, so somebody else must join.
        return least + (0 if len(sure) > 1 else min(antes)), least + sum(antes)

    def swap_risk_of(self, seat: int) -> SwapRisk | None:
        return self.swap_risk if self.swapped and seat == self.dealer else None

    def needed_by(self, seat: int) -> int:
        return self.needed_after_swap if self.swap_risk_of(seat) else TRICKS_NEEDED

    def pots_owed_by(self, seat: int) -> int:
        """How many pots failing costs a seat."""
        return 2 if self.swap_risk_of(seat) is SwapRisk.DOUBLE else 1

    def taken_by(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def wanted_by(self, seat: int) -> int:
        """Tricks still needed; 0 or less once a seat is safe."""
        return self.needed_by(seat) - self.taken_by(seat)

    def is_lost_for(self, seat: int) -> bool:
        return seat in self.playing and self.wanted_by(seat) > TRICKS - len(self.tricks)

    def drawn_by(self, seat: int) -> int | None:
        return dict(zip(self.playing, self.drawn, strict=False)).get(seat)

    def after_swap(self, *, swapped: bool) -> "PublicState":
        return replace(self, swapped=swapped)._call_next()

    def after_pass(self, seat: int) -> "PublicState":
        return replace(self, passed=(*self.passed, seat))._call_next()

    def after_stay(self, seat: int) -> "PublicState":
        return replace(self, playing=(*self.playing, seat), turn=seat, phase=Phase.DISCARD)

    def after_draw(self, count: int) -> "PublicState":
        table = replace(self, drawn=(*self.drawn, count))
        if self.turn == self.dealer:
            return replace(table, turn=self.playing[0], phase=Phase.PLAY)
        return table._call_next()

    def after_play(self, seat: int, card: Card) -> "PublicState":
        seats = (*self.trick.seats, seat) if self.trick else (seat,)
        cards = (*self.trick_cards, card)
        trick = Trick(seats, cards, seats[cards.index(best_of(cards, self.trump))])
        if len(seats) < len(self.playing):
            left = self.playing[(self.playing.index(seat) + 1) % len(self.playing)]
            return replace(self, trick=trick, turn=left)
        table = replace(self, trick=None, tricks=(*self.tricks, trick), turn=trick.winner)
        return table._end() if len(table.tricks) == TRICKS else table

    def _call_next(self) -> "PublicState":
        seat = self.order[len(self.passed) + len(self.playing)]
        if seat != self.dealer:
            return replace(self, turn=seat, phase=Phase.DECLARE)
        return self.after_stay(seat) if self.playing else self._end()

    def _end(self) -> "PublicState":
        return replace(self, turn=None, phase=Phase.OVER)
