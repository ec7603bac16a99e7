"""A decision as the whole table sees it: the moves to weigh, and what the networks are told.

Raises lie on a ladder of sizes, and the expert's own are at the middle of its rungs. Any other
amount is the same choice with every size moved by some `shift`, which the networks also know.
"""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise

from bot.games.moves import Move
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, Betting, raise_to

# The rungs' edges in doublings of the pot (0 is a pot, -1 is half), by the raises made so far.
LADDERS = (
    (-2.5, -1.5, -0.5, 0.5, 1.5, 3.5, 7.5),
    (-3.5, -1.5, -0.5, 0.5, 2.5, 6.5),
    (-2.5, -0.5, 0.5, 4.5),
    (-3.0, 2.0),
)
# The networks' outputs: folding, checking or calling, each rung, and all in.
FOLDS, STAYS, FIRST_RUNG, ALL_IN = 0, 1, 2, 8
SLOTS = ALL_IN + 1
MOST_SHIFT = 16  # from the middle of a rung to its edge
NEARLY_ALL_IN = 0.7  # the expert goes all in rather than bet more of a stack than this
ONE = 32  # features are whole numbers
SEATS = 5


@dataclass(frozen=True, slots=True)
class Spot:
    betting: Betting
    ante: int
    filled: frozenset[int] = frozenset()  # the seats that had to fill

    @property
    def seat(self) -> int:
        assert self.betting.turn is not None
        return self.betting.turn

    @property
    def stake(self) -> int:
        """The chips that the seat would play for by checking or calling, its own included."""
        betting = self.betting
        own = betting.paid(self.seat) + betting.to_call(self.seat)
        return own + sum(min(betting.paid(s), own) for s in betting.order if s != self.seat)

    @property
    def most(self) -> int:
        """The largest whole bet that could be both made and matched."""
        betting = self.betting
        return min(betting.reach(self.seat), max(map(betting.reach, betting.rivals(self.seat))))

    def after(self, move: Move) -> "Spot":
        return Spot(self.betting.after(self.seat, move), self.ante, self.filled)

    def menu(self, shift: int = 0) -> dict[Move, int]:
        """Legal moves, each with its slot among the networks' outputs."""
        betting, seat = self.betting, self.seat
        moves = {FOLD: FOLDS, CALL: STAYS} if betting.to_call(seat) else {CHECK: STAYS}
        if raises := betting.raises_for(seat):
            most, stake, current = max(raises.least, self.most), self.stake, betting.current
            for slot, (low, high) in enumerate(pairwise(self._ladder()), FIRST_RUNG):
                size = _undoubled((low + high + (high - low) * shift / MOST_SHIFT) / 2)
                chips = max(raises.least, current + round(size * stake))
                if chips < most * (1 if shift else NEARLY_ALL_IN):
                    moves[raise_to(chips)] = slot
            moves[raise_to(most)] = ALL_IN
        return moves

    def locate(self, move: Move) -> tuple[int, int]:
        """The shift and the slot of any legal move."""
        if move in (menu := self.menu()):
            return 0, menu[move]
        if move.number >= self.most:
            return 0, ALL_IN
        size, edges = _doublings((move.number - self.betting.current) / self.stake), self._ladder()
        rung = bisect_right(edges, size, 1, len(edges) - 1)
        low, high = edges[rung - 1 : rung + 1]
        shift = round(MOST_SHIFT * max(-1, min(1, (2 * size - low - high) / (high - low)))) or 1
        menu = self.menu(shift)
        raises = [m for m in menu if m.action == RAISE]
        return shift, menu[min(raises, key=lambda m: abs(m.number - move.number))]

    def features(self, shift: int = 0) -> list[int]:
        betting, seat, ante, stake = self.betting, self.seat, self.ante, self.stake
        order, owed, most = betting.order, betting.to_call(seat), self.most
        # Chips that nobody could match change nothing.
        cap = sorted(map(betting.reach, order))[-2]
        current, place = min(betting.current, cap), order.index(seat)
        raises = [action for action in betting.actions if action.kind == RAISE]
        checked = {action.seat for action in betting.actions if action.kind == CHECK.action}
        raisers = [action.seat for action in raises]
        levels = [0, 0, *(min(action.bet, cap) for action in raises)]
        features = [
            2 * shift,
            *_one_of(len(order) - 2, 4),
            *_one_of(place, SEATS),
            *_one_of(len(betting.still_in) - 2, 4),
            *_one_of(len(raises), 5),
            *_scale(stake / ante, 1, 10),
            *_scale(most / ante, 0, 10),
            *_scale(owed / max(stake - 2 * owed, ante), -4, 9),
            *_scale((most - current) / stake, -3, 8),
            *_scale(levels[2] / ante if raises else 0, 0, 8),
            *_scale(levels[-2] and (levels[-1] - levels[-2]) / levels[-2], -2, 6),
        ]
        waiting = 0
        for other in order[place:] + order[:place]:
            bet, reach = min(betting.bets[other], cap), min(betting.reach(other), cap)
            is_in = other in betting.still_in
            is_due = is_in and reach > bet and (bet < current or betting.acted_at[other] is None)
            waiting += is_due
            facts = (
                is_in,
                not is_in,
                is_due,
                is_in and bet == reach,
                other in self.filled,
                is_in and other in checked,
                is_in and other in raisers,
                is_in and other in raisers[-1:],
                is_in and bet > 0 and other not in raisers,
                bet / max(current, 1),
                _doublings(1 + bet / ante) / 4,
                is_in * min(_doublings(1 + (reach - bet) / stake), 8) / 4,
                is_in * min(reach / max(most, 1), 1),
            )
            features += [round(ONE * min(fact, 3)) for fact in facts]
        return features + [0] * len(facts) * (SEATS - len(order)) + _one_of(waiting, SEATS + 1)

    def _ladder(self) -> tuple[float, ...]:
        raises = sum(action.kind == RAISE for action in self.betting.actions)
        return LADDERS[min(raises, len(LADDERS) - 1)]


def _one_of(index: int, count: int) -> list[int]:
    features = [0] * count
    features[min(index, count - 1)] = ONE
    return features


def _scale(ratio: float, low: int, high: int) -> list[int]:
    """A feature for each doubling from `low` to `high`. The two nearest share the ratio."""
    features = [0] * (high - low + 1)
    if ratio > 0:
        index, part = divmod(round(ONE * (max(low, min(high, _doublings(ratio))) - low)), ONE)
        features[index] = ONE - part
        if part:
            features[index + 1] = part
    return features


def _doublings(ratio: float) -> float:
    """Like log2, but straight between the powers of two, so it is the same on every machine."""
    fraction, exponent = math.frexp(ratio)
    return exponent + 2 * fraction - 2


def _undoubled(doublings: float) -> float:
    whole = math.floor(doublings)
    return math.ldexp(1 + doublings - whole, whole)
