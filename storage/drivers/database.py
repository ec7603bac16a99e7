"""What the repository needs from a driver. SQL is written once, with $1, $2… for its values."""

from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager
from contextvars import ContextVar
from typing import Any, Protocol, TypeVar

from storage.records import Shards

T = TypeVar("T")
Row = tuple[Any, ...]
OnChange = Callable[[str | None], None]

WAIT_SECONDS = 1.8  # for the database, so that a refusal fits in Discord's three seconds
BATCH_ROWS = 2000

# Set by each write, so that a task which fails later can tell whether it has changed anything.
has_committed = ContextVar("has_committed", default=False)


class Transaction(Protocol):
    async def run(self, sql: str, *values: object) -> list[Row]:
        """Run one statement and return its rows, if it has any."""

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        """Run one statement for each row. With no rows, nothing is sent."""

    async def lock(self, guild_id: int) -> None:
        """Be the only transaction to change this server's chips, until the end.

        Call it before anything else. With one lock, taken first, nothing can deadlock, and what
        is read afterwards is still true when it is acted on.
        """

    async def notify_other_processes(self, table_id: str) -> None:
        """Tell the other processes, on commit, that this table has changed."""


# The body of a transaction. It may await nothing but its Transaction, and must have no other
# effect: SQLite runs it on another thread, and either driver may run it again after a rollback.
Work = Callable[[Transaction], Coroutine[Any, Any, T]]


class Maintenance(Protocol):
    """A long transaction on a connection of its own, for migrating and copying."""

    async def run(self, sql: str, *values: object) -> list[Row]: ...

    async def run_script(self, script: str) -> None: ...

    async def tables(self) -> dict[str, set[str]]:
        """Map each table, but for the driver's own, to those that its foreign keys point at."""

    def batches(self, table: str) -> AsyncIterator[tuple[list[str], list[Row]]]:
        """Yield a whole table in batches of rows, each with the column names."""

    async def load(self, table: str, columns: list[str], rows: list[Row]) -> None:
        """Insert rows with their ids, and have later ids follow on."""


class Database(Protocol):
    dialect: str

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        """Run one query, without waiting for any writer."""

    async def read(self, work: Work[T], *, slow: bool = False) -> T:
        """Run queries on one snapshot. `slow` work has no time limit and delays no other read."""

    async def write(self, work: Work[T]) -> T:
        """Store all that `work` does, durably, or none of it if it raises."""

    def maintenance(self, *, write: bool) -> AbstractAsyncContextManager[Maintenance]: ...

    async def check_integrity(self, *, thorough: bool) -> None:
        """Raise Damaged if what is on the disk is corrupt."""

    async def flush_erased(self) -> None:
        """Leave no copy of deleted rows in the database's files, as far as a client can."""

    async def was_restored(self) -> bool:
        """Whether this database was restored from a backup, and is yet to be cleaned up."""

    async def note_restored(self, restored: bool) -> None: ...

    async def exclusively(self, name: str, action: Callable[[], Awaitable[T]]) -> T:
        """Run `action`, one process at a time for each name."""

    async def claim(self, shards: Shards) -> None: ...

    async def claimed_shards(self) -> set[int]:
        """The shards that any process holds just now, this process included."""

    async def listen(self, on_change: OnChange) -> None: ...

    async def close(self) -> None: ...
