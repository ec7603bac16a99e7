"""Sharing out the entry fees."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

PERCENTS = (50, 30, 20)
SPLIT_FROM = 5  # entrants; with fewer, the first place takes all


def prizes(places: Sequence[int], pool: int, contenders: int | None = None) -> list[int]:
    """What each entrant wins. `places` is in order of signing up, and equals share: 1, 2, 2, 4.

    Only the best `contenders` entrants can win. Any prize beyond them is added to the first.
    """
    others = PERCENTS[1:contenders] if len(places) >= SPLIT_FROM else ()
    percents = (100 - sum(others), *others)
    level = Counter(places)
    shares = [
        Fraction(pool * sum(percents[place - 1 :][: level[place]]), 100 * level[place])
        for place in places
    ]
    paid = [math.floor(share) for share in shares]
    rounded_down = [entrant for entrant, share in enumerate(shares) if share != paid[entrant]]
    for entrant in rounded_down[: pool - sum(paid)]:
        paid[entrant] += 1
    return paid
