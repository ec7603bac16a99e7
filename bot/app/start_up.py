"""Opening the club for a run, and refusing a start that would lose it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.app.config import Settings
from bot.app.login import Application
from bot.clock import SystemClock
from bot.club.restoring import clean_up_if_restored
from bot.incidents import CannotRun
from storage import Repository, describe_url, location
from storage.backups import latest_backup
from storage.drivers.sqlite.driver import SQLite
from storage.drivers.sqlite.files import club_marker
from storage.drivers.urls import sqlite_path
from storage.errors import AlreadyRunning, NotSetUp
from storage.records import Shards
from storage.repository import database_at, opened_as_it_is
from storage.schema import latest_version

log = logging.getLogger(__name__)

# A host may start the new process while the old one is still stopping.
CLAIM_SECONDS = 30.0

_AFRESH = "To begin a new club instead, start once with `tapete run --new-club`"


@dataclass(frozen=True, slots=True)
class RunFlags:
    """The flags of `tapete run` that allow a start which would otherwise be refused."""

    new_club: bool = False
    move_to: int | None = None  # an application's id


@dataclass(frozen=True, slots=True)
class FoundClub:
    application: int | None  # None if only an earlier release has run it


async def inspect_database(settings: Settings, flags: RunFlags) -> FoundClub | None:
    """Find the club, and make the start-up checks that do not need Discord. Changes nothing."""
    file = _file_of(settings)
    if file and settings.is_on_a_dyno:
        raise CannotRun(
            "this dyno's disk is thrown away at each restart, and a SQLite database with it. "
            "Attach PostgreSQL, and set DATABASE_URL to it"
        )
    if file:
        location.require_usable(file, backs_up=settings.backup_days > 0)
    found = await _find_club(settings.database_url)
    if found and flags.new_club:
        # If left in a service's command line, the flag would one day hide a lost database.
        raise CannotRun(f"there is already a club at {_place(settings)}; start without --new-club")
    if file and not found and not flags.new_club:
        _require_no_earlier_club(file)
    return found


async def require_own_application(
    settings: Settings, flags: RunFlags, found: FoundClub | None, application: Application
) -> None:
    """Refuse a token that is not this club's, or whose club is missing. Changes nothing."""
    if found is None and not flags.new_club and await application.has_run_tapete():
        found = await _find_club(settings.database_url)  # another process may have just made it
        if found is None:
            raise CannotRun(
                f"this bot has run before, but there is no club at {_place(settings)}. Check the "
                f"folder, the volume and DATABASE_URL, or restore a backup. {_AFRESH}"
            )
    if found and found.application and application.id not in (found.application, flags.move_to):
        raise CannotRun(
            f"this club belongs to application {found.application}, and DISCORD_TOKEN is that of "
            f"{application.id}. Use the club's own token, or invite the new bot to every server "
            f"and then start with `tapete run --move-to-application {application.id}`"
        )


async def open_club(settings: Settings, application: int, is_new: bool) -> Repository:
    if is_new and (file := _file_of(settings)):
        club_marker(file).unlink(missing_ok=True)
    repository = Repository(database := database_at(settings.database_url, create=is_new))
    try:
        await _retry_while_claimed(partial(_upgrade, repository))
        await _retry_while_claimed(partial(repository.claim, settings.shards or Shards()))
        if isinstance(database, SQLite):
            location.write_club_marker(database.path, await database.ensure_club_id())
        await repository.note_application(application)
        if cleanup := await clean_up_if_restored(repository, SystemClock()):
            log.warning(
                "This database was restored from a backup. %s Anyone else who was forgotten "
                "since that backup is back, if the record of it is lost.",
                cleanup,
            )
    except BaseException:
        await repository.close()
        raise
    return repository


def _file_of(settings: Settings) -> Path | None:
    return path.resolve() if (path := sqlite_path(settings.database_url)) else None


def _place(settings: Settings) -> str:
    return str(_file_of(settings) or describe_url(settings.database_url))


async def _find_club(url: str) -> FoundClub | None:
    with suppress(NotSetUp):
        async with opened_as_it_is(url) as repository:
            if isinstance(database := repository.database, SQLite):
                location.require_expected_club(database.path, await database.club_id())
            return FoundClub(await repository.application())
    return None


def _require_no_earlier_club(file: Path) -> None:
    expected = location.expected_club(file)
    if backup := latest_backup(file, expected) or latest_backup(file):
        raise CannotRun(
            f"the club at {file} is missing. To have it back, run `tapete restore {backup}`. "
            f"{_AFRESH}"
        )
    if expected:
        raise CannotRun(f"the club at {file} is missing. Put the file back. {_AFRESH}")


async def _upgrade(repository: Repository) -> None:
    """Refuse to migrate while any process holds a shard, as it must be an earlier release."""
    is_in_use = bool(await repository.database.claimed_shards())
    if is_in_use and await repository.schema_version() < latest_version():
        raise AlreadyRunning(1, 0)
    await repository.upgrade()


async def _retry_while_claimed(attempt: Callable[[], Awaitable[None]]) -> None:
    deadline = time.monotonic() + CLAIM_SECONDS
    with suppress(AlreadyRunning):
        return await attempt()
    log.info("Another Tapete has this database. Waiting up to %.0f s for it to stop", CLAIM_SECONDS)
    while time.monotonic() < deadline:
        await asyncio.sleep(0.5)
        with suppress(AlreadyRunning):
            return await attempt()
    return await attempt()
