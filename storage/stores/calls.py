"""The mentions that members are owed about a table, and who has tapped Notify me."""

from collections.abc import Collection, Iterable

from storage.drivers.database import Transaction
from storage.records import Call, CallReason
from storage.stores.base import Store


class CallStore(Store):
    async def of(self, table_id: str) -> list[Call]:
        query = "SELECT user_id, reason FROM calls WHERE table_id = $1 ORDER BY user_id"
        rows = await self._database.fetch(query, table_id)
        return [Call(user_id, CallReason(reason)) for user_id, reason in rows]

    async def drop(self, table_id: str, calls: Iterable[Call]) -> None:
        sql = "DELETE FROM calls WHERE table_id = $1 AND user_id = $2 AND reason = $3"
        await self._write_many(sql, [(table_id, c.user_id, c.reason.value) for c in calls])

    async def subscribe(self, guild_id: int, channel_id: int, user_id: int) -> None:
        sql = """INSERT INTO alerts (guild_id, channel_id, user_id, called_at)
                 VALUES ($1, $2, $3, 0) ON CONFLICT DO NOTHING"""
        await self._write(sql, guild_id, channel_id, user_id)

    async def unsubscribe(self, guild_id: int, user_id: int) -> None:
        """Stop the member's alerts in every channel of the server."""
        sql = "DELETE FROM alerts WHERE guild_id = $1 AND user_id = $2"
        await self._write(sql, guild_id, user_id)

    async def rested_subscribers(self, guild_id: int, channel_id: int, since: float) -> list[int]:
        """The subscribers who have had no alert after `since`, the longest-waiting first."""
        query = """SELECT user_id FROM alerts WHERE guild_id = $1 AND channel_id = $2
                   AND called_at <= $3 ORDER BY called_at, user_id"""
        return await self._all(int, query, guild_id, channel_id, since)

    async def alert(
        self, guild_id: int, table_id: str, user_ids: Collection[int], since: float, at: float
    ) -> None:
        """Store a mention for each member with no alert after `since`, and restart their wait."""
        rest = """UPDATE alerts SET called_at = $4
                  WHERE guild_id = $1 AND user_id = $2 AND called_at <= $3 RETURNING 1"""

        async def work(tx: Transaction) -> None:
            await tx.lock(guild_id)
            rested = [user for user in user_ids if await tx.run(rest, guild_id, user, since, at)]
            await add_calls(tx, table_id, [Call(user, CallReason.WANTED) for user in rested])

        await self._database.write(work)


async def add_calls(tx: Transaction, table_id: str, calls: Iterable[Call]) -> None:
    await tx.run_many(
        """INSERT INTO calls (table_id, user_id, reason) VALUES ($1, $2, $3)
           ON CONFLICT (table_id, user_id) DO UPDATE SET reason = $3""",
        [(table_id, call.user_id, call.reason.value) for call in calls],
    )
