"""Connections to PostgreSQL, and the translation of their errors into ours."""

import asyncio
import os
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlencode
from uuid import uuid4
from weakref import WeakKeyDictionary

import asyncpg

from storage.errors import Duplicate, StorageError, Unavailable

_CONNECT_SECONDS = 10

# Hosts put these in their URLs for other clients; asyncpg would send them on as server settings.
_FOREIGN_OPTIONS = {
    "channel_binding",
    "connect_timeout",
    "fallback_application_name",
    "gssdelegation",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "pgbouncer",
    "prepared_statement_cache_size",
    "sslcompression",
    "sslsni",
    "supa",
    "tcp_user_timeout",
}

# SQLSTATEs: connection, rolled back, out of resources, locked, shutting down, I/O, idle, read-only.
_TEMPORARY = ("08", "40", "53", "55P03", "57", "58", "25P03", "25006")


@contextmanager
def translating() -> Iterator[None]:
    """Raise our own errors, without PostgreSQL's details, which may quote hidden cards."""
    try:
        yield
    except asyncpg.PostgresError as error:
        state = error.sqlstate or ""
        # asyncpg's complaint about an argument is the one that quotes a value in its message.
        message = f"PostgreSQL: {error.message or str(error).partition(':')[0]}"
        if state.startswith(_TEMPORARY):
            raise Unavailable(message) from None
        raise (Duplicate if state == "23505" else StorageError)(message) from None
    except asyncpg.ClientConfigurationError as error:
        raise StorageError(f"PostgreSQL: {str(error).splitlines()[0]}") from None
    except ssl.SSLCertVerificationError as error:
        raise Unavailable(
            f"PostgreSQL's certificate was refused ({error.verify_message}); if your host has "
            "its own root certificate, add sslrootcert=FILE to DATABASE_URL"
        ) from None
    except TimeoutError:
        raise Unavailable("PostgreSQL did not answer in time") from None
    except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise Unavailable(f"cannot reach PostgreSQL: {error}") from None


def _number(text: str) -> int | float:
    return float(text) if "." in text else int(text)


def _trusts_system_roots(options: dict[str, str]) -> bool:
    """Whether to use the system's root certificates, which asyncpg would not do by itself."""
    if roots := options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT"):
        return roots == "system"
    mode = options.get("sslmode") or os.environ.get("PGSSLMODE")
    own_roots = os.path.expanduser("~/.postgresql/root.crt")  # noqa: PTH111 (there may be no home)
    return mode == "verify-full" and not os.access(own_roots, os.R_OK)


@cache  # reading every root holds up the event loop
def _system_context(
    certificate: str | None, key: str | None, password: str | None
) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if certificate:
        context.load_cert_chain(certificate, key, password)
    return context


async def connect_bare(url: str, **arguments: Any) -> asyncpg.Connection:
    """Connect, and run nothing on the new connection."""
    address, _, query = url.partition("://")[2].partition("?")
    options = [
        ("sslmode" if name == "ssl" else name, value)  # SQLAlchemy's spelling
        for name, value in parse_qsl(query)
        if name not in _FOREIGN_OPTIONS
    ]
    if ("channel_binding", "require") in parse_qsl(query):
        # asyncpg cannot bind a channel. Checking the certificate keeps out the same impostor.
        options.append(("sslmode", "verify-full"))
    if _trusts_system_roots(given := dict(options)):
        arguments["ssl"] = _system_context(*map(given.get, ("sslcert", "sslkey", "sslpassword")))
    plain = f"postgresql://{address}?{urlencode(given)}"
    try:
        return await asyncpg.connect(plain, timeout=_CONNECT_SECONDS, **arguments)
    except asyncpg.PostgresError as error:
        # Any refused login may be temporary, as while a password is being changed.
        raise Unavailable(f"PostgreSQL: {error.message}") from None


async def connect(url: str, setup: str = "") -> asyncpg.Connection:
    connection = await connect_bare(url)
    try:
        # SUM(bigint) is a numeric, which would come back as a Decimal.
        await connection.set_type_codec(
            "numeric", schema="pg_catalog", encoder=str, decoder=_number
        )
        # If this machine vanishes, the server lets go of its locks within half a minute.
        await connection.execute(
            f"""SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5;
                SET tcp_keepalives_count = 3; {setup}"""
        )
    except BaseException:
        connection.terminate()
        raise
    return connection


async def disconnect(connection: asyncpg.Connection) -> None:
    """Close and wait for the server to do so, which frees the connection's locks."""
    try:
        with translating():
            async with asyncio.timeout(1):
                await connection.close()
    except StorageError:
        connection.terminate()


class Pool:
    """Lends each connection to one task at a time, and takes back only those known to be idle.

    asyncpg's pool waits for the server when it takes back an interrupted connection, so that a
    server which has stopped answering would hold the caller past its deadline.
    """

    def __init__(self, url: str, size: int, setup: str) -> None:
        self._url = url
        self._setup = setup
        self._slots = asyncio.Semaphore(size)
        self._idle: list[asyncpg.Connection] = []
        self.closed = False
        # Each connection's name for receipts. The server's process ids repeat after a restart.
        self.names: WeakKeyDictionary[asyncpg.Connection, str] = WeakKeyDictionary()

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[asyncpg.Connection]:
        async with self._slots:
            if self.closed:
                raise Unavailable("the database has been closed")
            self._idle = [connection for connection in self._idle if not connection.is_closed()]
            connection = self._idle.pop() if self._idle else await connect(self._url, self._setup)
            self.names.setdefault(connection, uuid4().hex)
            reusable = False
            try:
                with translating():
                    yield connection
                reusable = True
            except Exception as refusal:
                if not isinstance(refusal, Unavailable):
                    await connection.execute("ROLLBACK")
                    reusable = True
                raise
            finally:
                if reusable and not self.closed:
                    self._idle.append(connection)
                else:
                    connection.terminate()  # the server rolls back, whatever was under way

    async def close(self) -> None:
        self.closed = True
        idle, self._idle = self._idle, []
        await asyncio.gather(*map(disconnect, idle))
