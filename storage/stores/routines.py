"""When each server's daily post, weekly post and monthly close of season are next due."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from storage.drivers.database import Row, Transaction
from storage.records import Shards
from storage.stores.base import Store

_COLUMNS = "guild_id, kind, period, due, tries"
_SELECT = f"SELECT {_COLUMNS} FROM routines"


class RoutineKind(StrEnum):
    DAILY_POST = auto()
    WEEKLY_POST = auto()
    SEASON_END = auto()


@dataclass(frozen=True, slots=True)
class Routine:
    guild_id: int
    kind: RoutineKind
    period: date  # the day, week or month that is handled next, given by its first day
    due: float | None  # None while it is switched off
    tries: int = 0


def _routine(row: Row) -> Routine:
    guild_id, kind, period, *rest = row
    return Routine(guild_id, RoutineKind(kind), date.fromisoformat(period), *rest)


async def read_routine(tx: Transaction, guild_id: int, kind: RoutineKind) -> Routine | None:
    rows = await tx.run(f"{_SELECT} WHERE guild_id = $1 AND kind = $2", guild_id, kind.value)
    return next(map(_routine, rows), None)


async def write_routine(tx: Transaction, routine: Routine) -> None:
    """The server's lock must have been held since the routine was read."""
    await tx.run(
        f"""INSERT INTO routines ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (guild_id, kind) DO UPDATE
            SET period = $3, due = $4, tries = $5""",
        routine.guild_id,
        routine.kind.value,
        routine.period.isoformat(),
        routine.due,
        routine.tries,
    )


class RoutineStore(Store):
    async def switched_on(self, shards: Shards) -> list[Routine]:
        """The routine that is due soonest comes first."""
        rows = await self._database.fetch(f"{_SELECT} WHERE due IS NOT NULL ORDER BY due, guild_id")
        return [_routine(row) for row in rows if shards.own(row[0])]

    async def due(self, guild_id: int, kind: RoutineKind) -> float | None:
        routine = await self._database.read(lambda tx: read_routine(tx, guild_id, kind))
        return routine.due if routine else None
