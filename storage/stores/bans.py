"""Who is banned from a server's club. Like a tombstone, a ban holds only a hash of their id."""

import math
from dataclasses import dataclass

from storage.drivers.database import Transaction
from storage.stores.base import Store, reading
from storage.stores.tombstones import mark_of, new_mark

_BANS = """SELECT b.guild_id, s.mark_key, b.mark, b.ends_at
           FROM bans b JOIN servers s ON s.guild_id = b.guild_id"""


@dataclass(frozen=True, slots=True)
class BanList:
    key: str
    ends: dict[str, float]  # by the hash of a user's id

    def until(self, user_id: int) -> float:
        """When a user's ban ends: infinity if it has no end, and 0 if there is no ban."""
        return self.ends.get(mark_of(self.key, user_id), 0) if self.ends else 0


async def read_bans(tx: Transaction, guild_id: int) -> BanList:
    rows = await tx.run(f"{_BANS} WHERE b.guild_id = $1", guild_id)
    ends = {mark: ends_at or math.inf for _, _, mark, ends_at in rows}
    return BanList(rows[0][1] if rows else "", ends)


async def write_ban(tx: Transaction, guild_id: int, user_id: int, ends_at: float | None) -> None:
    sql = """INSERT INTO bans (guild_id, mark, ends_at) VALUES ($1, $2, $3)
             ON CONFLICT (guild_id, mark) DO UPDATE SET ends_at = $3"""
    await tx.run(sql, guild_id, await new_mark(tx, guild_id, user_id), ends_at)


async def delete_ban(tx: Transaction, guild_id: int, user_id: int) -> None:
    sql = "DELETE FROM bans WHERE guild_id = $1 AND mark = $2"
    await tx.run(sql, guild_id, await new_mark(tx, guild_id, user_id))


async def ban_facts(tx: Transaction, user_id: int) -> list[dict[str, object]]:
    return [
        {"kind": "banned", "server_id": guild_id, "ends_at": ends_at}
        for guild_id, key, mark, ends_at in await tx.run(f"{_BANS} ORDER BY 1")
        if mark == mark_of(key, user_id)
    ]


class BanStore(Store):
    of = reading(read_bans)

    async def expire(self, at: float) -> None:
        if await self._database.fetch("SELECT 1 FROM bans WHERE ends_at <= $1 LIMIT 1", at):
            await self._write("DELETE FROM bans WHERE ends_at <= $1", at)
