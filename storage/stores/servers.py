"""Servers: their settings, of which storage reads only the zone, and whether the bot is in them."""

import json
from collections.abc import Iterable
from zoneinfo import ZoneInfo

from storage.drivers.database import Transaction
from storage.stores.base import Store, reading

_SETTINGS = "SELECT COALESCE((SELECT settings FROM servers WHERE guild_id = $1), '{}')"


async def add_server(tx: Transaction, guild_id: int) -> None:
    await tx.run("INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING", guild_id)


async def read_settings(tx: Transaction, guild_id: int) -> str:
    return str((await tx.run(_SETTINGS, guild_id))[0][0])


async def write_settings(tx: Transaction, guild_id: int, settings: str) -> None:
    await add_server(tx, guild_id)
    await tx.run("UPDATE servers SET settings = $2 WHERE guild_id = $1", guild_id, settings)


async def predates_news(tx: Transaction, guild_id: int) -> bool:
    query = "SELECT 1 FROM servers WHERE guild_id = $1 AND predates_news = 1"
    return bool(await tx.run(query, guild_id))


async def read_zone(tx: Transaction, guild_id: int) -> ZoneInfo:
    return ZoneInfo(json.loads(await read_settings(tx, guild_id)).get("time_zone", "UTC"))


async def leave_zone(tx: Transaction, guild_id: int, zone: str, at: float) -> None:
    sql = """INSERT INTO former_zones (guild_id, zone, left_at) VALUES ($1, $2, $3)
             ON CONFLICT (guild_id, zone) DO UPDATE SET left_at = $3"""
    await tx.run(sql, guild_id, zone, at)


async def read_former_zones(tx: Transaction, guild_id: int) -> dict[str, float]:
    """Map each time zone that the server has left to when it last left it."""
    return dict(
        await tx.run("SELECT zone, left_at FROM former_zones WHERE guild_id = $1", guild_id)
    )


class ServerStore(Store):
    former_zones = reading(read_former_zones)

    async def settings(self, guild_id: int) -> str:
        """A JSON object, empty until a moderator has set something."""
        return str((await self._database.fetch(_SETTINGS, guild_id))[0][0])

    async def removals(self) -> dict[int, float | None]:
        """Every server that has data here, and when the bot was removed from it, if it was."""
        return dict(await self._database.fetch("SELECT guild_id, removed_at FROM servers"))

    async def being_purged(self) -> set[int]:
        return set(await self._all(int, "SELECT guild_id FROM servers WHERE purging = 1"))

    async def is_being_purged(self, guild_id: int) -> bool:
        query = "SELECT 1 FROM servers WHERE guild_id = $1 AND purging = 1"
        return bool(await self._database.fetch(query, guild_id))

    async def note_removed(self, guild_ids: Iterable[int], at: float) -> None:
        sql = "UPDATE servers SET removed_at = $2 WHERE guild_id = $1 AND removed_at IS NULL"
        await self._write_many(sql, [(guild_id, at) for guild_id in sorted(guild_ids)])

    async def note_present(self, guild_ids: Iterable[int]) -> None:
        sql = "UPDATE servers SET removed_at = NULL WHERE guild_id = $1 AND removed_at IS NOT NULL"
        await self._write_many(sql, [(guild_id,) for guild_id in sorted(guild_ids)])
