"""Deleting everything of a server that the bot has left, in batches that hold nobody up.

The first batch sets `servers.purging` and the last deletes that row. In between the ledger may
be deleted from, the audit leaves the server out, and there is no way back. Each batch finds its
own work, so a purge that was cut short is simply run again.
"""

import asyncio
import time
from functools import partial

from storage.drivers.database import Database, Row, Transaction
from storage.stores.inventory import INVENTORY, StoredTable

ROWS_AT_ONCE = 1000
_PARENTS_AT_ONCE = 200

_BEGIN = """UPDATE servers SET purging = 1
            WHERE guild_id = $1 AND (purging = 1 OR removed_at <= $2) RETURNING 1"""


async def purge(database: Database, guild_id: int, removed_before: float) -> bool:
    """Return False, deleting nothing, if the bot was not removed by then or has come back."""
    if not await database.write(lambda tx: tx.run(_BEGIN, guild_id, removed_before)):
        return False
    while True:
        began = time.monotonic()
        if await database.write(partial(_delete_a_batch, guild_id)):
            return True
        await asyncio.sleep(time.monotonic() - began)  # other writers get half of the time


async def _delete_a_batch(guild_id: int, tx: Transaction) -> bool:
    """Return True if nothing is left to delete."""
    await tx.lock(guild_id)
    if not await tx.run("SELECT 1 FROM servers WHERE guild_id = $1 AND purging = 1", guild_id):
        return True
    batch = _Batch(tx)
    for table in INVENTORY:
        is_root = table.of_a_server and not table.parent
        if is_root and not await batch.empty(table, "guild_id", [(guild_id,)]):
            return False
    return True


class _Batch:
    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._room = ROWS_AT_ONCE

    async def empty(self, table: StoredTable, column: str, among: list[Row]) -> bool:
        """Delete the rows with one of these values, children first. False if some may be left."""
        children = [(t, t.parent[0]) for t in INVENTORY if t.parent and t.parent[1] == table.name]
        key = table.key.split()
        most = min(self._room, _PARENTS_AT_ONCE) if children else self._room
        rows = await self._tx.run(
            f"""SELECT {", ".join(key)} FROM {table.name}
                WHERE {column} IN ({", ".join(f"${n + 2}" for n in range(len(among)))})
                LIMIT $1""",
            most,
            *(value for (value,) in among),
        )
        if rows:
            for child, link in children:
                if not await self.empty(child, link, rows):
                    return False
            if table.on_purge:
                await self._tx.run_many(table.on_purge, rows)
            by_key = " AND ".join(f"{name} = ${n}" for n, name in enumerate(key, 1))
            await self._tx.run_many(f"DELETE FROM {table.name} WHERE {by_key}", rows)
            self._room = max(self._room - len(rows), 0)
        return len(rows) < most
