"""Against a real PgBouncer, in front of the test server."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from storage import open_repository, probe
from storage.errors import StorageError
from storage.records import Shards
from tests.storage.rows import play_a_hand

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")

pytestmark = [
    pytest.mark.skipif(not PGBOUNCER, reason="install pgbouncer to test against a pooler"),
    pytest.mark.parametrize("database_url", ["postgres"], indirect=True),
]


@asynccontextmanager
async def pooled(url, settings):
    server = urlsplit(url)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    password = f"password={server.password}" if server.password else ""
    with tempfile.TemporaryDirectory() as folder:
        ini = Path(folder, "pgbouncer.ini")
        ini.write_text(  # noqa: ASYNC240
            f"[databases]\nclub = host={server.hostname} port={server.port or 5432} "
            f"dbname={server.path[1:]} user={server.username} {password}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\n{settings}\n"
        )
        user = ["--user", "nobody"] if os.geteuid() == 0 else []  # it will not run as root
        pooler = await asyncio.create_subprocess_exec(
            PGBOUNCER, *user, ini, stderr=subprocess.DEVNULL
        )
        try:
            await listening(port)
            yield f"postgresql://{server.username}@127.0.0.1:{port}/club"
        finally:
            pooler.kill()
            await pooler.wait()


async def listening(port):
    async with asyncio.timeout(20):
        while True:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                return
            await asyncio.sleep(0.05)


@pytest.mark.parametrize(
    "settings",
    [
        "pool_mode = transaction",
        "pool_mode = transaction\ndefault_pool_size = 1",
        "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 2",
        "pool_mode = statement",
    ],
)
async def test_a_pooler_that_shares_connections_is_named(database_url, settings):
    async with pooled(database_url, settings) as url:
        for attempt in (probe, open_repository) * 2:
            with pytest.raises(StorageError, match=r"transaction pooler.*direct or session"):
                await attempt(url)


async def test_a_session_pooler_works(database_url):
    async with pooled(database_url, "pool_mode = session") as url:
        repo = await open_repository(f"{url}?pgbouncer=true")
        await repo.claim(Shards())
        await play_a_hand(repo)
        assert (await repo.audit()).granted == 2000
        await repo.close()
