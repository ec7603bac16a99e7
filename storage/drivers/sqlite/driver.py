"""The SQLite driver: one connection that writes and one that reads, each on its own thread."""

import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from storage.drivers.database import BATCH_ROWS, OnChange, Row, T, Work
from storage.drivers.sqlite.locks import FileLocks
from storage.drivers.sqlite.thread import ConnectionThread, when_unlocked
from storage.drivers.sqlite.transactions import Writer, read_snapshot
from storage.errors import NotSetUp, StorageError, Unavailable
from storage.records import Shards

_MAINTENANCE_PATIENCE = 60.0  # another process may be in the middle of a migration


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
        self._writes = Writer(self._writer)
        self._reader = ConnectionThread(self._path, write=False)
        self._locks = FileLocks(self._path)

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.query(sql, values)

    async def read(self, work: Work[T], *, slow: bool = False) -> T:
        if not slow:
            return await read_snapshot(self._reader, work)
        async with self._spare(write=False) as thread:
            return await read_snapshot(thread, work)

    async def write(self, work: Work[T]) -> T:
        return await self._writes.write(work)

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
        """SQLite has no way to tell one process of another's changes."""

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        self._locks.release()
