"""Backups of a SQLite database. Each is written under another name, checked, and then renamed."""

import asyncio
import os
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from storage import schema
from storage.drivers.database import Database
from storage.drivers.sqlite.driver import SQLite
from storage.drivers.sqlite.files import beside, suspect_marker
from storage.drivers.sqlite.locks import FileLocks
from storage.drivers.urls import check_url, sqlite_path
from storage.errors import AlreadyRunning, Damaged, NotSetUp, StorageError
from storage.records import Shards

_DAILY = re.compile(r"\d{4}-\d\d-\d\d\.db")
_DATED = re.compile(r"\d{4}-\d\d-\d\d(-\d{6}(-\d+)?|-before-schema-\d+)?\.db(\.partial.*)?")
_COMPANIONS = ("", "-wal", "-shm", "-journal")


def backup_folder(database: Path) -> Path:
    return beside(database.resolve(), "-backups")


def latest_backup(database: Path) -> Path | None:
    made = [file for file in backup_folder(database).glob("*.db") if _DATED.fullmatch(file.name)]
    return max(made, key=lambda file: file.stat().st_mtime, default=None)


async def backup(url: str, path: str | os.PathLike[str] | None = None) -> Path:
    """Copy a live database to a new file. In a folder, or with no path, the time names it."""
    source = _file_of(url, "backed up this way; use pg_dump")
    async with _opened(source) as database:
        with _writing(path or backup_folder(source)):
            target = await asyncio.to_thread(_new_file, source, path)
            await _write(database, target)
    return target


async def back_up_daily(database: Database, today: date, keep: int) -> Path | None:
    """Make today's backup unless it is there. Only then do those beyond the latest `keep` go."""
    if not isinstance(database, SQLite):
        return None
    target = backup_folder(database.path) / f"{today}.db"

    async def unless_made() -> Path | None:
        with _writing(target):
            made = await asyncio.to_thread(target.exists)
            if not made:
                await _write_in_own_folder(database, target)
            await asyncio.to_thread(_rotate, target, keep)
        return None if made else target

    return await database.exclusively("backup", unless_made)


async def back_up_before_migrating(database: Database, version: int) -> None:
    if isinstance(database, SQLite):
        name = f"{datetime.now(UTC).date()}-before-schema-{version}.db"
        with _writing(target := backup_folder(database.path) / name):
            await _write_in_own_folder(database, target)


async def restore(url: str, path: str | os.PathLike[str]) -> Path | None:
    """Put a backup in the database's place. Returns the folder that keeps what was there."""
    target = _file_of(url, "restored this way; use pg_restore").resolve()
    locks = FileLocks(target)  # the database itself may be past opening
    try:
        await locks.claim(Shards())
        with _writing(target):
            async with _opened(Path(path)) as source:
                partial = await _checked_copy(source, target, live=True)
            return await asyncio.to_thread(_swap, partial, target)
    except AlreadyRunning:
        raise StorageError(f"Tapete is running on {target}; stop it, then restore") from None
    except NotSetUp:
        raise NotSetUp(f"nothing was restored: {path} is missing, or is no backup") from None
    except Damaged as error:
        raise StorageError(f"nothing was restored: {error.cause}") from None
    finally:
        locks.release()


def _file_of(url: str, done_otherwise: str) -> Path:
    check_url(url)
    if path := sqlite_path(url):
        return path
    raise StorageError(f"only SQLite is {done_otherwise} for PostgreSQL")


@asynccontextmanager
async def _opened(path: Path) -> AsyncIterator[SQLite]:
    """A file of Tapete's, in a schema that this release knows."""
    database = SQLite(path, create=False)
    try:
        await schema.prepare(database, create=False, migrate=False)
        yield database
    finally:
        await database.close()


@contextmanager
def _writing(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot write {path}: {error.strerror}") from None


def _new_file(database: Path, wanted: str | os.PathLike[str] | None) -> Path:
    if wanted is None:
        (wanted := backup_folder(database)).mkdir(mode=0o700, exist_ok=True)
    path = Path(wanted)
    if path.is_dir():
        return _unused(path / _moment(), ".db")
    if path.exists():
        raise StorageError(f"{path} already exists; choose another name, or give a folder")
    return path


def _moment() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"


def _unused(stem: Path, suffix: str = "") -> Path:
    path, number = beside(stem, suffix), 1
    while path.exists():
        number += 1
        path = beside(stem, f"-{number}{suffix}")
    return path


async def _write_in_own_folder(database: SQLite, target: Path) -> None:
    await asyncio.to_thread(target.parent.mkdir, mode=0o700, exist_ok=True)
    await _write(database, target)


async def _write(database: SQLite, target: Path) -> None:
    await asyncio.to_thread(_publish, await _checked_copy(database, target), target)


async def _checked_copy(source: SQLite, target: Path, live: bool = False) -> Path:
    partial = beside(target, ".partial")
    await asyncio.to_thread(_discard, partial)  # a kill may have left one
    try:
        await asyncio.to_thread(partial.touch, mode=0o600)
        await source.back_up(partial, live=live)
    except BaseException:
        with suppress(OSError):
            await asyncio.to_thread(_discard, partial)
        raise
    return partial


def _discard(database: Path) -> None:
    for suffix in _COMPANIONS:
        beside(database, suffix).unlink(missing_ok=True)


def _publish(partial: Path, target: Path) -> None:
    partial.replace(target)
    if os.name == "posix":  # so that the new name outlasts a power cut
        folder = os.open(target.parent, os.O_RDONLY)
        with suppress(OSError):  # some network drives cannot
            os.fsync(folder)
        os.close(folder)


def _rotate(today: Path, keep: int) -> None:
    """By count and not by age, so that a month switched off does not empty the folder."""
    files = [file for file in today.parent.iterdir() if _DATED.fullmatch(file.name)]
    days = sorted(f.stem for f in files if _DAILY.fullmatch(f.name) and f.name <= today.name)
    for file in files:
        day = file.name[: len(today.stem)]
        unfinished = file.suffix != ".db" and day < today.stem
        if unfinished or (len(days) >= keep and day < days[-keep]):
            file.unlink()


def _swap(partial: Path, target: Path) -> Path | None:
    old = [file for suffix in _COMPANIONS if (file := beside(target, suffix)).exists()]
    if os.name == "posix" and os.geteuid() == 0:  # root's file would lock the bot's user out
        owner = (old[0] if old else target.parent).stat()
        os.chown(partial, owner.st_uid, owner.st_gid)
    suspect_marker(target).touch()  # or a kill among these renames would begin a new club
    kept = _unused(beside(target, f"-replaced-{_moment()}")) if old else None
    if kept:
        kept.mkdir(mode=0o700)
        for file in old:
            file.rename(kept / file.name)
    _publish(partial, target)
    suspect_marker(target).unlink()
    return kept
