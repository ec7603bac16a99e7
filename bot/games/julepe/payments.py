"""Who pays and who is paid when a hand is over."""

from collections.abc import Sequence

from bot.games.contract import Outcome
from bot.games.julepe.public import PublicState


def payouts(
    pot: int, chips: Sequence[int], taken: Sequence[int], needed: Sequence[int]
) -> list[int]:
    """What each player takes, or below zero pays, from the dealer's left. The rest is carried."""
    made = [tricks if tricks >= need else 0 for tricks, need in zip(taken, needed, strict=True)]
    amounts = [0 if tricks else -min(pot, left) for tricks, left in zip(made, chips, strict=True)]
    if most := max(made):
        share, odd_chips = divmod(pot - sum(amounts), made.count(most))
        winners = (place for place, tricks in enumerate(made) if tricks == most)
        for count, place in enumerate(winners):
            amounts[place] = share + (count < odd_chips)
    return amounts


def settle(table: PublicState) -> Outcome:
    stacks = [table.chips_of(seat) for seat in range(len(table.stacks))]
    if not (seats := table.playing):
        stacks[table.dealer] += table.pot
        return Outcome(tuple(stacks))
    amounts = payouts(
        table.pot,
        [stacks[seat] for seat in seats],
        [table.taken_by(seat) for seat in seats],
        [table.needed_by(seat) for seat in seats],
    )
    for seat, amount in zip(seats, amounts, strict=True):
        stacks[seat] += amount
    return Outcome(tuple(stacks), carried=table.pot - sum(amounts))


def payout(table: PublicState, outcome: Outcome, seat: int) -> int:
    """What a seat took from the pot, or, below zero, the penalty that it paid."""
    return outcome.stacks[seat] - table.chips_of(seat)


def winning_seats(table: PublicState, outcome: Outcome) -> tuple[int, ...]:
    return tuple(seat for seat in table.order if payout(table, outcome, seat) > 0)
