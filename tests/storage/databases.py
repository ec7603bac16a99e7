"""Fixtures that run a test on SQLite and, if TEST_DATABASE_URL names a server, on PostgreSQL."""

import os
from contextlib import asynccontextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from storage import open_repository
from tests.storage.cluster import Cluster, find_binaries


def postgres_server():
    url = os.environ.get("TEST_DATABASE_URL")
    if not url:
        pytest.skip("set TEST_DATABASE_URL to test on PostgreSQL too")
    return url


@asynccontextmanager
async def empty_database(kind, folder):
    """The URL of a new database. A whole one, as locks and notifications ignore schemas."""
    name = f"tapete_test_{uuid4().hex}"
    if kind == "sqlite":
        yield f"sqlite:///{folder / name}.db"
        return
    server = postgres_server()
    import asyncpg

    admin = await asyncpg.connect(server)
    try:
        await admin.execute(f"CREATE DATABASE {name}")
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        await admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        await admin.close()


@pytest.fixture(params=["sqlite", "postgres"])
async def database_url(request, tmp_path):
    async with empty_database(request.param, tmp_path) as url:
        yield url


@pytest.fixture
async def repo(database_url):
    repository = await open_repository(database_url)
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
