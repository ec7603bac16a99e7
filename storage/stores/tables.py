"""Tables: the snapshot, and everything that is stored in the same transaction."""

from typing import NamedTuple

from storage.drivers.database import Row, T, Transaction, Work
from storage.errors import ChannelTaken, Duplicate, VersionConflict
from storage.records import (
    SeatRow,
    Shards,
    TableRow,
    TableWrite,
)
from storage.stores.base import Store
from storage.stores.boards import add_scores
from storage.stores.calls import add_calls
from storage.stores.feats import add_feats
from storage.stores.ledger import refund_held, write_transfer

SELECT_TABLES = """
    SELECT id, guild_id, channel_id, game, version, is_open, practice, due, snapshot FROM tables"""

_INSERT = """
    INSERT INTO tables (id, guild_id, channel_id, game, version, is_open, practice, due,
                        opened_at, changed_at, snapshot)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9, $10)
    ON CONFLICT (id) DO NOTHING RETURNING 1"""

# Most moves leave the indexed columns alone, and SQLite rewrites an index if one is so much as set.
# This returns whether they are right already.
_ADVANCE = """
    UPDATE tables SET game = $4, version = $5, practice = $7, due = $8, changed_at = $9,
                      snapshot = $10
    WHERE id = $1 AND guild_id = $2 AND version + 1 = $5
    RETURNING channel_id = $3 AND is_open = $6"""


class StoredVersion(NamedTuple):
    guild_id: int
    version: int


def table_row(row: Row) -> TableRow:
    table_id, guild_id, channel_id, game, version, is_open, practice, due, snapshot = row
    return TableRow(
        table_id, guild_id, channel_id, game, version, bool(is_open), bool(practice), due, snapshot
    )


class TableStore(Store):
    async def save(self, write: TableWrite, then: Work[T] | None = None) -> T | None:
        """Raises VersionConflict, ChannelTaken or InsufficientChips, and then stores nothing.

        `then` runs in the same transaction, under the server's lock, and its result is returned.
        """

        async def work(tx: Transaction) -> T | None:
            if then:
                await tx.lock(write.row.guild_id)
            await _write_table(tx, write)
            return await then(tx) if then else None

        return await self._database.write(work)

    async def load(self, table_id: str) -> TableRow | None:
        return next(iter(await self._where("id = $1", table_id)), None)

    async def open_in(self, channel_id: int) -> TableRow | None:
        return next(iter(await self._where("channel_id = $1 AND is_open = 1", channel_id)), None)

    async def open_on(self, guild_id: int) -> list[TableRow]:
        return await self._where("guild_id = $1 AND is_open = 1 ORDER BY opened_at, id", guild_id)

    async def unfinished(self, shards: Shards) -> list[TableRow]:
        """Active tables, and closed ones that still have messages to see to."""
        rows = await self._where(
            """id IN (SELECT id FROM tables WHERE is_open = 1 UNION SELECT table_id FROM posts
                      UNION SELECT table_id FROM calls)
               ORDER BY opened_at, id"""
        )
        return [row for row in rows if shards.own(row.guild_id)]

    async def open_versions(self, shards: Shards) -> dict[str, StoredVersion]:
        """By table id, and without the snapshots, so it is cheap to ask often."""
        rows = await self._database.fetch(
            "SELECT id, guild_id, version FROM tables WHERE is_open = 1"
        )
        return {row[0]: StoredVersion(*row[1:]) for row in sorted(rows) if shards.own(row[1])}

    async def count_open(self, guild_id: int) -> int:
        [(count,)] = await self._database.fetch(
            "SELECT COUNT(*) FROM tables WHERE guild_id = $1 AND is_open = 1", guild_id
        )
        return int(count)

    async def seating(self, user_id: int) -> list[str]:
        """The active tables where someone is seated, on any server, newest first."""
        query = """SELECT id FROM tables
                   WHERE id IN (SELECT table_id FROM seats WHERE user_id = $1 AND seated = 1)
                     AND is_open = 1 ORDER BY opened_at DESC, id"""
        return await self._all(str, query, user_id)

    async def void(
        self, table_id: str, at: float, snapshot: str | None = None, version: int | None = None
    ) -> bool:
        """Close a table and refund it from the ledger alone. False if it was not open.

        Raises VersionConflict, and stores nothing, if `version` is given and is not the next.
        """
        return await self._database.write(lambda tx: _void(tx, table_id, at, snapshot, version))

    async def _where(self, condition: str, *values: object) -> list[TableRow]:
        rows = await self._database.fetch(f"{SELECT_TABLES} WHERE {condition}", *values)
        return [table_row(row) for row in rows]


