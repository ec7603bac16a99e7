"""Deleting everything of a server that the bot has left."""

from functools import partial

from storage.drivers.database import Database, Transaction

_TABLES_AT_ONCE = 20
_DUE = "guild_id = $1 AND removed_at <= $2"
_OF_A_TABLE = ("moves", "hands", "seats", "posts")
# Each comes before those it refers to.
_OF_A_SERVER = (
    "transfers",
    "accounts",
    "boards",
    "laurels",
    "seasons",
    "actions",
    "strikes",
    "marks",
    "members",
    "servers",
)


async def purge(database: Database, guild_id: int, removed_before: float) -> bool:
    """False if the bot was not removed by then, or has come back meanwhile.

    Tables are most of the rows, and go a few at a time. The ledger goes in one transaction, so
    the books balance throughout.
    """
    while await database.write(partial(_drop_some_tables, guild_id, removed_before)):
        pass
    async with database.maintenance(write=True) as session:
        unlock_ledger = f"UPDATE servers SET purging = 1 WHERE {_DUE} RETURNING 1"
        if not await session.run(unlock_ledger, guild_id, removed_before):
            return False
        for statement in (
            """DELETE FROM entries
               WHERE account_id IN (SELECT id FROM accounts WHERE guild_id = $1)""",
            "DELETE FROM standings WHERE board_id IN (SELECT id FROM boards WHERE guild_id = $1)",
            """DELETE FROM preferences
               WHERE user_id IN (SELECT user_id FROM members WHERE guild_id = $1)
                 AND NOT EXISTS (SELECT 1 FROM members m
                                 WHERE m.user_id = preferences.user_id AND m.guild_id <> $1)""",
            *(f"DELETE FROM {name} WHERE guild_id = $1" for name in _OF_A_SERVER),
        ):
            await session.run(statement, guild_id)
    return True


async def _drop_some_tables(guild_id: int, removed_before: float, tx: Transaction) -> bool:
    await tx.lock(guild_id)
    tables = await tx.run(
        f"""SELECT id FROM tables WHERE guild_id = $1
            AND EXISTS (SELECT 1 FROM servers WHERE {_DUE}) LIMIT {_TABLES_AT_ONCE}""",
        guild_id,
        removed_before,
    )
    for name in _OF_A_TABLE:
        await tx.run_many(f"DELETE FROM {name} WHERE table_id = $1", tables)
    await tx.run_many("DELETE FROM tables WHERE id = $1", tables)
    return bool(tables)
