"""Members' names, their first chips and their preferences."""

import json
from collections.abc import Callable
from dataclasses import replace
from uuid import uuid4

from storage.drivers.database import Database, Row, Transaction
from storage.records import Cause, Claims, Preferences, Transfer, minted
from storage.stores.base import Store, reading
from storage.stores.ledger import write_transfer
from storage.stores.preference_cache import PreferenceCache
from storage.stores.servers import add_server
from storage.stores.tombstones import find_tombstone, restore_strike

_NAME = "SELECT name FROM members WHERE guild_id = $1 AND user_id = $2"
_PREFERENCES = "hands_by_dm, pictures, language, auto_play, lessons"
_ADD_PREFERENCES = f"""
    INSERT INTO preferences (user_id, {_PREFERENCES}) VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (user_id) DO UPDATE"""


def storable(typed: str) -> str:
    """PostgreSQL cannot store a NUL, nor either database half of a surrogate pair."""
    return typed.replace("\0", "").encode(errors="replace").decode()


async def read_claims(tx: Transaction, guild_id: int, user_id: int) -> Claims | None:
    """Return None for somebody who is not enrolled."""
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
        await restore_strike(tx, guild_id, user_id)
    elif grant:
        # The member's row makes this happen once; the key, kept for ever, names nobody.
        welcome = Transfer(f"welcome:{uuid4().hex}", Cause.WELCOME, minted(user_id, grant))
        await write_transfer(tx, guild_id, welcome, at)


class MemberStore(Store):
    tombstone = reading(find_tombstone)

    def __init__(self, database: Database, cache: PreferenceCache) -> None:
        super().__init__(database)
        self._cache = cache

    async def enrol(self, guild_id: int, user_id: int, name: str, grant: int, at: float) -> None:
        if await self.name(guild_id, user_id) != storable(name):
            await self._database.write(lambda tx: enrol(tx, guild_id, user_id, name, grant, at))

    async def name(self, guild_id: int, user_id: int) -> str | None:
        return await self._first(str, _NAME, guild_id, user_id)

    async def claims(self, guild_id: int, user_id: int) -> Claims:
        return await self._database.read(lambda tx: read_claims(tx, guild_id, user_id)) or Claims()

    async def preferences(self, user_id: int) -> Preferences:
        return await self._cache.get(user_id, self._stored_preferences)

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        await self.change_preferences(user_id, lambda _: preferences)

    async def change_preferences(
        self, user_id: int, change: Callable[[Preferences], Preferences]
    ) -> Preferences:
        """Apply `change` to what is stored by then, so that two changes at once both stand."""

        async def work(tx: Transaction) -> Preferences:
            # Setting a column to itself takes the row's lock.
            lock = f"{_ADD_PREFERENCES} SET user_id = $1 RETURNING {_PREFERENCES}"
            [stored] = await tx.run(lock, user_id, *_columns(Preferences()))
            changed = change(_preferences(stored))
            store = f"{_ADD_PREFERENCES} SET ({_PREFERENCES}) = ($2, $3, $4, $5, $6)"
            await tx.run(store, user_id, *_columns(changed))
            return changed

        with self._cache.changing(user_id):
            return await self._database.write(work)

    async def note_lesson(self, user_id: int, lesson: str) -> None:
        await self.change_preferences(user_id, lambda p: replace(p, lessons=p.lessons | {lesson}))

    async def _stored_preferences(self, user_id: int) -> Preferences:
        query = f"SELECT {_PREFERENCES} FROM preferences WHERE user_id = $1"
        rows = await self._database.fetch(query, user_id)
        return _preferences(rows[0]) if rows else Preferences()


def _preferences(row: Row) -> Preferences:
    by_dm, pictures, language, auto_play, lessons = row
    return Preferences(
        bool(by_dm), bool(pictures), language, bool(auto_play), frozenset(json.loads(lessons))
    )


def _columns(wants: Preferences) -> Row:
    lessons = json.dumps(sorted(wants.lessons))
    return (
        int(wants.hands_by_dm),
        int(wants.pictures),
        wants.language,
        int(wants.auto_play),
        lessons,
    )
