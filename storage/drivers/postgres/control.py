"""A process's standing connection: it holds the claim on shards and hears of others' changes."""

import asyncio
import logging
from contextlib import suppress

import asyncpg

from storage.drivers.database import OnChange
from storage.drivers.postgres.connections import connect, disconnect, translating
from storage.errors import AlreadyRunning, StorageError
from storage.records import Shards

log = logging.getLogger(__name__)

CHANNEL = "tapete_tables"

# Advisory locks with one key belong to servers. Those with two are (NAMED_LOCKS, a name's hash)
# and (NAMED_LOCKS + shard count, shard).
NAMED_LOCKS = 0x54000000
_MOST_SHARDS = 0xFFFFFF

_HEARTBEAT_SECONDS = 5
_RETRY_SECONDS = 0.25

CLAIMS = f"""
    SELECT classid::bigint - {NAMED_LOCKS}, objid::bigint FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2
      AND classid::bigint - {NAMED_LOCKS} BETWEEN 1 AND {_MOST_SHARDS}
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND pid <> pg_backend_pid()"""


async def _take_shards(connection: asyncpg.Connection, shards: Shards) -> None:
    async with connection.transaction():
        # One process at a time checks the claims and adds its own.
        await connection.execute("SELECT pg_advisory_xact_lock($1, -1)", NAMED_LOCKS)
        for count, shard in await connection.fetch(CLAIMS):
            if count != shards.count or shard in shards.ids:
                raise AlreadyRunning(count, shard)
        await connection.execute(
            "SELECT pg_advisory_lock($1, shard) FROM unnest($2::integer[]) shard",
            NAMED_LOCKS + shards.count,
            shards.ids,
        )


class ControlConnection:
    def __init__(self, url: str, process: str) -> None:
        self._url = url
        self._process = process
        self._connection: asyncpg.Connection | None = None
        self._lock = asyncio.Lock()
        self._dropped = asyncio.Event()
        self._keeper: asyncio.Task[None] | None = None
        self._claims: list[Shards] = []
        self._lapsed: list[Shards] = []
        self._listeners: list[OnChange] = []

    async def claim(self, shards: Shards) -> None:
        async with self._lock:
            with translating():
                await _take_shards(await self._connected(), shards)
            self._claims.append(shards)

    async def listen(self, on_change: OnChange) -> None:
        async with self._lock:
            with translating():
                await self._connected()
            self._listeners.append(on_change)

    async def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        if self._connection:
            await disconnect(self._connection)

    async def _connected(self) -> asyncpg.Connection:
        if self._connection is None or self._connection.is_closed():
            self._connection = await connect(self._url)
            self._lapsed = list(self._claims)
            self._connection.add_termination_listener(lambda _: self._dropped.set())
            await self._connection.add_listener(CHANNEL, self._on_notification)
            self._tell_listeners(None)
        self._keeper = self._keeper or asyncio.create_task(self._keep_alive())
        return self._connection

    async def _keep_alive(self) -> None:
        trouble = None
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_RETRY_SECONDS if trouble else _HEARTBEAT_SECONDS):
                    await self._dropped.wait()
            try:
                await self._check_and_reconnect()
            except StorageError as error:
                if str(error) != trouble:
                    log.error("Cannot hold this process's place in the database: %s", error)
                trouble = str(error)
            else:
                if trouble:
                    log.info("This process has its place in the database again")
                trouble = None

    async def _check_and_reconnect(self) -> None:
        async with self._lock:
            self._dropped.clear()
            try:
                with translating():
                    async with asyncio.timeout(_HEARTBEAT_SECONDS):
                        connection = await self._connected()
                        await connection.execute("SELECT 1")
                        while self._lapsed:
                            await _take_shards(connection, self._lapsed[-1])
                            self._lapsed.pop()
            except AlreadyRunning:
                raise  # perhaps our own old connection, not yet timed out; go on listening
            except StorageError:
                if self._connection:
                    self._connection.terminate()
                raise

    def _on_notification(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        process, _, table_id = payload.partition(" ")
        if process != self._process:
            self._tell_listeners(table_id)

    def _tell_listeners(self, table_id: str | None) -> None:
        for listener in self._listeners:
            # On its own turn of the loop, so that a listener's error stays its own.
            asyncio.get_running_loop().call_soon(listener, table_id)
