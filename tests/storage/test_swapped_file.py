"""The database's file, moved or overwritten while a bot writes to it."""

import asyncio
import sys

import pytest

from storage import backup, restore
from storage.drivers.sqlite.files import TICK_SECONDS
from storage.errors import Damaged
from tests.storage.rows import ANA, BEA, CAI, enrol

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def elsewhere(statement, repo, other=""):
    """In another process: one that closes the file drops all its own SQLite locks on it."""
    script = f"import os, shutil, sqlite3, sys; _, live, other = sys.argv; {statement}"
    words = ("-Sc", script, repo.database.path, other)
    assert await (await asyncio.create_subprocess_exec(sys.executable, *words)).wait() == 0


SWAPS = (
    "shutil.copy(other, live + '.new'); os.replace(live + '.new', live)",
    "shutil.copyfile(other, live)",
    "os.remove(live)",
    "os.truncate(live, 0)",
    "os.remove(live + '-wal')",
)


@pytest.mark.parametrize("swap", SWAPS)
async def test_no_write_is_acknowledged_until_a_restore(repo, database_url, opened, swap):
    await enrol(repo, ANA)
    earlier = await backup(database_url)
    for _ in range(2):  # the second time, the database is itself a restored backup
        await enrol(repo, BEA)
        await elsewhere(swap, repo, earlier)
        for _ in range(2):
            with pytest.raises(Damaged):
                await enrol(repo, CAI)
        await repo.close()
        with pytest.raises(Damaged, match="tapete restore"):
            await opened(database_url)
        await restore(database_url, earlier)
        repo = await opened(database_url)
        assert (await repo.audit()).granted == 1000


@pytest.mark.parametrize(
    "swap", ["os.remove(log)", "shutil.copy(log, log + '.new'); os.replace(log + '.new', log)"]
)
async def test_a_log_is_missed_in_a_folder_that_has_long_been_still(repo, swap):
    for member in range(1, 5):
        await asyncio.sleep(TICK_SECONDS)
        await enrol(repo, member)
    await elsewhere(f"log = live + '-wal'; {swap}", repo)
    for _ in range(3):
        with pytest.raises(Damaged):
            await enrol(repo, CAI)
        await asyncio.sleep(TICK_SECONDS)


async def test_a_swap_just_before_a_stop_is_noticed_at_the_next_start(repo, database_url, opened):
    earlier = await backup(database_url)
    await enrol(repo, ANA)
    await elsewhere("shutil.copyfile(other, live)", repo, earlier)
    await repo.close()
    with pytest.raises(Damaged, match="replaced while in use"):
        await opened(database_url)


async def test_another_larger_club_is_told_by_its_id(repo, opened, tmp_path):
    await enrol(repo, ANA)
    larger = await opened(f"sqlite:///{tmp_path}/larger.db")
    await larger.database.write(lambda tx: tx.run("CREATE TABLE more AS SELECT zeroblob(900000)"))
    await larger.close()
    await elsewhere("shutil.copyfile(other, live)", repo, larger.database.path)
    with pytest.raises(Damaged, match="overwritten while in use"):
        await enrol(repo, BEA)


async def test_a_file_that_is_moved_back_carries_on(repo, database_url, opened, tmp_path):
    await enrol(repo, ANA)
    moved = repo.database.path.rename(tmp_path / "moved.db")
    with pytest.raises(Damaged):
        await enrol(repo, BEA)
    moved.rename(repo.database.path)
    await enrol(repo, CAI)
    await repo.close()
    assert (await (await opened(database_url)).audit()).granted == 2000


async def test_what_other_programs_rightly_do_is_no_swap(repo):
    statements = (
        "CREATE TABLE theirs AS SELECT zeroblob(500000)",
        "PRAGMA wal_checkpoint(TRUNCATE)",
        "DROP TABLE theirs",
        "VACUUM",
        "PRAGMA wal_checkpoint(TRUNCATE)",
    )
    for member, statement in enumerate(statements, 1):
        await elsewhere("sqlite3.connect(live).execute(other); os.utime(live)", repo, statement)
        await enrol(repo, member)
    assert (await repo.audit()).granted == 5000
