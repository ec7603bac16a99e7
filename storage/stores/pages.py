"""Long lists, a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from storage.drivers.database import Row, T, Transaction


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    rows: tuple[T, ...]
    number: int  # from 0
    pages: int


def nearest_page(number: int, total: int, size: int) -> tuple[int, int]:
    """Returns the nearest page that exists, and the number of pages, which is at least 1."""
    pages = max(1, math.ceil(total / size))
    return min(max(number, 0), pages - 1), pages


def page_of(rows: Sequence[T], number: int, size: int) -> Page[T]:
    number, pages = nearest_page(number, len(rows), size)
    return Page(tuple(rows[number * size :][:size]), number, pages)


async def read_page(
    tx: Transaction,
    count: str,
    query: str,
    values: Row,
    number: int,
    size: int,
    make: Callable[..., T],
) -> Page[T]:
    """`count` and `query` take the same values. `make` is given each row's columns."""
    [(total,)] = await tx.run(count, *values)
    number, pages = nearest_page(number, total, size)
    window = f"LIMIT ${len(values) + 1} OFFSET ${len(values) + 2}"
    rows = await tx.run(f"{query} {window}", *values, size, number * size)
    return Page(tuple(make(*row) for row in rows), number, pages)
