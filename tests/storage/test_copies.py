import asyncio

import pytest

from storage import backup, copy
from storage.errors import AlreadyRunning, NotSetUp, StorageError
from storage.records import Post, Preferences, Shards
from tests.harness import everything_stored
from tests.storage.databases import empty_database
from tests.storage.rows import (
    ANA,
    BEA,
    CAI,
    NOW,
    enrol,
    play_a_hand,
    wallets,
)


@pytest.fixture(params=["sqlite", "postgres"])
async def target_url(request, tmp_path):
    async with empty_database(request.param, tmp_path) as url:
        yield url


def quietly(*_):
    pass


async def test_a_copy_holds_everything_and_play_goes_on(repo, database_url, target_url, opened):
    await play_a_hand(repo)
    await repo.posts.put("t1", Post("table", 10, 99))
    await repo.members.set_preferences(ANA, Preferences(language="es"))
    reports = []
    audit = await copy(database_url, target_url, lambda *report: reports.append(report))
    assert audit == await repo.audit()
    assert {("entries", 0, 11), ("entries", 11, 11)} <= set(reports)
    moved = await opened(target_url)
    assert await everything_stored(moved) == await everything_stored(repo)
    await enrol(moved, CAI)
    await moved.tables.void("t1", NOW)
    assert await wallets(moved, ANA, BEA, CAI) == [1030, 970, 1000]


sqlite_source = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@sqlite_source
async def test_an_older_database_is_migrated_on_arrival_and_left_as_it_was(
    repo, database_url, target_url, opened, add_migration
):
    await play_a_hand(repo)
    before = await everything_stored(repo)
    add_migration("CREATE TABLE later (name TEXT); INSERT INTO later SELECT name FROM members;")
    await copy(database_url, target_url, quietly)
    assert (await everything_stored(await opened(target_url)))["later"] == [
        "('Member 1',)",
        "('Member 2',)",
    ]
    assert await everything_stored(repo) == before


@sqlite_source
async def test_an_interrupted_copy_leaves_nothing_and_a_finished_one_is_not_overwritten(
    repo, database_url, target_url
):
    await play_a_hand(repo)

    def interrupt(name, done, total):
        if name == "entries" and done:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        await copy(database_url, target_url, interrupt)
    assert (await copy(database_url, target_url, quietly)).granted == 2000
    with pytest.raises(StorageError, match="not empty"):
        await copy(database_url, target_url, quietly)


async def test_a_running_bot_is_not_moved(repo, database_url, tmp_path):
    await repo.claim(Shards(2, (1,)))
    with pytest.raises(AlreadyRunning):
        await copy(database_url, f"sqlite:///{tmp_path}/new.db", quietly)


@sqlite_source
async def test_a_backup_during_play_is_one_consistent_file(repo, database_url, tmp_path, opened):
    await play_a_hand(repo)
    await repo.claim(Shards())
    folder = tmp_path / "backups"
    folder.mkdir()
    await asyncio.gather(enrol(repo, *range(1, 20)), backup(database_url, folder / "monday.db"))
    assert [file.name for file in folder.iterdir()] == ["monday.db"]
    audit = await (await opened(f"sqlite:///{folder}/monday.db")).audit()
    assert (audit.ok, audit.at_tables) == (True, 200)


@sqlite_source
async def test_a_backup_that_cannot_be_made_says_why(repo, database_url, tmp_path):
    taken = tmp_path / "taken.db"
    taken.write_text("precious")
    with pytest.raises(StorageError, match="already exists"):
        await backup(database_url, taken)
    assert taken.read_text() == "precious"
    with pytest.raises(StorageError, match="cannot write"):
        await backup(database_url, tmp_path / "nowhere" / "a.db")
    with pytest.raises(NotSetUp):
        await backup(f"sqlite:///{tmp_path}/missing.db", tmp_path / "a.db")
