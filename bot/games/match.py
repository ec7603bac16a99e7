"""A game of many hands: the passing deal, the carried pot, leavers and final places."""

import itertools
import math
import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import AnyGame, Deal, Hint, Json, Outcome
from bot.games.moves import Move, MoveRefusal
from bot.games.options import OptionValue, OptionValues
from bot.games.scene import TableScene
from bot.games.seats import seats_in_order
from bot.locales.refusal import Refused
from bot.locales.text import Who

RECORD_FORMAT = 1
USUAL_HANDS = 6


@dataclass(frozen=True, slots=True)
class Terms:
    """What the players agree on. `rounds` 0 plays until one is left; None is the usual length."""

    game: str
    ante: int = 5
    buy_in: int = 100
    rounds: int | None = None
    switches: OptionValues = field(default_factory=dict)  # options of any type; the name is stored

    def hands_for(self, players: int) -> int:
        rounds = math.ceil(USUAL_HANDS / players) if self.rounds is None else self.rounds
        return rounds * players


@dataclass(frozen=True)
class Match:
    """`stacks` and `carried_by` stand still during a hand, and move when it is settled."""

    terms: Terms
    shoe: Shoe
    length: int  # in hands; 0 for no limit
    stacks: tuple[int, ...]
    carried_by: tuple[int, ...]  # who paid the carried pot
    taken_home: tuple[int | None, ...]  # what each leaver was cashed out with
    number: int  # of this hand, from 1
    dealer: int
    hand: Any = field(repr=False)  # the rules' state, hidden cards included
    step: int = 0  # moves and deals so far in this hand
    settled: bool = False
    closing: bool = False  # dealt as the last hand or an extra one; `length` may shrink since
    earlier_dealers: tuple[int, ...] = ()  # of this round
    last_hands: tuple[int, ...] = ()  # the latest settled hand that each seat was dealt into
    forfeits: tuple[int, ...] = ()
    carried_earlier: int = 0  # more of the carried pot, paid before the seats last changed
    chosen_for: int | None = None  # the seat for which this hand's deal was chosen
    candidate: int = 0  # how many deals were passed over for it

    @classmethod
    def begin(cls, terms: Terms, shoe: Shoe, players: int) -> "Match":
        dealer = shoe.first_dealer(players)
        stacks, nothing, nobody = (terms.buy_in,) * players, (0,) * players, (None,) * players
        unbegun = cls(terms, shoe, terms.hands_for(players), stacks, nothing, nobody, 0, 0, None)
        return unbegun._deal(dealer)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.terms.game]

    @property
    def options(self) -> dict[str, OptionValue]:
        """The house rules of this hand."""
        closing = self.game.closing_options if self.closing else {}
        return self.game.resolve_options(self.terms.switches, closing)

    @property
    def overruled(self) -> tuple[str, ...]:
        """The house rules that are not as agreed in this hand, because it may be the last."""
        agreed = self.game.resolve_options(self.terms.switches)
        return tuple(name for name, value in self.options.items() if value != agreed[name])

    @property
    def carried(self) -> int:
        return sum(self.carried_by) + self.carried_earlier

    @property
    def with_chips(self) -> list[int]:
        return [seat for seat, stack in enumerate(self.stacks) if stack]

    @property
    def to_act(self) -> int | None:
        return self.game.rules.to_act(self.hand)

    @property
    def hand_is_over(self) -> bool:
        return self.game.rules.outcome(self.hand) is not None

    @property
    def is_over(self) -> bool:
        played_out = 0 < self.length <= self.number and not self.carried
        return self.settled and (played_out or len(self.with_chips) < 2)

    @property
    def round_ends_with(self) -> int:
        """The number of this round's last hand."""
        return math.ceil(self.number / len(self.stacks)) * len(self.stacks)

    @cached_property
    def scene(self) -> TableScene:
        """What anyone may see. The public table and every panel ask for it."""
        return self.game.wording.table(self.view(None))

    def view(self, seat: int | None) -> Any:
        return self.game.rules.view(self.hand, seat)

    def computers_move(self, kind: str) -> Move:
        """For the seat on turn."""
        return self.game.decide(kind, self.view(self.to_act), self.computer_rng())

    def hint(self) -> Hint:
        """For the seat on turn. It uses a computer's seed, so asking again changes nothing."""
        if self.game.hint is None:
            raise Refused(MoveRefusal.NOT_OFFERED)
        return self.game.hint(self.view(self.to_act), self.computer_rng())

    def computer_rng(self) -> random.Random:
        return self.shoe.computer_rng(self.number, self.step)

    def require_turn(self, seat: int) -> None:
        if (to_act := self.to_act) is None:
            raise Refused(MoveRefusal.NOBODY_TO_ACT)
        if seat != to_act:
            raise Refused(MoveRefusal.NOT_YOUR_TURN, player=Who(to_act))

    def play(self, seat: int, move: Move) -> "Match":
        self.require_turn(seat)
        self.game.rules.offer(self.view(seat)).check(move)
        return replace(self, hand=self.game.rules.apply(self.hand, move), step=self.step + 1)

    def advance(self) -> "Match":
        return replace(self, hand=self.game.rules.advance(self.hand), step=self.step + 1)

    def record(self, table: str, players: Sequence[str]) -> Json:
        """The record of a hand that is over and not yet settled. It holds no secret."""
        outcome = self.game.rules.outcome(self.hand)
        assert outcome is not None and not self.settled
        chosen = {"chosen_for": self.chosen_for, "candidate": self.candidate}
        return {
            "format": RECORD_FORMAT,
            "game": self.terms.game,
            "table": table,
            "hand": self.number,
            "options": {"ante": self.terms.ante, **self.options},
            **({"overruled": list(self.overruled)} if self.overruled else {}),
            "players": list(players),
            "dealer": self.dealer,
            "stacks": list(self.stacks),
            "carried": self.carried,
            "events": self.game.rules.events(self.hand),
            "stacks_after": list(outcome.stacks),
            "carried_after": outcome.carried,
            "commitment": self.shoe.commitment,
            "nonces": list(self.shoe.nonces),
            **({} if self.chosen_for is None else chosen),
        }

    def settle(self) -> "Match":
        outcome = self.game.rules.outcome(self.hand)
        assert outcome is not None and not self.settled
        carried_by = self._payers_of(outcome)
        earlier = 0 if outcome.carried_by or not outcome.carried else self.carried_earlier
        if sum(carried_by) + earlier != outcome.carried or min(carried_by) < 0:
            raise ValueError("the outcome does not say who paid the chips that it carries")
        last_hands = tuple(
            self.number if stack else _entry(self.last_hands, seat)
            for seat, stack in enumerate(self.stacks)
        )
        return replace(
            self,
            stacks=outcome.stacks,
            carried_by=carried_by,
            carried_earlier=earlier,
            last_hands=last_hands,
            settled=True,
        )

    def next_hand(self) -> "Match":
        assert self.settled and not self.is_over
        earlier = () if self.number == self.round_ends_with else self._round_dealers()
        return replace(self, earlier_dealers=earlier)._deal(next(self._coming_dealers()))

    def next_hand_among(self, stacks: tuple[int, ...]) -> "Match":
        """Deal to a new set of seats. The caller remembers who paid the carried pot."""
        assert self.settled
        nothing, nobody = (0,) * len(stacks), (None,) * len(stacks)
        reseated = replace(
            self,
            stacks=stacks,
            carried_by=nothing,
            taken_home=nobody,
            last_hands=(),
            carried_earlier=self.carried,
        )
        return reseated._deal(self.dealer + 1 if self.dealer + 1 < len(stacks) else 0)

    def end_with_round(self) -> "Match":
        return replace(self, length=min(self.length or self.round_ends_with, self.round_ends_with))

    def forfeit_for(self, seat: int) -> int:
        """What leaving after this hand would cost a seat."""
        last = min(self.round_ends_with, self.length or self.round_ends_with)
        still_to_deal = itertools.islice(self._coming_dealers(), max(last - self.number, 0))
        if self.is_over or seat in self._round_dealers() or seat not in still_to_deal:
            return 0
        return min(self.stacks[seat], self.game.dodged_deal_antes * self.terms.ante)

    def forfeited_by(self, seat: int) -> int:
        return _entry(self.forfeits, seat)

    def charge_forfeits(self, leavers: Collection[int]) -> "Match":
        stacks, carried_by = list(self.stacks), list(self.carried_by)
        forfeits = [self.forfeited_by(seat) for seat in range(len(stacks))]
        for seat in leavers:
            forfeits[seat] = self.forfeit_for(seat)
            stacks[seat] -= forfeits[seat]
            carried_by[seat] += forfeits[seat]
        return replace(
            self, stacks=tuple(stacks), carried_by=tuple(carried_by), forfeits=tuple(forfeits)
        )

    def cash_out(self, leavers: Collection[int]) -> "Match":
        stacks, taken_home = list(self.stacks), list(self.taken_home)
        for seat in leavers:
            stacks[seat], taken_home[seat] = 0, stacks[seat]
        return replace(self, stacks=tuple(stacks), taken_home=tuple(taken_home))

    def clear_carried(self) -> "Match":
        """At the end, a lone survivor takes a carried pot; otherwise it goes back to its payers."""
        shares = self.carried_by
        if len(survivors := self.with_chips) == 1:
            shares = tuple(self.carried * (seat in survivors) for seat in range(len(shares)))
        stacks, taken_home = list(self.stacks), list(self.taken_home)
        for seat, share in enumerate(shares):
            if (taken := taken_home[seat]) is None:
                stacks[seat] += share
            else:
                taken_home[seat] = taken + share
        unreturned = (max(paid - shares[seat], 0) for seat, paid in enumerate(self.forfeits))
        return replace(
            self,
            stacks=tuple(stacks),
            taken_home=tuple(taken_home),
            carried_by=(0,) * len(shares),
            forfeits=tuple(unreturned),
        )

    def final_chips(self, seat: int) -> int:
        return self.stacks[seat] + (self.taken_home[seat] or 0)

    def net(self, seat: int) -> int:
        return self.final_chips(seat) - self.terms.buy_in

    def places(self) -> tuple[int, ...]:
        """From 1: stayers by chips, leavers by chips, then those who went out, latest first."""
        merits = [self._merit(seat) for seat in range(len(self.stacks))]
        return tuple(1 + sum(other > own for other in merits) for own in merits)

    def leaders(self) -> tuple[int, ...]:
        """Who would win if the game ended here: first place, still seated, and in profit."""
        first = (seat for seat, place in enumerate(self.places()) if place == 1)
        return tuple(seat for seat in first if self.stacks[seat] > self.terms.buy_in)

    def _merit(self, seat: int) -> tuple[int, int, int]:
        chips = self.final_chips(seat)
        return self.stacks[seat], chips, 0 if chips else _entry(self.last_hands, seat)

    def _round_dealers(self) -> tuple[int, ...]:
        """Who has dealt in this round, this hand's dealer included."""
        earlier, hands = self.earlier_dealers, (self.number - 1) % len(self.stacks)
        if len(earlier) < hands:
            # Stored before dealers were kept. The deal came from the right; in doubt, they dealt.
            order = seats_in_order(self.dealer, self.stacks)
            earlier = tuple(seat for seat in order if seat != self.dealer)[-hands:]
        return *earlier, self.dealer

    def _payers_of(self, outcome: Outcome) -> tuple[int, ...]:
        if outcome.carried_by or not outcome.carried:
            return outcome.carried_by or (0,) * len(self.stacks)
        seats = zip(self.carried_by, self.stacks, outcome.stacks, strict=True)
        return tuple(paid + before - after for paid, before, after in seats)

    def _coming_dealers(self) -> Iterator[int]:
        return itertools.cycle(seats_in_order(self.dealer, self.stacks))

    def _deal(self, dealer: int) -> "Match":
        number = self.number + 1
        seed = self.shoe.hand_seed(number)
        match = replace(self, number=number, dealer=dealer, closing=0 < self.length <= number)
        deal = Deal(
            self.terms.ante, match.options, dealer, self.stacks, self.carried, seed, match.overruled
        )
        return replace(match, hand=self.game.rules.start(deal), step=0, settled=False)


def _entry(by_seat: tuple[int, ...], seat: int) -> int:
    """The tuple is empty until it is first needed, which counts as all zeros."""
    return by_seat[seat] if by_seat else 0
