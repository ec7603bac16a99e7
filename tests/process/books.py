"""What the database holds, read beside the running bot."""

import json
from contextlib import asynccontextmanager

from bot.club.rating.results import duel_result, table_result
from bot.tables import snapshot
from bot.tables.audit import audit
from storage import open_repository
from storage.stores.duels import read_duel
from storage.stores.tables import SELECT_TABLES, table_row

_TURNS_WITHOUT_A_MOVE = ("start", "next_hand", "deal_on")


class Books:
    def __init__(self, url):
        self.url = url

    async def audit(self):
        """The audit, which must be clean."""
        async with self.opened() as repository:
            books = await audit(repository)
            [(members,)] = await repository.database.fetch("SELECT COUNT(*) FROM members")
        assert books.ok, books.problems
        assert books.granted == books.in_wallets + books.at_tables <= 1_000 * members
        return books

    async def table(self, table_id):
        async with self.opened() as repository:
            return snapshot.load(await repository.tables.load(table_id))

    async def rated_games(self):
        """How many. Each that has ended and counts must have been rated once, and no other."""

        async def work(tx):
            closed = await tx.run(f"{SELECT_TABLES} WHERE is_open = 0")
            duels = [await read_duel(tx, key) for (key,) in await tx.run("SELECT id FROM duels")]
            return (
                closed,
                duels,
                await tx.run("SELECT game_id, user_id FROM meetings WHERE line = 0"),
            )

        async with self.opened() as repository:
            closed, duels, rated = await repository.database.read(work)
        tables = [snapshot.load(table_row(row)) for row in closed]
        results = {t.id: table_result(t) for t in tables} | {d.id: duel_result(d) for d in duels}
        assert sorted(rated) == sorted((key, who) for key, each in results.items() for who in each)
        return len(dict(rated))

    async def posts(self, table_id):
        async with self.opened() as repository:
            return await repository.posts.of(table_id)

    async def duels(self):
        """Each duel, and the version of each attempt at it by member."""
        async with self.opened() as repository:
            ids = await repository.database.fetch("SELECT id FROM duels")
            rows = await repository.database.fetch(
                "SELECT set_id, user_id, version FROM set_attempts"
            )
            duels = [await repository.duels.find(duel_id) for (duel_id,) in ids]
        return duels, {(duel_id, user_id): version for duel_id, user_id, version in rows}

    async def log(self, table_id=None):
        """The stored steps of one table or of all, each with the `turn` that it met."""
        async with self.opened() as repository:
            rows = await repository.database.fetch(
                """SELECT table_id, at, move FROM moves WHERE table_id = COALESCE($1, table_id)
                   ORDER BY table_id, version""",
                table_id,
            )
        steps, turns = [], {}
        for table, at, stored in rows:
            step = json.loads(stored) | {"table": table, "at": at, "turn": turns.get(table, 0)}
            step["what"] = step.get("chore") or step.get("step") or step["type"]
            turns[table] = step["turn"] + ("move" in step or step["what"] in _TURNS_WITHOUT_A_MOVE)
            turns[table] += "after" in step  # one tap made two moves
            steps.append(step)
        return steps

    async def count(self, what, table_id=None):
        return sum(step["what"] == what for step in await self.log(table_id))

    @asynccontextmanager
    async def opened(self):
        repository = await open_repository(self.url, create=False, migrate=False)
        try:
            yield repository
        finally:
            await repository.close()
