"""The antes and the one no-limit round. Everything here is public."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.games.contract import Json
from bot.games.moves import Amount, Move, Offer
from bot.games.seats import seats_in_order

T = TypeVar("T")

CHECK, CALL, FOLD = Move("check"), Move("call"), Move("fold")
RAISE = "raise"


def raise_to(chips: int) -> Move:
    return Move(RAISE, number=chips)


@dataclass(frozen=True, slots=True)
class Action:
    """`bet` is the seat's whole bet afterwards."""

    kind: str
    seat: int
    bet: int

    @property
    def move(self) -> Move:
        return raise_to(self.bet) if self.kind == RAISE else Move(self.kind)

    def event(self) -> Json:
        event: Json = {"type": self.kind, "seat": self.seat}
        return event | {"to": self.bet} if self.kind == RAISE else event


@dataclass(frozen=True, slots=True)
class Betting:
    """`order` and `still_in` list seats from the dealer's left; the other tuples go by seat."""

    order: tuple[int, ...]
    still_in: tuple[int, ...]
    antes: tuple[int, ...]
    bets: tuple[int, ...]
    behind: tuple[int, ...]  # chips not yet put in
    acted_at: tuple[int | None, ...]  # the bet to match as each seat last left it
    step: int
    turn: int | None = None
    actions: tuple[Action, ...] = ()

    @classmethod
    def after_antes(cls, ante: int, dealer: int, stacks: Sequence[int]) -> "Betting":
        order = seats_in_order(dealer, stacks)
        antes = tuple(min(ante, stack) for stack in stacks)
        behind = tuple(stack - paid for stack, paid in zip(stacks, antes, strict=True))
        return cls(order, order, antes, (0,) * len(stacks), behind, (None,) * len(stacks), ante)

    @property
    def current(self) -> int:
        return max(self.bets)

    @property
    def pot(self) -> int:
        return sum(self.antes) + sum(self.bets)

    def paid(self, seat: int) -> int:
        return self.antes[seat] + self.bets[seat]

    def reach(self, seat: int) -> int:
        """The seat's whole bet if it went all in."""
        return self.bets[seat] + self.behind[seat]

    def to_call(self, seat: int) -> int:
        return min(self.current - self.bets[seat], self.behind[seat])

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.still_in if other != seat]

    def pot_raise(self, seat: int, share: float) -> int:
        """The whole bet that calls, and then adds this share of the pot."""
        return self.current + int(share * (self.pot + self.to_call(seat)))

    def may_yet_act(self, seat: int) -> bool:
        if seat not in self.still_in or not self.behind[seat]:
            return False
        return bool(self.to_call(seat)) or any(self.behind[other] for other in self.rivals(seat))

    def raises_for(self, seat: int) -> Amount | None:
        current, acted_at = self.current, self.acted_at[seat]
        reopened = acted_at is None or current - acted_at >= self.step
        callable_ = any(self.reach(other) > current for other in self.rivals(seat))
        if not (reopened and callable_ and self.reach(seat) > current):
            return None
        return Amount(RAISE, min(current + self.step, self.reach(seat)), self.reach(seat))

    def offer_for(self, seat: int) -> Offer:
        choices = (FOLD, CALL) if self.to_call(seat) else (CHECK,)
        return Offer(choices, amount=self.raises_for(seat))

    def opened(self) -> "Betting":
        return self._turn_after(self.order[-1])

    def after(self, seat: int, move: Move) -> "Betting":
        bet, still_in = self.bets[seat], self.still_in
        if move == FOLD:
            still_in = tuple(self.rivals(seat))
        elif move == CALL:
            bet += self.to_call(seat)
        elif move.action == RAISE:
            bet = move.number
        return replace(
            self,
            still_in=still_in,
            bets=_with(self.bets, seat, bet),
            behind=_with(self.behind, seat, self.reach(seat) - bet),
            acted_at=_with(self.acted_at, seat, max(bet, self.current)),
            step=max(self.step, bet - self.current),
            actions=(*self.actions, Action(move.action, seat, bet)),
        )._turn_after(seat)

    def _turn_after(self, last: int) -> "Betting":
        start = self.order.index(last) + 1
        due = (
            seat
            for seat in self.order[start:] + self.order[:start]
            if (self.acted_at[seat] is None or self.to_call(seat)) and self.may_yet_act(seat)
        )
        return replace(self, turn=next(due, None))


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
