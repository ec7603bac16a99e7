"""The SQLite driver: one connection that writes and one that reads, each on its own thread.

A whole transaction, from BEGIN to COMMIT, is one job for its thread. So tasks cannot mix their
statements, a cancellation cannot leave one open, and a move costs one hop between threads.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import cast

from storage.database import BATCH_ROWS, PATIENCE, OnChange, Row, T, Work
from storage.errors import NotSetUp, StorageError, Unavailable
from storage.file_locks import FileLocks
from storage.records import Shards
from storage.sqlite_thread import ConnectionThread, numbered, translated, when_unlocked

_MAINTENANCE_PATIENCE = 60.0  # another process may be in the middle of a migration


class _Transaction:
    """Nothing here suspends, which lets `_finish` run a coroutine without an event loop."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        try:
            return self._connection.execute(numbered(sql), values).fetchall()
        except sqlite3.IntegrityError as error:
            raise translated(error) from error

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        self._connection.executemany(numbered(sql), rows)

    async def lock(self, guild_id: int) -> None:
        """SQLite has one writer at a time already."""

    async def announce(self, table_id: str) -> None:
        """Processes that share a file are not told of each other's changes."""


def _finish(work: Work[T], connection: sqlite3.Connection) -> T:
    coroutine = work(_Transaction(connection))
    try:
        coroutine.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    coroutine.close()
    raise RuntimeError("a transaction may await nothing but its own statements")


async def _transact(thread: ConnectionThread, begin: str, work: Work[T]) -> T:
    deadline = time.monotonic() + PATIENCE  # from now, so that time in the queue counts
    cancelled = False

    def job(connection: sqlite3.Connection) -> T:
        when_unlocked(connection, begin, deadline)
        try:
            result = _finish(work, connection)
            if not cancelled:
                connection.commit()
            return result
        finally:
            connection.rollback()

    try:
        return await thread.call(job)
    except asyncio.CancelledError:
        cancelled = True
        raise


class _Maintenance:
    def __init__(self, thread: ConnectionThread) -> None:
        self._thread = thread

    async def run(self, sql: str, *values: object) -> list[Row]:
        return await self._thread.query(sql, values)

    async def run_script(self, script: str) -> None:
        # executescript() would commit first.
        statement = ""
        for piece in script.split(";"):
            statement += piece + ";"
            if sqlite3.complete_statement(statement):
                await self._thread.query(statement, ())
                statement = ""
        if statement.strip(";\n "):
            await self._thread.query(statement, ())

    async def tables(self) -> dict[str, set[str]]:
        rows = await self.run(
            """SELECT t.name, k."table"
               FROM sqlite_master t LEFT JOIN pragma_foreign_key_list(t.name) k
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
        )
        return {name: {to for of, to in rows if of == name and to} for name, _ in rows}

    async def batches(self, table: str) -> AsyncIterator[tuple[list[str], list[Row]]]:
        cursor = await self._thread.call(lambda db: db.execute(f'SELECT * FROM "{table}"'))
        columns = [column[0] for column in cursor.description]
        while rows := await self._thread.call(lambda _: cursor.fetchmany(BATCH_ROWS)):
            yield columns, rows

    async def load(self, table: str, columns: list[str], rows: list[Row]) -> None:
        names = ", ".join(f'"{column}"' for column in columns)
        sql = f'INSERT INTO "{table}" ({names}) VALUES ({", ".join("?" * len(columns))})'
        await self._thread.call(lambda db: db.executemany(sql, rows).close())


class SQLite:
    dialect = "sqlite"

    def __init__(self, path: Path, *, create: bool) -> None:
        if sqlite3.sqlite_version_info < (3, 35):
            raise StorageError(f"SQLite 3.35 or later is needed; this is {sqlite3.sqlite_version}")
        self._path = path.resolve()
        try:
            if not self._path.exists():
                if not create:
                    raise NotSetUp(f"there is no database at {self._path}")
                self._path.touch(mode=0o600)  # it will hold hidden cards
        except OSError as error:
            raise Unavailable(f"cannot open {self._path}: {error.strerror}") from None
        self._writer = ConnectionThread(self._path, write=True)
        self._reader = ConnectionThread(self._path, write=False)
        self._locks = FileLocks(self._path)

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.query(sql, values)

    async def read(self, work: Work[T], *, slow: bool = False) -> T:
        if not slow:
            return await _transact(self._reader, "BEGIN", work)
        async with self._spare(write=False) as thread:
            return await _transact(thread, "BEGIN", work)

    async def write(self, work: Work[T]) -> T:
        return await _transact(self._writer, "BEGIN IMMEDIATE", work)

    @asynccontextmanager
    async def maintenance(self, *, write: bool) -> AsyncIterator[_Maintenance]:
        begin = "BEGIN IMMEDIATE" if write else "BEGIN"
        deadline = time.monotonic() + _MAINTENANCE_PATIENCE
        async with self._spare(write=write) as thread:
            await thread.call(lambda db: when_unlocked(db, begin, deadline))
            yield _Maintenance(thread)
            await thread.call(sqlite3.Connection.commit)

    @asynccontextmanager
    async def _spare(self, *, write: bool) -> AsyncIterator[ConnectionThread]:
        thread = ConnectionThread(self._path, write=write)
        try:
            yield thread
        finally:
            await thread.close()  # which rolls back whatever is left

    async def back_up(self, path: Path) -> None:
        def job(connection: sqlite3.Connection) -> None:
            target = sqlite3.connect(path)
            try:
                connection.backup(target)  # in one step, so from one snapshot
                target.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            finally:
                target.close()

        await self._reader.call(job)

    async def exclusively(self, name: str, action: Callable[[], Awaitable[T]]) -> T:
        async with self._locks.hold(name):
            return await action()

    async def claim(self, shards: Shards) -> None:
        await self._locks.claim(shards)

    async def listen(self, on_change: OnChange) -> None:
        """There is nothing to hear: see `_Transaction.announce`."""

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        self._locks.release()
