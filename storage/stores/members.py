"""Members' names, their first chips and their preferences."""

import json
from uuid import uuid4

from storage.drivers.database import Database, Transaction
from storage.records import Cause, Claims, Preferences, Transfer, minted
from storage.stores.ledger import write_transfer
from storage.stores.servers import add_server
from storage.stores.tombstones import find_tombstone

_NAME = "SELECT name FROM members WHERE guild_id = $1 AND user_id = $2"


def storable(typed: str) -> str:
    """PostgreSQL cannot store a NUL, nor either database half of a surrogate pair."""
    return typed.replace("\0", "").encode(errors="replace").decode()


async def read_claims(tx: Transaction, guild_id: int, user_id: int) -> Claims | None:
    """None for somebody who is not enrolled."""
    rows = await tx.run(
        "SELECT daily_at, top_up_at FROM members WHERE guild_id = $1 AND user_id = $2",
        guild_id,
        user_id,
    )
    return Claims(*rows[0]) if rows else None


async def write_claims(tx: Transaction, guild_id: int, user_id: int, claims: Claims) -> None:
    await tx.run(
        "UPDATE members SET daily_at = $3, top_up_at = $4 WHERE guild_id = $1 AND user_id = $2",
        guild_id,
        user_id,
        claims.daily_at,
        claims.top_up_at,
    )


async def enrol(
    tx: Transaction, guild_id: int, user_id: int, name: str, grant: int, at: float
) -> None:
    """Remember a member's name and, the first time only, put `grant` in their wallet."""
    await tx.lock(guild_id)
    known = await tx.run(_NAME, guild_id, user_id)
    await tx.run(
        """INSERT INTO members (guild_id, user_id, name, joined_at) VALUES ($1, $2, $3, $4)
           ON CONFLICT (guild_id, user_id) DO UPDATE SET name = $3""",
        guild_id,
        user_id,
        storable(name),
        at,
    )
    if known:
        return
    await add_server(tx, guild_id)
    if claims := await find_tombstone(tx, guild_id, user_id, at):
        await write_claims(tx, guild_id, user_id, claims)
    elif grant:
        # The member's row makes this happen once; the key, kept for ever, names nobody.
        welcome = Transfer(f"welcome:{uuid4().hex}", Cause.WELCOME, minted(user_id, grant))
        await write_transfer(tx, guild_id, welcome, at)


class MemberStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def enrol(self, guild_id: int, user_id: int, name: str, grant: int, at: float) -> None:
        if await self.name(guild_id, user_id) != storable(name):
            await self._database.write(lambda tx: enrol(tx, guild_id, user_id, name, grant, at))

    async def name(self, guild_id: int, user_id: int) -> str | None:
        rows = await self._database.fetch(_NAME, guild_id, user_id)
        return rows[0][0] if rows else None

    async def claims(self, guild_id: int, user_id: int) -> Claims:
        return await self._database.read(lambda tx: read_claims(tx, guild_id, user_id)) or Claims()

    async def preferences(self, user_id: int) -> Preferences:
        rows = await self._database.fetch(
            """SELECT hands_by_dm, pictures, language, auto_play, lessons
               FROM preferences WHERE user_id = $1""",
            user_id,
        )
        if not rows:
            return Preferences()
        [(by_dm, pictures, language, auto_play, lessons)] = rows
        return Preferences(
            bool(by_dm), bool(pictures), language, bool(auto_play), frozenset(json.loads(lessons))
        )

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        sql = """
            INSERT INTO preferences (user_id, hands_by_dm, pictures, language, auto_play, lessons)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (user_id) DO UPDATE
            SET hands_by_dm = $2, pictures = $3, language = $4, auto_play = $5, lessons = $6"""
        values = (
            user_id,
            int(preferences.hands_by_dm),
            int(preferences.pictures),
            preferences.language,
            int(preferences.auto_play),
            json.dumps(sorted(preferences.lessons)),
        )
        await self._database.write(lambda tx: tx.run(sql, *values))
