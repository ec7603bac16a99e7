"""Fixtures that run a test on SQLite and, if TEST_DATABASE_URL names a server, on PostgreSQL."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager, nullcontext, suppress
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from storage import Repository, open_repository
from storage.repository import database_at
from storage.stores.inventory import INVENTORY
from tests.storage.cluster import Cluster, find_binaries

# A row's xmin changes whenever the row does.
_ALL_BUT_ROWS = """
    SELECT xmin::text FROM pg_class UNION SELECT xmin::text FROM pg_trigger
    UNION SELECT xmin::text FROM pg_constraint UNION SELECT xmin::text FROM pg_attribute
    UNION SELECT xmin::text FROM pg_database WHERE datname = current_database()
    UNION SELECT xmin::text FROM pg_db_role_setting
    UNION SELECT number || ' ' || xmin FROM migrations
    UNION SELECT 'pid ' || pid FROM pg_locks WHERE locktype = 'advisory'
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    ORDER BY 1"""
_EMPTY = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid();
    ALTER TABLE entries DISABLE TRIGGER USER; ALTER TABLE transfers DISABLE TRIGGER USER;
    {"".join(f"DELETE FROM {each.name};" for each in INVENTORY if each.name != "migrations")}
    ALTER TABLE entries ENABLE TRIGGER USER; ALTER TABLE transfers ENABLE TRIGGER USER;
    DELETE FROM receipts; SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'"""


def postgres_server():
    url = os.environ.get("TEST_DATABASE_URL")
    if not url:
        pytest.skip("set TEST_DATABASE_URL to test on PostgreSQL too")
    return url


async def _on_server(sql):
    import asyncpg

    admin = await asyncpg.connect(postgres_server())
    try:
        await admin.execute(sql)
    finally:
        await admin.close()


async def _create():
    name = f"tapete_test_{uuid4().hex}"
    await _on_server(f"CREATE DATABASE {name}")
    return urlsplit(postgres_server())._replace(path=f"/{name}").geturl()


async def _drop(url):
    await _on_server(f"DROP DATABASE IF EXISTS {urlsplit(url).path[1:]} WITH (FORCE)")


@asynccontextmanager
async def empty_database(kind, folder):
    """The URL of a new database. A whole one, as locks and notifications ignore schemas."""
    if kind == "sqlite":
        yield f"sqlite:///{folder}/tapete_test_{uuid4().hex}.db"
        return
    url = await _create()
    try:
        yield url
    finally:
        await _drop(url)


@asynccontextmanager
async def _emptied_postgres(spares):
    """Making and migrating one takes longer than most tests, so it is emptied and used again.

    Not after a test that has changed more than its rows, or still holds a lock.
    """
    import asyncpg

    if spares:
        url = spares.pop()
    else:
        url = await _create()
        await (await open_repository(url)).close()
    connection = await asyncpg.connect(url)
    try:
        before = await connection.fetch(_ALL_BUT_ROWS)
        yield url
        with suppress(asyncpg.PostgresError, asyncpg.InterfaceError):
            if await connection.fetch(_ALL_BUT_ROWS) == before:
                await connection.execute(_EMPTY)
                spares.append(url)
    finally:
        await connection.close()
        if url not in spares:
            await _drop(url)


@pytest.fixture(scope="session")
def spare_databases():
    spares = []
    yield spares
    for url in spares:
        asyncio.run(_drop(url))


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """A file to copy, which is quicker than migrating each test's own."""
    path = tmp_path_factory.mktemp("migrated") / "tapete.db"

    async def migrate():
        await (await open_repository(f"sqlite:///{path}")).close()

    asyncio.run(migrate())
    return path


@pytest.fixture(params=["sqlite", "postgres"])
async def database_url(request, tmp_path, spare_databases, migrated_sqlite):
    """Its database is set up already if the test asks for `repo` too, and is empty otherwise."""
    if "repo" not in request.fixturenames:
        database = empty_database(request.param, tmp_path)
    elif request.param == "postgres":
        database = _emptied_postgres(spare_databases)
    else:
        database = nullcontext(f"sqlite:///{shutil.copy(migrated_sqlite, tmp_path / 'repo.db')}")
    async with database as url:
        yield url


async def open_migrated(url):
    """Skips the checks of a start, which a database that the fixtures made need not repeat."""
    return Repository(database_at(url, create=False))


@pytest.fixture
async def repo(database_url):
    repository = await open_migrated(database_url)
    yield repository
    await repository.close()


@pytest.fixture
def cluster():
    """A running PostgreSQL that this test may kill."""
    postgres_server()
    if find_binaries() is None:
        pytest.skip("restart tests need PostgreSQL's initdb and pg_ctl")
    with Cluster() as private:
        yield private
