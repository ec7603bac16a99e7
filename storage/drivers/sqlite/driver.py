"""The SQLite driver: one connection that writes and one that reads, each on its own thread."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from storage.drivers.database import (
    BATCH_ROWS,
    WAIT_SECONDS,
    OnChange,
    Row,
    T,
    Work,
    has_committed,
)
from storage.drivers.sqlite.clubs import new_club_id
from storage.drivers.sqlite.files import FileWatch, require_file
from storage.drivers.sqlite.locks import FileLocks
from storage.drivers.sqlite.owners import require_access
from storage.drivers.sqlite.thread import ConnectionThread, when_unlocked
from storage.drivers.sqlite.transactions import Writer, read_snapshot
from storage.errors import Damaged, StorageError, Unavailable
from storage.records import Shards

_MAINTENANCE_WAIT_SECONDS = 60.0  # another process may be in the middle of a migration
_FLUSH_TRIES = 50
# SQLite's `application_id` says what kind of file this is. Every backup has this value.
_A_BACKUP = int.from_bytes(b"TapB")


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
        self.path = path.resolve()
        require_access([self.path], write=False)
        try:
            require_file(self.path, create=create)
        except OSError as error:
            raise Unavailable(f"cannot open {self.path}: {error.strerror}") from None
        self._writer = ConnectionThread(self.path, write=True)
        self._watch = FileWatch(self.path)
        self._writes = Writer(self._writer, self._watch)
        self._reader = ConnectionThread(self.path, write=False)
        self._locks = FileLocks(self.path)

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        with self._watch.explaining():
            return await self._reader.query(sql, values)

    async def read(self, work: Work[T], *, slow: bool = False) -> T:
        with self._watch.explaining():
            if not slow:
                return await read_snapshot(self._reader, work)
            async with self._extra_thread(write=False) as thread:
                return await read_snapshot(thread, work)

    async def write(self, work: Work[T]) -> T:
        with self._watch.explaining():
            result = await self._writes.write(work)
        has_committed.set(True)
        return result

    @asynccontextmanager
    async def maintenance(self, *, write: bool) -> AsyncIterator[_Maintenance]:
        begin = "BEGIN IMMEDIATE" if write else "BEGIN"
        deadline = time.monotonic() + _MAINTENANCE_WAIT_SECONDS
        async with self._extra_thread(write=write) as thread:
            await thread.call(lambda db: when_unlocked(db, begin, deadline))
            yield _Maintenance(thread)
            await thread.call(sqlite3.Connection.commit)

    @asynccontextmanager
    async def _extra_thread(self, *, write: bool) -> AsyncIterator[ConnectionThread]:
        thread = ConnectionThread(self.path, write=write)
        try:
            yield thread
        finally:
            await thread.close()  # which rolls back whatever is left

    async def check_integrity(self, *, thorough: bool) -> None:
        async with self._extra_thread(write=False) as thread:
            await thread.call(lambda db: self._require_intact(db, thorough))

    async def flush_erased(self) -> None:
        """Empty the write-ahead log, as erased rows stay on disk until then. Readers delay it."""

        def empty_log(connection: sqlite3.Connection) -> bool:
            self._watch.check()
            [(is_busy, *_)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            return not is_busy

        with suppress(Unavailable):  # the rows stay erased, and a later call empties the log
            for _ in range(_FLUSH_TRIES):
                if await self._writer.call(empty_log):
                    return
                await asyncio.sleep(WAIT_SECONDS / _FLUSH_TRIES)

    async def back_up(self, path: Path, is_restore: bool = False) -> None:
        """Write a copy, and check it. With `is_restore`, the copy is to become the database."""

        def job(connection: sqlite3.Connection) -> None:
            self._watch.check()
            with closing(sqlite3.connect(path)) as target:
                connection.backup(target)  # in one step, so from one snapshot
                self._require_intact(target, thorough=True)
                target.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
                target.execute(f"PRAGMA application_id = {_A_BACKUP}")
                if is_restore:  # a backup's is 1, so FileWatch sees if one overwrites this file
                    target.execute("PRAGMA schema_version = 2")

        # On a thread of its own, so that no player's read waits for it.
        async with self._extra_thread(write=False) as thread:
            await thread.call(job)

    def _require_intact(self, connection: sqlite3.Connection, thorough: bool) -> None:
        """Read every page. The thorough check also compares each index with its table."""
        check = "integrity_check" if thorough else "quick_check"
        [(finding,)] = connection.execute(f"PRAGMA {check}(1)").fetchall()
        if finding != "ok":
            raise Damaged(f"{self.path} is damaged ({finding.splitlines()[-1]})")

    async def club_id(self) -> int:
        return int((await self.fetch("PRAGMA user_version"))[0][0])

    async def ensure_club_id(self) -> int:
        """Return the club's id, after giving it one if it has none."""
        async with self._locks.hold("identity"):
            if not await self.club_id():
                await self.write(lambda tx: tx.run(f"PRAGMA user_version = {new_club_id()}"))
                await self._writer.query("PRAGMA wal_checkpoint", ())  # for FileWatch to see
                self._watch.check()
            return await self.club_id()

    async def was_restored(self) -> bool:
        return await self.fetch("PRAGMA application_id") == [(_A_BACKUP,)]

    async def note_restored(self, restored: bool) -> None:
        await self.write(lambda tx: tx.run(f"PRAGMA application_id = {restored * _A_BACKUP}"))

    async def exclusively(self, name: str, action: Callable[[], Awaitable[T]]) -> T:
        async with self._locks.hold(name):
            return await action()

    async def claim(self, shards: Shards) -> None:
        await self._locks.claim(shards)

    async def claimed_shards(self) -> set[int]:
        return await self._locks.claimed()

    async def listen(self, on_change: OnChange) -> None:
        """SQLite has no way to tell one process of another's changes."""

    async def close(self) -> None:
        await self._reader.close()
        self._watch.finish()
        await self._writer.close()
        self._locks.release()
