import asyncio
import logging
import stat
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from bot.app.backups import back_up_if_due
from storage import backup, open_repository, restore, schema
from storage.backups import back_up_daily, backup_folder
from storage.errors import Damaged, StorageError
from storage.records import Shards
from tests.harness import HandClock
from tests.storage.damage import KINDS, load_dump, zero_root_page
from tests.storage.rows import ANA, BEA, enrol

DAY = date(2027, 1, 1)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "club.db"


@pytest.fixture
def url(file):
    return f"sqlite:///{file}"


def backups_of(file):
    return sorted(each.name for each in backup_folder(file).iterdir())


async def granted(path):
    repo = await open_repository(f"sqlite:///{path}", create=False, migrate=False)
    try:
        return (await repo.audit()).granted
    finally:
        await repo.close()


async def test_one_backup_a_day_and_only_the_latest_are_kept(file, url, opened):
    repo = await opened(url)
    first = await back_up_daily(repo.database, DAY, keep=3)
    assert stat.S_IMODE(first.stat().st_mode) == 0o600
    assert stat.S_IMODE(first.parent.stat().st_mode) == 0o700
    await enrol(repo, ANA)
    assert await back_up_daily(repo.database, DAY, keep=3) is None
    for name in ("mine.db", "2027-01-01-before-schema-3.db", "2027-01-03-120000.db"):
        first.with_name(name).touch()
    for later in (1, 2, 40):
        last = await back_up_daily(repo.database, DAY + timedelta(later), keep=3)
    assert backups_of(file) == [
        *("2027-01-02.db", "2027-01-03-120000.db", "2027-01-03.db", "2027-02-10.db", "mine.db")
    ]
    assert await granted(last) == 1000


async def test_rotation_spares_manual_backups_and_those_of_another_club(file, url, opened):
    earlier = await opened(url)
    await enrol(earlier, BEA)
    theirs = await back_up_daily(earlier.database, DAY, keep=2)
    await earlier.close()
    file.unlink()
    load_dump(theirs.with_name("2026-12-30.db"))  # from before clubs had ids
    repo = await opened(url)
    await backup(url, theirs.with_name("2026-12-31-120000.db"))
    first = await back_up_daily(repo.database, DAY, keep=2)
    assert (await granted(theirs), await granted(first)) == (1000, 0)
    for later in (1, 2):
        await back_up_daily(repo.database, DAY + timedelta(later), keep=2)
    assert backups_of(file) == [
        *("2026-12-30.db", "2026-12-31-120000.db", "2027-01-01.db"),
        *("2027-01-02.db", "2027-01-03.db"),
    ]


async def test_a_clubs_backups_from_before_it_had_an_id_still_expire(file, url, opened):
    backup_folder(load_dump(file)).mkdir()
    load_dump(backup_folder(file) / "2026-01-01.db")
    repo = await opened(url)
    assert await repo.database.ensure_club_id() == await repo.database.ensure_club_id() != 0
    made = await back_up_daily(repo.database, date(2100, 1, 1), keep=1)
    assert backups_of(file) == [made.name]


@pytest.mark.parametrize("damage", [lambda file: None, *KINDS])
async def test_what_a_restore_replaced_expires_with_the_backups(file, url, opened, damage):
    repo = await opened(url)
    await enrol(repo, ANA)
    earlier = await backup(url)
    await repo.close()
    damage(file)
    kept = await restore(url, earlier)
    repo, today = await opened(url), datetime.now(UTC).date()
    for later, is_kept in enumerate([True, True, False]):
        await back_up_daily(repo.database, today + timedelta(later), keep=2)
        assert kept.exists() == is_kept


async def test_a_clock_that_was_set_back_does_not_cost_todays_backup(file, url, opened):
    repo = await opened(url)
    for day in (DAY + timedelta(900), DAY):
        await back_up_daily(repo.database, day, keep=1)
    assert "2027-01-01.db" in backups_of(file)


async def test_processes_that_share_a_file_make_one_backup(url, opened):
    repos = [await opened(url) for _ in range(3)]
    made = await asyncio.gather(*(back_up_daily(repo.database, DAY, keep=7) for repo in repos))
    assert made.count(None) == 2


