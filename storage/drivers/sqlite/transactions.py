"""Running transactions on a SQLite connection's thread.

A whole transaction, from BEGIN to COMMIT, is one job for the thread. So tasks cannot mix their
statements, a cancellation cannot leave one open, and a move costs one hop between threads.
"""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, cast

from storage.drivers.database import WAIT_SECONDS, Row, T, Work
from storage.drivers.sqlite.files import FileWatch
from storage.drivers.sqlite.thread import ConnectionThread, numbered, translated, when_unlocked

_MOST_IN_A_COMMIT = 32


class _Transaction:
    """Nothing here suspends, which lets `_run_work` run a coroutine without an event loop."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        try:
            return self._connection.execute(numbered(sql), values).fetchall()
        except sqlite3.IntegrityError as error:
            raise translated(error) from error

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        try:
            self._connection.executemany(numbered(sql), rows)
        except sqlite3.IntegrityError as error:
            raise translated(error) from error

    async def lock(self, guild_id: int) -> None:
        """SQLite has one writer at a time already."""

    async def notify_other_processes(self, table_id: str) -> None:
        """Processes that share a file are not told of each other's changes."""


def _run_work(work: Work[T], connection: sqlite3.Connection) -> T:
    coroutine = work(_Transaction(connection))
    try:
        coroutine.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    coroutine.close()
    raise RuntimeError("a transaction may await nothing but its own statements")


async def read_snapshot(thread: ConnectionThread, work: Work[T]) -> T:
    def job(connection: sqlite3.Connection) -> T:
        connection.execute("BEGIN")
        try:
            return _run_work(work, connection)
        finally:
            connection.rollback()

    return await thread.call(job)


@dataclass(eq=False, slots=True)
class _Write:
    work: Work[Any]
    deadline: float
    result: Any = None
    error: Exception | None = None
    settled: bool = False


class Writer:
    """Writes that are waiting together share a commit, each in a savepoint of its own.

    Nearly all of a commit's time is the wait for the disk, so this is what lets a busy evening
    go faster than the disk can sync. Nobody is answered before the commit.
    """

    def __init__(self, thread: ConnectionThread, watch: FileWatch) -> None:
        self._thread = thread
        self._watch = watch
        self._waiting: dict[_Write, None] = {}  # in order of arrival; the thread only reads it

    async def write(self, work: Work[T]) -> T:
        write = _Write(work, time.monotonic() + WAIT_SECONDS)  # time in the queue counts
        self._waiting[write] = None
        try:
            return cast(
                T, await self._thread.call(lambda connection: self._serve(connection, write))
            )
        finally:
            del self._waiting[write]

    def _serve(self, connection: sqlite3.Connection, write: _Write) -> object:
        if not write.settled and write in self._waiting:
            try:
                self._commit_with_others(connection, write)
            finally:
                write.settled = True  # if that failed, the others try again on their own turns
        if write.error:
            raise write.error
        return write.result

    def _commit_with_others(self, connection: sqlite3.Connection, first: _Write) -> None:
        when_unlocked(connection, "BEGIN IMMEDIATE", first.deadline)
        others = (w for w in self._waiting.copy() if w is not first and not w.settled)
        batch = [first, *islice(others, _MOST_IN_A_COMMIT - 1)]
        try:
            self._watch.check()
            if len(batch) > 1:
                for write in batch:
                    self._apply_in_savepoint(connection, write)
                connection.execute("COMMIT")
            elif self._apply(connection, first):  # a lone write needs no savepoint
                connection.execute("COMMIT")
        finally:
            connection.rollback()
        self._watch.note_commit()
        for write in batch:
            write.settled = True

    def _apply_in_savepoint(self, connection: sqlite3.Connection, write: _Write) -> None:
        connection.execute("SAVEPOINT write")
        if not self._apply(connection, write):
            connection.execute("ROLLBACK TO write")
        connection.execute("RELEASE write")

    def _apply(self, connection: sqlite3.Connection, write: _Write) -> bool:
        """Run a write. Return False if it failed or was cancelled, and so must be rolled back."""
        try:
            write.result, write.error = _run_work(write.work, connection), None
        except Exception as error:
            if not connection.in_transaction:  # a full disk can undo the whole batch
                raise
            write.error = error
        return write.error is None and write in self._waiting
