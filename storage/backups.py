"""Backups of a SQLite database. Each is written under another name, checked, and then renamed."""

import asyncio
import os
import re
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from storage import schema
from storage.drivers.database import Database
from storage.drivers.sqlite.clubs import club_id_of, is_copy_of
from storage.drivers.sqlite.driver import SQLite
from storage.drivers.sqlite.files import COMPANIONS, beside, club_marker, suspect_marker
from storage.drivers.sqlite.locks import FileLocks
from storage.drivers.sqlite.owners import chown_like, make_folder
from storage.drivers.urls import check_url, sqlite_path
from storage.errors import AlreadyRunning, Damaged, NotSetUp, StorageError
from storage.records import Shards

_DATE = r"\d{4}-\d\d-\d\d"
_DAILY = re.compile(rf"{_DATE}(-club-\d+)?\.db")
_AUTOMATIC = re.compile(rf"{_DATE}(-before-schema-\d+)?(-club-\d+)?\.db")
_DATED = re.compile(rf"{_DATE}(-\d{{6}}(-\d+)?|-before-schema-\d+)?(-club-\d+)?\.db(\.partial.*)?")
_REPLACED = re.compile(rf"-replaced-({_DATE})-\d{{6}}(-\d+)?")


def backup_folder(database: Path) -> Path:
    return beside(database.resolve(), "-backups")


def latest_backup(database: Path, club: int | None = None) -> Path | None:
    for file in sorted(_backups(database), key=lambda file: file.stat().st_mtime, reverse=True):
        with suppress(OSError):
            if club is None or club_id_of(file) == club:
                return file
    return None


def other_copies(database: Path) -> list[Path]:
    """List a database's backups, and the databases that restores have replaced."""
    return [*_backups(database), *(folder / database.name for folder in _replaced(database))]


async def backup(url: str, path: str | os.PathLike[str] | None = None) -> Path:
    """Copy a live database to a new file. Given a folder or no path, name the file by the time."""
    source = _file_of(url, "backed up this way; use pg_dump")
    async with _opened(source) as database:
        with plain_write_errors(path or backup_folder(source)):
            target = await asyncio.to_thread(_new_file, source, path)
            await _write(database, target)
    return target


async def back_up_daily(database: Database, today: date, keep: int) -> Path | None:
    """Make today's backup unless it exists, and only then delete all but the latest `keep`."""
    if not isinstance(database, SQLite):
        return None

    async def unless_made() -> Path | None:
        target, club = await _backup_name(database, str(today))
        with plain_write_errors(target):
            made = await asyncio.to_thread(target.exists)
            if not made:
                await _write_in_own_folder(database, target)
            await asyncio.to_thread(_rotate, database.path, club, str(today), keep)
        return None if made else target

    return await database.exclusively("backup", unless_made)


async def back_up_before_migrating(database: Database, version: int) -> None:
    if isinstance(database, SQLite):
        stem = f"{datetime.now(UTC).date()}-before-schema-{version}"
        target, _ = await _backup_name(database, stem)
        with plain_write_errors(target):
            await _write_in_own_folder(database, target)


async def restore(url: str, path: str | os.PathLike[str]) -> Path | None:
    """Put a backup in the database's place. Returns the folder that keeps what was there."""
    target = _file_of(url, "restored this way; use pg_restore").resolve()
    locks = FileLocks(target)  # the database itself may be too damaged to open
    try:
        await locks.claim(Shards())
        with plain_write_errors(target):
            async with _opened(Path(path)) as source:
                partial = await _checked_copy(source, target, is_restore=True)
            return await asyncio.to_thread(_swap, partial, target)
    except AlreadyRunning:
        raise StorageError(f"Tapete is running on {target}; stop it, then restore") from None
    except NotSetUp:
        raise NotSetUp(f"nothing was restored: {path} is missing, or is no backup") from None
    except Damaged as error:
        raise StorageError(f"nothing was restored: {error.cause}") from None
    finally:
        locks.release()


def _backups(database: Path) -> list[Path]:
    return [file for file in backup_folder(database).glob("*.db") if _DATED.fullmatch(file.name)]