async def test_what_a_kill_left_is_cleared_and_the_backup_made_again(file, url, opened):
    repo = await opened(url)
    backup_folder(file).mkdir()
    for name in ("2026-12-31.db.partial", "2027-01-01.db.partial", "2027-01-01.db.partial-journal"):
        (backup_folder(file) / name).write_text("half")
    assert await granted(await back_up_daily(repo.database, DAY, keep=7)) == 0
    assert backups_of(file) == ["2027-01-01.db"]


class HurriedClock(HandClock):
    """Stops its sleeper after this many hours."""

    def __init__(self, hours):
        self.end = self.time + hours * 3600

    async def sleep(self, seconds):
        self.time += seconds
        if self.time >= self.end:
            raise TimeoutError


async def keep_backed_up(repo, clock, days):
    while True:
        await clock.sleep(await back_up_if_due(repo, clock, days))


async def test_the_bot_backs_up_each_day_and_damage_displaces_no_good_backup(
    file, url, opened, caplog
):
    repo, clock = await opened(url), HurriedClock(hours=48)
    with suppress(TimeoutError):
        await keep_backed_up(repo, clock, days=2)
    assert backups_of(file) == ["2027-01-16.db", "2027-01-17.db"]
    await repo.close()
    zero_root_page(file)
    clock.end += 20 * 3600
    with suppress(TimeoutError), caplog.at_level(logging.ERROR):
        await keep_backed_up(await opened(url, migrate=False), clock, days=2)
    assert backups_of(file) == ["2027-01-16.db", "2027-01-17.db"]
    assert "backup failed" in caplog.text and "is damaged" in caplog.text


async def test_a_migration_is_preceded_by_one_backup_of_the_old_schema(file, url, opened):
    load_dump(file, "schema-1-snapshot-1")
    await asyncio.gather(opened(url), opened(url))
    [kept] = backup_folder(file).iterdir()
    assert kept.name.endswith(f"-before-schema-{schema.latest_version()}.db")
    old = await opened(f"sqlite:///{kept}", migrate=False)
    assert await old.database.fetch("SELECT MAX(number) FROM migrations") == [(1,)]


async def test_without_that_backup_nothing_is_migrated(file, url, opened):
    backup_folder(load_dump(file, "schema-1-snapshot-1")).write_text("in the way")
    with pytest.raises(StorageError, match="cannot write"):
        await opened(url)
    old = await opened(url, migrate=False)
    assert await old.database.fetch("SELECT MAX(number) FROM migrations") == [(1,)]


async def test_restore_waits_for_the_bot_to_stop_and_keeps_what_it_replaces(file, url, opened):
    repo = await opened(url)
    await repo.claim(Shards(2, (1,)))
    await enrol(repo, ANA)
    earlier = await backup(url)
    await enrol(repo, BEA)
    with pytest.raises(StorageError, match="is running"):
        await restore(url, earlier)
    await repo.close()
    kept = await restore(url, earlier)
    assert [await granted(each) for each in (file, earlier, kept / file.name)] == [1000, 1000, 2000]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize("renames", [0, 1, 2])
async def test_a_restore_cut_short_begins_no_new_club_and_can_be_run_again(
    file, url, tmp_path, opened, monkeypatch, renames
):
    good = load_dump(tmp_path / "good.db")
    load_dump(file).with_name("club.db-wal").write_text("a killed bot's log")
    allowed = list(range(renames))

    def dying(rename):
        def renamed(*paths):
            allowed.pop()
            return rename(*paths)

        return renamed

    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Path, "rename", dying(Path.rename))
        patch.setattr(Path, "replace", dying(Path.replace))
        await restore(url, good)
    with pytest.raises(Damaged, match="cut short"):
        await opened(url)
    await restore(url, good)
    assert await granted(file) == await granted(good)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_postgresql_is_left_to_its_own_tools(repo, database_url, tmp_path):
    assert await back_up_daily(repo.database, DAY, keep=7) is None
    with pytest.raises(StorageError, match="pg_dump"):
        await backup(database_url)
    with pytest.raises(StorageError, match="pg_restore"):
        await restore(database_url, tmp_path / "a.db")
