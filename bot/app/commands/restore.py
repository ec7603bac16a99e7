"""`tapete restore`: puts a backup in the place of a SQLite database, and audits it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import storage
from bot.app.commands.audit import report
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show
from bot.app.config import Settings
from bot.clock import SystemClock
from bot.club.privacy import TOMBSTONE_DAYS
from bot.club.restoring import clean_up_if_restored
from bot.club.wallets import DAY
from bot.tables.audit import audit
from storage.drivers.sqlite.files import suspect_marker
from storage.drivers.urls import sqlite_path
from storage.erasures import has_readable_marks
from storage.records import Shards
from storage.repository import opened_as_it_is
from storage.schema import latest_version

_RECORD_LOST = (
    "The record of who was forgotten since this backup is lost, in whole or in part, so some "
    "of them may be back. Erase any that you know of with `tapete forget`."
)


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a backup, which is only read"
    )
    source.add_argument(
        "--in-place",
        action="store_true",
        help="the database has been put back by other means, such as a snapshot of its disk",
    )
    add_env_file(parser)


async def run(args: Namespace) -> int:
    settings, clock = settings_for(args), SystemClock()
    has_record = await _replace(settings, args.file) if args.file else False
    async with opened_as_it_is(settings.database_url) as repository:
        if args.in_place:
            await repository.claim(Shards())
            await repository.database.note_restored(True)
        age = clock.now() - (await repository.last_transfer_at() or clock.now())
        if await repository.schema_version() == latest_version():
            show([str(await clean_up_if_restored(repository, clock))])
        else:  # an older schema is not upgraded here, so that its own release can still run it
            show(["The next run upgrades it, voids its open tables and repeats later erasures."])
        if not has_record or age > TOMBSTONE_DAYS * DAY:
            show([_RECORD_LOST])
        books = await audit(repository)
    show(report(books))
    return 0 if books.ok else 1


async def _replace(settings: Settings, file: Path) -> bool:
    """Restore the file. True if the replaced database still records who has been forgotten."""
    url = settings.database_url
    database = (sqlite_path(url) or Path()).resolve()
    was_swapped = bool(database.name) and suspect_marker(database).exists()
    kept = await storage.restore(url, file)
    show([f"Restored {file} to {url}"])
    if kept is None:
        return False
    expiry = " If that is this club's, it expires with today's backup."
    show([f"What it replaced is in {kept}.{expiry if settings.backup_days else ''}"])
    return not was_swapped and has_readable_marks(kept / database.name)
