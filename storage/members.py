"""Members' names, their first chips and their preferences."""

import json
from uuid import uuid4

from storage.database import Database, Transaction
from storage.ledger import write_transfer
from storage.records import Account, AccountKind, Cause, Preferences, Transfer

_NAME = "SELECT name FROM members WHERE guild_id = $1 AND user_id = $2"


class Members:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def enrol(self, guild_id: int, user_id: int, name: str, grant: int, at: float) -> None:
        """Remember a member's name and, the first time only, put `grant` in their wallet."""
        # PostgreSQL cannot store a NUL, nor either database half of a surrogate pair.
        name = name.replace("\0", "").encode(errors="replace").decode()
        if await self._database.fetch(_NAME, guild_id, user_id) == [(name,)]:
            return

        async def work(tx: Transaction) -> None:
            await tx.lock(guild_id)
            known = await tx.run(_NAME, guild_id, user_id)
            await tx.run(
                """INSERT INTO members (guild_id, user_id, name, joined_at) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (guild_id, user_id) DO UPDATE SET name = $3""",
                guild_id,
                user_id,
                name,
                at,
            )
            if grant and not known:
                wallet = Account(AccountKind.WALLET, user_id)
                entries = {Account(AccountKind.MINT): -grant, wallet: grant}
                # The member's row makes this happen once; the key, kept for ever, names nobody.
                welcome = Transfer(f"welcome:{uuid4().hex}", Cause.WELCOME, entries)
                await write_transfer(tx, guild_id, welcome, at)

        await self._database.write(work)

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
