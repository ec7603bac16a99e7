"""The PostgreSQL driver: a pool that writes, a pool that reads, and receipts for commits."""

import asyncio
import itertools
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

import asyncpg

from storage.drivers.database import (
    BATCH_ROWS,
    WAIT_SECONDS,
    OnChange,
    Row,
    T,
    Work,
    has_committed,
)
from storage.drivers.postgres.connections import Pool, connect, disconnect, translating
from storage.drivers.postgres.control import CHANNEL, CLAIMS, NAMED_LOCKS, ControlConnection
from storage.drivers.postgres.poolers import require_own_sessions
from storage.errors import OutcomeUnknown, Unavailable
from storage.records import Shards

SETTLE_SECONDS = 6.0  # to find out what became of a commit; longer than the idle limit below
# A transaction that is getting answers has at least this long for its next statement, even past
# WAIT_SECONDS. Otherwise a long one could never finish on a distant server.
_STATEMENT_SECONDS = 1.0

_WRITERS = 4
_READERS = 4
_LOCK_LIMIT = "SET lock_timeout = '2s'"  # or abandoned statements would pile up on the server
_WRITER_SETUP = f"""
    {_LOCK_LIMIT}; SET idle_in_transaction_session_timeout = '4s';
    DELETE FROM receipts WHERE writer IN (
        SELECT writer FROM receipts WHERE at < now() - interval '1 day' FOR UPDATE SKIP LOCKED)"""
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# The table and transaction that first held one row. Loading a dump changes them; a vacuum does not.
_ORIGIN = "(SELECT tableoid::text || '.' || xmin::text FROM migrations WHERE number = 1)"


class _Transaction:
    def __init__(
        self, connection: asyncpg.Connection, process: str, limit: asyncio.Timeout | None = None
    ) -> None:
        self._connection = connection
        self._process = process
        self._limit = limit
        self._locked: int | None = None

    async def run(self, sql: str, *values: object) -> list[Row]:
        with translating():
            records = await self._connection.fetch(sql, *values)
        self._extend_limit()
        return [tuple(record) for record in records]

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        if rows:
            with translating():
                await self._connection.executemany(sql, rows)
            self._extend_limit()

    async def lock(self, guild_id: int) -> None:
        if self._locked != guild_id:
            await self.run("SELECT pg_advisory_xact_lock($1)", guild_id)
            self._locked = guild_id

    async def notify_other_processes(self, table_id: str) -> None:
        await self.run("SELECT pg_notify($1, $2)", CHANNEL, f"{self._process} {table_id}")

    def _extend_limit(self) -> None:
        if self._limit and (deadline := self._limit.when()):
            now = asyncio.get_running_loop().time()
            self._limit.reschedule(max(deadline, now + _STATEMENT_SECONDS))


class _Maintenance(_Transaction):
    async def run_script(self, script: str) -> None:
        with translating():
            await self._connection.execute(script)

    async def tables(self) -> dict[str, set[str]]:
        rows = await self.run(
            """SELECT t.relname, ARRAY(
                   SELECT p.relname FROM pg_constraint k JOIN pg_class p ON p.oid = k.confrelid
                   WHERE k.conrelid = t.oid)
               FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
               WHERE t.relkind = 'r' AND n.nspname = current_schema() AND t.relname <> 'receipts'"""
        )
        return {name: set(parents) for name, parents in rows}

    async def batches(self, table: str) -> AsyncIterator[tuple[list[str], list[Row]]]:
        with translating():
            cursor = await self._connection.cursor(f'SELECT * FROM "{table}"')
            while records := await cursor.fetch(BATCH_ROWS):
                yield list(records[0].keys()), [tuple(record) for record in records]

    async def load(self, table: str, columns: list[str], rows: list[Row]) -> None:
        with translating():
            await self._connection.copy_records_to_table(table, records=rows, columns=columns)
        for (key,) in await self.run(
            """SELECT attname FROM pg_attribute
               WHERE attrelid = to_regclass($1) AND attidentity <> ''""",
            table,
        ):
            await self.run(
                f'SELECT setval(pg_get_serial_sequence($1, $2), MAX("{key}")) FROM "{table}"',
                table,
                key,
            )


