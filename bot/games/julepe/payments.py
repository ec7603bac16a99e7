"""Who pays and who is paid when a hand is over."""

from bot.games.contract import Outcome
from bot.games.julepe.table import Table


def failed_seats(table: Table) -> tuple[int, ...]:
    return tuple(seat for seat in table.playing if table.taken_by(seat) < table.needed_by(seat))


def winning_seats(table: Table) -> tuple[int, ...]:
    """From the dealer's left, which is the order that odd chips go in."""
    if not table.playing:
        return (table.dealer,)
    failed = failed_seats(table)
    taken = {seat: table.taken_by(seat) for seat in table.playing if seat not in failed}
    return tuple(seat for seat, tricks in taken.items() if tricks == max(taken.values()))


def settle(table: Table) -> Outcome:
    stacks = [table.chips_of(seat) for seat in range(len(table.stacks))]
    total = table.pot
    for seat in failed_seats(table):
        penalty = min(table.pot, stacks[seat])
        stacks[seat] -= penalty
        total += penalty
    if not (winners := winning_seats(table)):
        return Outcome(tuple(stacks), carried=total)
    share, odd_chips = divmod(total, len(winners))
    for place, seat in enumerate(winners):
        stacks[seat] += share + (place < odd_chips)
    return Outcome(tuple(stacks))


def payout(table: Table, outcome: Outcome, seat: int) -> int:
    """What a seat took from the pot, or, below zero, the penalty that it paid."""
    return outcome.stacks[seat] - table.chips_of(seat)
