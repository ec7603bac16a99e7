"""Who pays and who is paid when a hand is over."""

from collections.abc import Sequence

from bot.games.contract import Outcome
from bot.games.julepe.options import Penalties
from bot.games.julepe.public import PublicState


def payouts(
    pot: int,
    chips: Sequence[int],
    taken: Sequence[int],
    needed: Sequence[int],
    dealer_owes: int = 1,
    penalties: Penalties = Penalties.WINNER,
) -> list[int]:
    """What each player takes, or below zero pays, from the dealer's left. The rest is carried.

    `dealer_owes` is how many pots the last of them pays on failing.
    """
    made = [tricks if tricks >= need else 0 for tricks, need in zip(taken, needed, strict=True)]
    owed = [pot] * (len(made) - 1) + [pot * dealer_owes]
    amounts = [
        0 if tricks else -min(debt, left)
        for tricks, debt, left in zip(made, owed, chips, strict=True)
    ]
    if most := max(made):
        prize = pot - sum(amounts) if penalties is Penalties.WINNER else pot
        share, odd_chips = divmod(prize, made.count(most))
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
        table.pots_owed_by(table.dealer),
        table.penalties,
    )
    paid = [0] * len(stacks)
    for seat, amount in zip(seats, amounts, strict=True):
        stacks[seat] += amount
        paid[seat] = max(0, -amount)
    carried = table.pot - sum(amounts)
    # Once the pot is won, all that is carried is this hand's penalties.
    return Outcome(tuple(stacks), carried, tuple(paid) if carried and max(amounts) > 0 else ())


def payout(table: PublicState, outcome: Outcome, seat: int) -> int:
    """What a seat took from the pot, or, below zero, the penalty that it paid."""
    return outcome.stacks[seat] - table.chips_of(seat)


def winning_seats(table: PublicState, outcome: Outcome) -> tuple[int, ...]:
    """A tie for a pot of one chip has two winners, though only one is paid."""
    paid = [seat for seat in table.order if payout(table, outcome, seat) > 0]
    most = {table.taken_by(seat) for seat in paid}
    level = [s for s in table.playing if table.taken_by(s) in most and not table.is_lost_for(s)]
    return tuple(seat for seat in table.order if seat in paid or seat in level)
