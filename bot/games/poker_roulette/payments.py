"""Who takes which chips when the betting is over."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.poker_roulette.betting import Betting


@dataclass(frozen=True, slots=True)
class Pot:
    """Seats are listed from the dealer's left, which is who gets the odd chips."""

    chips: int
    contenders: tuple[int, ...]
    winners: tuple[int, ...]

    def share(self, seat: int) -> int:
        if seat not in self.winners:
            return 0
        each, odd = divmod(self.chips, len(self.winners))
        return each + (self.winners.index(seat) < odd)


@dataclass(frozen=True, slots=True)
class Payout:
    pots: tuple[Pot, ...]  # the main pot first
    returned: tuple[int, ...]  # by seat: what nobody matched
    stacks: tuple[int, ...]

    def won_by(self, seat: int) -> int:
        return sum(pot.share(seat) for pot in self.pots)


def unmatched(betting: Betting) -> tuple[int, ...]:
    """By seat, the chips put in beyond what anyone else paid."""
    paid = [betting.paid(seat) for seat in range(len(betting.bets))]
    second_most = sorted(paid)[-2]
    return tuple(max(0, chips - second_most) for chips in paid)


def pay_out(betting: Betting, strengths: Mapping[int, int]) -> Payout:
    """`strengths` ranks the hands shown. It is empty when all but one have folded."""
    returned = unmatched(betting)
    staked = [betting.paid(seat) - back for seat, back in enumerate(returned)]
    pots, floor = [], 0
    for level in sorted({staked[seat] for seat in betting.still_in}):
        chips = sum(min(stake, level) - min(stake, floor) for stake in staked)
        contenders = tuple(seat for seat in betting.still_in if staked[seat] >= level)
        best = max(strengths.get(seat, 0) for seat in contenders)
        winners = tuple(seat for seat in contenders if strengths.get(seat, 0) == best)
        pots.append(Pot(chips, contenders, winners))
        floor = level
    stacks = tuple(
        behind + returned[seat] + sum(pot.share(seat) for pot in pots)
        for seat, behind in enumerate(betting.behind)
    )
    return Payout(tuple(pots), returned, stacks)