class Postgres:
    dialect = "postgres"

    def __init__(self, url: str) -> None:
        self._url = url
        self._process = uuid4().hex
        self._serials = itertools.count(1)
        self._readers = Pool(url, _READERS, _LOCK_LIMIT)
        self._writers = Pool(url, _WRITERS, _WRITER_SETUP)
        self._control = ControlConnection(url, self._process)
        self._has_own_sessions = False
        self._slow_read = asyncio.Lock()  # one at a time, as each opens an extra connection

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        return await self._retrying(self._readers, lambda _, tx: tx.run(sql, *values), WAIT_SECONDS)

    async def read(self, work: Work[T], *, slow: bool = False) -> T:
        async def attempt(connection: asyncpg.Connection, tx: _Transaction) -> T:
            await connection.execute(_SNAPSHOT)
            result = await work(tx)
            await connection.execute("COMMIT")
            return result

        if not slow:
            return await self._retrying(self._readers, attempt, WAIT_SECONDS)
        async with self._slow_read, self._extra_connection() as connection:
            with translating():
                return await attempt(connection, _Transaction(connection, self._process))

    async def write(self, work: Work[T]) -> T:
        result = await self._commit(work)
        has_committed.set(True)
        return result

    async def _commit(self, work: Work[T]) -> T:
        serial = next(self._serials)
        committing: list[tuple[str, T]] = []

        async def attempt(connection: asyncpg.Connection, tx: _Transaction) -> T:
            writer = self._writers.names[connection]
            await connection.execute(
                f"""{_BEGIN}; INSERT INTO receipts (writer, serial) VALUES ('{writer}', {serial})
                    ON CONFLICT (writer) DO UPDATE SET serial = {serial}, at = now()"""
            )
            result = await work(tx)
            committing.append((writer, result))
            await connection.execute("COMMIT")
            return result

        try:
            return await self._retrying(
                self._writers, attempt, WAIT_SECONDS, lambda: bool(committing)
            )
        except Unavailable:
            for writer, result in committing:
                if await self._committed(writer, serial):
                    return result
            raise

    async def _committed(self, writer: str, serial: int) -> bool:
        """Writing to the receipt waits for a commit still under way, which reading would miss.

        A transaction id would not do: after a crash, PostgreSQL can hand the same one out again.
        """
        sql = """INSERT INTO receipts (writer, serial) VALUES ($1, 0)
                 ON CONFLICT (writer) DO UPDATE SET at = now() RETURNING serial"""
        try:
            rows = await self._retrying(
                self._writers, lambda _, tx: tx.run(sql, writer), SETTLE_SECONDS
            )
        except Unavailable as error:
            raise OutcomeUnknown(f"a commit may or may not have been stored: {error}") from None
        return rows == [(serial,)]

    async def _retrying(
        self,
        pool: Pool,
        attempt: Callable[[asyncpg.Connection, _Transaction], Awaitable[T]],
        seconds: float,
        unsafe_to_repeat: Callable[[], bool] = lambda: False,
    ) -> T:
        """Try on one connection after another, until the time is up."""
        failure = Unavailable("PostgreSQL is locked, or did not answer in time")
        pauses = itertools.chain((0.1, 0.1, 0.2), itertools.repeat(0.5))
        now = asyncio.get_running_loop().time
        deadline = now() + seconds
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline) as limit:
                while True:
                    try:
                        with translating():
                            async with pool.lend() as connection:
                                tx = _Transaction(connection, self._process, limit)
                                return await attempt(connection, tx)
                    except Unavailable as error:
                        if pool.closed or unsafe_to_repeat() or now() > deadline:
                            raise
                        failure = error
                    await asyncio.sleep(next(pauses))
        raise failure

    @asynccontextmanager
    async def maintenance(self, *, write: bool) -> AsyncIterator[_Maintenance]:
        begin = f"{_BEGIN}; SELECT pg_advisory_xact_lock({NAMED_LOCKS}, 0)" if write else _SNAPSHOT
        if not self._has_own_sessions:  # every use of a database begins here
            await require_own_sessions(self._url)
            self._has_own_sessions = True
        async with self._extra_connection() as connection:
            session = _Maintenance(connection, self._process)
            await session.run_script(begin)
            yield session
            await session.run_script("COMMIT")

    async def check_integrity(self, *, thorough: bool) -> None:
        """The server checks each page as it reads it."""

    async def flush_erased(self) -> None:
        """A client has no say in the server's vacuum or its write-ahead log."""

    async def was_restored(self) -> bool:
        moved = f"SELECT 1 FROM fingerprints WHERE name = 'origin' AND fingerprint <> {_ORIGIN}"
        return bool(await self.fetch(moved))

    async def note_restored(self, restored: bool) -> None:
        sql = f"""INSERT INTO fingerprints (name, fingerprint)
                  VALUES ('origin', CASE WHEN $1 THEN '' ELSE {_ORIGIN} END)
                  ON CONFLICT (name) DO UPDATE SET fingerprint = excluded.fingerprint"""
        await self.write(lambda tx: tx.run(sql, restored))

    async def exclusively(self, name: str, action: Callable[[], Awaitable[T]]) -> T:
        key = zlib.crc32(name.encode()) >> 1 or 1  # 0 is the lock for migrations
        async with self._extra_connection() as connection:
            with translating():
                await connection.execute("SELECT pg_advisory_lock($1, $2)", NAMED_LOCKS, key)
            return await action()

    async def claim(self, shards: Shards) -> None:
        await self._control.claim(shards)

    async def claimed_shards(self) -> set[int]:
        return {shard for _, shard in await self.fetch(CLAIMS)}

    async def listen(self, on_change: OnChange) -> None:
        await self._control.listen(on_change)

    async def close(self) -> None:
        await asyncio.gather(self._readers.close(), self._writers.close(), self._control.close())

    @asynccontextmanager
    async def _extra_connection(self) -> AsyncIterator[asyncpg.Connection]:
        with translating():
            connection = await connect(self._url)
        try:
            yield connection
        finally:
            await disconnect(connection)
