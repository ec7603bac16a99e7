"""The order of the seats."""

from collections.abc import Sequence


def seats_in_order(dealer: int, stacks: Sequence[int]) -> tuple[int, ...]:
    """The seats that are dealt in, from the dealer's left."""
    clockwise = ((dealer + step) % len(stacks) for step in range(1, len(stacks) + 1))
    return tuple(seat for seat in clockwise if stacks[seat])
