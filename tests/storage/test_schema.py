import asyncio
import sqlite3
from contextlib import closing

import pytest

from storage import open_repository, schema
from storage.errors import NewerSchema, NotSetUp, StorageError
from tests.storage.rows import (
    play_a_hand,
    sql,
)


async def test_simultaneous_start_ups_migrate_once(database_url, opened):
    repos = await asyncio.gather(*(opened(database_url) for _ in range(4)))
    numbers = await sql(repos[0], "SELECT number FROM migrations ORDER BY number")
    assert numbers == [(n + 1,) for n in range(schema.latest_version())]


async def test_a_migration_applies_whole_or_not_at_all(repo, database_url, opened, add_migration):
    await play_a_hand(repo)
    add_migration("CREATE TABLE later (id {serial_key}); -- a note; with a semicolon\nSELECT oops;")
    with pytest.raises(StorageError, match="oops"):
        await opened(database_url)
    async with repo.database.maintenance(write=False) as session:
        assert "later" not in await session.tables()
    assert (await (await opened(database_url, migrate=False)).audit()).granted == 2000


async def test_a_newer_schema_is_refused(repo, database_url):
    await sql(repo, "INSERT INTO migrations VALUES (999)")
    with pytest.raises(NewerSchema, match="999"):
        await open_repository(database_url)


async def test_a_refused_file_is_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "CREATE TABLE migrations (number); INSERT INTO migrations VALUES (999)"
        )
    before = path.read_bytes()
    with pytest.raises(NewerSchema):
        await open_repository(f"sqlite:///{path}")
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


async def test_without_create_nothing_is_made(database_url, tmp_path):
    with pytest.raises(NotSetUp):
        await open_repository(database_url, create=False)
    assert list(tmp_path.iterdir()) == []


async def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Not a database at all. " * 20)
    with pytest.raises(StorageError, match=r"notes\.txt: file is not a database"):
        await open_repository(f"sqlite:///{path}")
    assert path.read_text() == "Not a database at all. " * 20


async def test_a_relative_path_may_hold_odd_characters(tmp_path, monkeypatch, opened):
    monkeypatch.chdir(tmp_path)
    await opened("sqlite:///peña #1 100%.db")
    assert (tmp_path / "peña #1 100%.db").stat().st_size > 0
