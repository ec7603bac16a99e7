"""Who sits with whom."""

import math
from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def split_into_tables(players: Sequence[T], most: int) -> list[tuple[T, ...]]:
    """Seat the players in order, at the fewest tables. Sizes differ by one at most."""
    tables = math.ceil(len(players) / most)
    size, larger = divmod(len(players), tables)
    queue = iter(players)
    return [tuple(islice(queue, size + (table < larger))) for table in range(tables)]
