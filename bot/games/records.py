"""Finding a player, and what they won, in any game's hand record."""

from collections.abc import Sequence
from typing import TypeVar

from bot.games.contract import Json

T = TypeVar("T")

HUMAN = "human"  # among a record's `players`


def seat_in(record: Json, number: int) -> int | None:
    """Where a guest sat in a recorded hand. In a fixed game the number is the seat.

    None if they were not in it, or a computer had that seat then.
    """
    if (guests := record.get("guests")) is None:
        return number if record["players"][number] == HUMAN else None
    return guests.index(number) if number in guests else None


def net_in(record: Json, seat: int) -> int:
    return int(record["stacks_after"][seat] - record["stacks"][seat])


def by_seat(record: Json, by_number: Sequence[T]) -> tuple[T, ...]:
    return tuple(by_number[number] for number in record.get("guests") or range(len(by_number)))
