"""One SQLite connection on aiosqlite's thread. It opens on first use, and raises our errors."""

import asyncio
import re
import sqlite3
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import cast

import aiosqlite

from storage.drivers.database import WAIT_SECONDS, Row, T
from storage.errors import Damaged, Duplicate, StorageError, Unavailable

_TEMPORARY = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_DUPLICATE = {sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE}


@lru_cache(maxsize=512)
def numbered(sql: str) -> str:
    """SQLite would take $2 for a name and bind it by order of appearance; ?2 is a position."""
    return re.sub(r"\$(?=\d)", "?", sql)


def translated(error: Exception, where: str = "SQLite") -> StorageError:
    code = getattr(error, "sqlite_errorcode", 0)
    if code & 0xFF in _TEMPORARY:
        return Unavailable(f"{where}: {error}")
    if code & 0xFF in _DAMAGED:
        return Damaged(f"{where}: {error}")
    return (Duplicate if code in _DUPLICATE else StorageError)(f"{where}: {error}")


def when_unlocked(connection: sqlite3.Connection, sql: str, deadline: float) -> None:
    """Wait for a lock until a deadline. SQLite's own timeout would start again for each job."""
    while True:
        try:
            connection.execute(sql)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.002)
        else:
            return


class _Connection(aiosqlite.Connection):
    async def call(self, job: Callable[[sqlite3.Connection], T]) -> T:
        # aiosqlite's public methods cost a hop between threads for each statement.
        return cast(T, await self._execute(job, self._conn))  # type: ignore[no-untyped-call]


class ConnectionThread:
    def __init__(self, path: Path, *, write: bool) -> None:
        self._path = path
        self._write = write
        self._connection: _Connection | None = None
        self._opening: asyncio.Task[_Connection] | None = None
        self._closed = False

    async def call(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Run `job` on the thread, after those already waiting."""
        try:
            connection = self._connection or await self._opened()
            return await connection.call(job)
        except (sqlite3.Error, OverflowError) as error:
            raise translated(error, str(self._path)) from error

    async def query(self, sql: str, values: Row) -> list[Row]:
        return await self.call(lambda db: db.execute(numbered(sql), values).fetchall())

    async def close(self) -> None:
        self._closed = True
        if self._opening:
            await asyncio.wait([self._opening])
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()

    async def _opened(self) -> _Connection:
        if not self._closed:
            # Shared, so that callers who arrive together also fail together.
            self._opening = self._opening or asyncio.create_task(self._open())
            connection = await asyncio.shield(self._opening)
            if not self._closed:
                return connection
        raise Unavailable("the database has been closed")

    async def _open(self) -> _Connection:
        try:
            connection = _Connection(self._connect, iter_chunk_size=64)
            await connection
            self._connection = connection
            return connection
        finally:
            self._opening = None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw",
            uri=True,
            isolation_level=None,
            timeout=0 if self._write else WAIT_SECONDS,
        )
        settings = ["query_only = ON"]
        if self._write:
            settings = ["journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"]
            settings.append("secure_delete = ON")  # or an erased name would stay in the file
        deadline = time.monotonic() + WAIT_SECONDS
        try:
            for setting in settings:
                when_unlocked(connection, f"PRAGMA {setting}", deadline)
        except sqlite3.Error:
            connection.close()
            raise
        return connection
