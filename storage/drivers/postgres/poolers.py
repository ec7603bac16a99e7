"""Telling a pooler that shares its server connections from one that gives each client its own."""

import asyncio
from contextlib import AsyncExitStack

from storage.drivers.postgres.connections import connect_bare, disconnect, translating
from storage.drivers.urls import POOLER_HELP
from storage.errors import StorageError

_SECONDS = 20


async def require_own_sessions(url: str) -> None:
    """Refuse a transaction pooler: two clients must each keep a server process of their own."""
    async with AsyncExitStack() as stack:
        with translating():
            async with asyncio.timeout(_SECONDS):
                clients = []
                for _ in range(2):
                    # A named statement would stay behind on a shared server connection.
                    clients.append(await connect_bare(url, statement_cache_size=0))
                    stack.push_async_callback(disconnect, clients[-1])
                served = {
                    (turn, await clients[turn].fetchval("SELECT pg_backend_pid()"))
                    for turn in (0, 1, 1, 0)
                }
    if len(served) != 2 or len({server for _, server in served}) != 2:
        raise StorageError(
            f"this address is a transaction pooler, such as PgBouncer: {POOLER_HELP}"
        )