def _replaced(database: Path) -> dict[Path, str]:
    """The folders that restores have left, each with its day."""
    return {
        folder: named[1]
        for folder in database.parent.iterdir()
        if (named := _REPLACED.fullmatch(folder.name.removeprefix(database.name)))
    }


async def _backup_name(database: SQLite, stem: str) -> tuple[Path, int]:
    """Return a path for a backup that no other club's backup has, and this club's id."""
    club, file = await database.club_id(), backup_folder(database.path) / f"{stem}.db"

    def is_taken() -> bool:
        return os.access(file, os.F_OK) and not is_copy_of(file, database.path, club)

    if await asyncio.to_thread(is_taken):
        return file.with_stem(f"{stem}-club-{club}"), club
    return file, club


def _file_of(url: str, done_otherwise: str) -> Path:
    check_url(url)
    if path := sqlite_path(url):
        return path
    raise StorageError(f"only SQLite is {done_otherwise} for PostgreSQL")


@asynccontextmanager
async def _opened(path: Path) -> AsyncIterator[SQLite]:
    """Open a file, and refuse it unless it is Tapete's, in a schema that this release knows."""
    database = SQLite(path, create=False)
    try:
        await schema.require_set_up(database)
        yield database
    finally:
        await database.close()


@contextmanager
def plain_write_errors(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot write {path}: {error.strerror}") from None


def _new_file(database: Path, wanted: str | os.PathLike[str] | None) -> Path:
    if wanted is None:
        wanted = make_folder(backup_folder(database))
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
    await asyncio.to_thread(make_folder, target.parent)
    await _write(database, target)


async def _write(database: SQLite, target: Path) -> None:
    partial = await _checked_copy(database, target)
    if target.parent == backup_folder(database.path):
        chown_like(partial, database.path)
    await asyncio.to_thread(_publish, partial, target)


async def _checked_copy(source: SQLite, target: Path, is_restore: bool = False) -> Path:
    partial = beside(target, ".partial")
    await asyncio.to_thread(_discard, partial)  # a kill may have left one
    try:
        await asyncio.to_thread(partial.touch, mode=0o600)
        await source.back_up(partial, is_restore=is_restore)
    except BaseException:
        with suppress(OSError):
            await asyncio.to_thread(_discard, partial)
        raise
    return partial


def _discard(database: Path) -> None:
    for suffix in COMPANIONS:
        beside(database, suffix).unlink(missing_ok=True)


def _publish(partial: Path, target: Path) -> None:
    partial.replace(target)
    if os.name == "posix":  # so that the new name outlasts a power cut
        folder = os.open(target.parent, os.O_RDONLY)
        with suppress(OSError):  # some network drives cannot
            os.fsync(folder)
        os.close(folder)


def _rotate(database: Path, club: int, today: str, keep: int) -> None:
    """Delete old backups by count and not by age, so that a month offline leaves some."""
    files = {file: file.name[: len(today)] for file in backup_folder(database).iterdir()}
    for file, day in files.items():
        if _DATED.fullmatch(file.name) and file.suffix != ".db" and day < today:
            file.unlink()  # a kill left it unfinished
    own = [f for f in files if _AUTOMATIC.fullmatch(f.name) and is_copy_of(f, database, club)]
    days = sorted({files[f] for f in own if _DAILY.fullmatch(f.name) and files[f] <= today})
    if len(days) < keep:
        return
    for file in own:
        if files[file] < days[-keep]:
            file.unlink()
    for folder, day in _replaced(database).items():
        if day < days[-keep] and is_copy_of(folder / database.name, database, club):
            shutil.rmtree(folder)


def _swap(partial: Path, target: Path) -> Path | None:
    old = [file for suffix in COMPANIONS if (file := beside(target, suffix)).exists()]
    chown_like(partial, target.parent if not old or old[0].stat().st_uid == 0 else old[0])
    suspect_marker(target).touch()  # blocks a start if we are killed among these renames
    kept = _unused(beside(target, f"-replaced-{_moment()}")) if old else None
    if kept:
        make_folder(kept)
        for file in old:
            file.rename(kept / file.name)
    _publish(partial, target)
    club_marker(target).unlink(missing_ok=True)  # the operator may restore any club here
    suspect_marker(target).unlink()
    return kept
