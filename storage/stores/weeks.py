"""A server's ranked hands between two moments, for its weekly post."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from storage.stores.base import Store

_HANDS_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class SeatedMember:
    seat: int
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class RankedHands:
    """Some of one table's hands. `members` leaves out members who are struck or forgotten."""

    game: str
    members: tuple[SeatedMember, ...]
    records: tuple[str, ...] = field(repr=False)


class WeekStore(Store):
    async def hands(self, guild_id: int, start: float, end: float) -> AsyncIterator[RankedHands]:
        """Yields the hands that ended from `start` until before `end`, the oldest table first."""
        query = """SELECT id, game FROM tables
                   WHERE guild_id = $1 AND practice = 0 AND changed_at >= $2 AND opened_at < $3
                   ORDER BY opened_at, id"""
        tables = await self._database.read(
            lambda tx: tx.run(query, guild_id, start, end), slow=True
        )
        for table_id, game in tables:
            members, after = await self._members(guild_id, table_id), 0
            while rows := await self._database.fetch(
                f"""SELECT number, record FROM hands
                    WHERE table_id = $1 AND number > $2 AND at >= $3 AND at < $4
                    ORDER BY number LIMIT {_HANDS_AT_ONCE}""",
                table_id,
                after,
                start,
                end,
            ):
                yield RankedHands(game, members, tuple(record for _, record in rows))
                after, _ = rows[-1]

    async def _members(self, guild_id: int, table_id: str) -> tuple[SeatedMember, ...]:
        query = """SELECT s.seat, s.user_id, m.name FROM seats s CROSS JOIN members m
                   WHERE s.table_id = $2 AND m.guild_id = $1 AND m.user_id = s.user_id
                     AND s.user_id NOT IN (SELECT user_id FROM strikes WHERE guild_id = $1)
                   ORDER BY s.seat"""
        return tuple(await self._all(SeatedMember, query, guild_id, table_id))