async def read_table(tx: Transaction, table_id: str) -> TableRow | None:
    rows = await tx.run(f"{SELECT_TABLES} WHERE id = $1", table_id)
    return table_row(rows[0]) if rows else None


async def amend_snapshot(tx: Transaction, table_id: str, snapshot: str) -> None:
    """Only in the transaction that wrote this version."""
    await tx.run("UPDATE tables SET snapshot = $2 WHERE id = $1", table_id, snapshot)


async def _write_table(tx: Transaction, write: TableWrite) -> None:
    row = write.row
    if write.transfers or write.scores or write.feats:
        await tx.lock(row.guild_id)
    try:
        await _store_row(tx, row, write.at)
    except Duplicate:
        raise ChannelTaken(f"channel {row.channel_id} already has an open table") from None
    await log_change(tx, row.id, row.version, write.at, write.move)
    for transfer in write.transfers:
        await write_transfer(tx, row.guild_id, transfer, write.at)
    await tx.run_many(
        "INSERT INTO hands (table_id, number, at, record) VALUES ($1, $2, $3, $4)",
        [(row.id, hand.number, write.at, hand.record) for hand in write.hands],
    )
    if write.seats is not None:
        await _replace_seats(tx, row.id, write.seats)
    await add_calls(tx, row.id, write.calls)
    await add_feats(tx, row.guild_id, write.feats)
    if write.scores:
        await add_scores(tx, row, write.scores, write.at)


async def _store_row(tx: Transaction, row: TableRow, at: float) -> None:
    stored = await tx.run(
        _INSERT if row.version == 1 else _ADVANCE,
        row.id,
        row.guild_id,
        row.channel_id,
        row.game,
        row.version,
        int(row.is_open),
        int(row.practice),
        row.due,
        at,
        row.snapshot,
    )
    if not stored:
        raise VersionConflict(f"table {row.id} is not at version {row.version - 1}")
    [(up_to_date,)] = stored
    if not up_to_date:
        await tx.run(
            "UPDATE tables SET channel_id = $2, is_open = $3 WHERE id = $1",
            row.id,
            row.channel_id,
            int(row.is_open),
        )


async def log_change(tx: Transaction, table_id: str, version: int, at: float, move: str) -> None:
    await tx.run(
        "INSERT INTO moves (table_id, version, at, move) VALUES ($1, $2, $3, $4)",
        table_id,
        version,
        at,
        move,
    )
    await tx.notify_other_processes(table_id)


async def _replace_seats(tx: Transaction, table_id: str, seats: tuple[SeatRow, ...]) -> None:
    await tx.run("DELETE FROM seats WHERE table_id = $1", table_id)
    await tx.run_many(
        """INSERT INTO seats (table_id, user_id, seat, seated, place, net, counts)
           VALUES ($1, $2, $3, $4, $5, $6, $7)""",
        [
            (table_id, s.user_id, s.seat, int(s.seated), s.place, s.net, int(s.counts))
            for s in seats
        ],
    )


async def _void(
    tx: Transaction, table_id: str, at: float, snapshot: str | None, expected: int | None
) -> bool:
    found = await tx.run("SELECT guild_id FROM tables WHERE id = $1", table_id)
    if not found:
        return False
    [(guild_id,)] = found
    await tx.lock(guild_id)
    closed = await tx.run(
        """UPDATE tables SET is_open = 0, version = version + 1, due = NULL, changed_at = $2,
                             snapshot = COALESCE($3, snapshot)
           WHERE id = $1 AND is_open = 1 RETURNING version""",
        table_id,
        at,
        snapshot,
    )
    if not closed:
        return False
    [(version,)] = closed
    if expected not in (None, version):
        raise VersionConflict(f"table {table_id} has changed since its snapshot was read")
    await refund_held(tx, guild_id, table_id, f"void:{table_id}:{version}", at)
    await tx.run("UPDATE seats SET seated = 0 WHERE table_id = $1", table_id)
    await log_change(tx, table_id, version, at, '{"type":"void"}')
    return True
