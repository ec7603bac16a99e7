"""`tapete status`: what is going on, and so whether this is a good time to restart."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from bot import __version__
from bot.app.commands.operating import moment, opened_club, printable
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import remark, show
from bot.app.config import ConfigError, Settings
from bot.app.login import logged_in
from bot.clock import SystemClock
from bot.club.nights.service import open_nights
from bot.incidents import CannotRun
from bot.tables import snapshot
from storage import Repository
from storage.backups import latest_backup
from storage.drivers.urls import sqlite_path

# After an install the previous release may still be running, so its schema is read too.
OLDEST_SCHEMA = 3
SOON_SECONDS = 15 * 60


@dataclass(slots=True)
class ServerStatus:
    """Ids are text, since many JSON readers round a number so long."""

    id: str
    name: str | None
    lobbies: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    nights: list[str] = field(default_factory=list)  # under way


@dataclass(frozen=True, slots=True)
class ComingNight:
    id: str
    server_id: str
    starts_at: float


@dataclass(frozen=True, slots=True)
class LastBackup:
    file: str
    made_at: float


@dataclass(frozen=True, slots=True)
class ClubStatus:
    version: str
    schema: int
    running: bool
    last_backup: LastBackup | None
    servers: list[ServerStatus]
    lobbies: int
    games: int
    nights: int
    next_night: ComingNight | None
    quiet: bool


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--offline", action="store_true", help="do not ask Discord for names")
    add_env_file(parser)


async def run(args: Namespace) -> int:
    status = await _status(settings_for(args), args.offline)
    show([json.dumps(asdict(status))] if args.json else _report(status))
    return 0


async def _status(settings: Settings, offline: bool) -> ClubStatus:
    async with opened_club(settings, OLDEST_SCHEMA) as repository:
        names = {} if offline else await _server_names(settings)
        removals = await repository.servers.removals()
        ids = {*names, *(guild_id for guild_id, at in removals.items() if at is None)}
        servers = [ServerStatus(str(guild_id), names.get(guild_id)) for guild_id in sorted(ids)]
        coming = [night for server in servers for night in await _fill_in(repository, server)]
        version = await repository.schema_version()
        running = bool(await repository.database.claimed_shards())
    next_night = min(coming, key=lambda night: night.starts_at, default=None)
    is_soon = next_night is not None and next_night.starts_at < SystemClock().now() + SOON_SECONDS
    return ClubStatus(
        __version__,
        version,
        running,
        _last_backup(sqlite_path(settings.database_url)),
        servers,
        lobbies=sum(len(server.lobbies) for server in servers),
        games=sum(len(server.games) for server in servers),
        nights=sum(len(server.nights) for server in servers),
        next_night=next_night,
        quiet=not is_soon and not any(server.games or server.nights for server in servers),
    )


async def _server_names(settings: Settings) -> dict[int, str]:
    try:
        async with logged_in(settings) as application:
            return await application.servers()
    except (CannotRun, ConfigError) as error:
        remark(f"Servers are shown without their names: {error}")
        return {}


async def _fill_in(repository: Repository, server: ServerStatus) -> list[ComingNight]:
    """Add the server's tables and running nights to its status. Return its coming nights."""
    for row in await repository.tables.open_on(int(server.id)):
        is_waiting = (table := snapshot.readable(row)) and table.match is None
        (server.lobbies if is_waiting else server.games).append(row.id)
    nights = await open_nights(repository, int(server.id))
    server.nights += [night.id for night in nights if night.has_started]
    return [ComingNight(n.id, server.id, n.starts_at) for n in nights if not n.has_started]


def _last_backup(database: Path | None) -> LastBackup | None:
    file = latest_backup(database) if database else None
    return LastBackup(str(file), file.stat().st_mtime) if file else None


def _report(status: ClubStatus) -> Iterator[str]:
    backup, night = status.last_backup, status.next_night
    yield f"Tapete {status.version}, on schema {status.schema}"
    yield f"Running: {'yes' if status.running else 'no'}"
    made = f"{moment(backup.made_at)}, {backup.file}" if backup else "none by Tapete"
    yield f"Last backup: {made}"
    yield f"Servers: {len(status.servers)}"
    for server in status.servers:
        yield f"  {server.id}  {printable(server.name or '')}".rstrip()
        for kind, ids in ("lobbies", server.lobbies), ("games", server.games):
            if ids:
                yield f"    {kind}: {' '.join(ids)}"
    yield f"Lobbies: {status.lobbies}"
    yield f"Games under way: {status.games}"
    yield f"Card nights under way: {status.nights}"
    when = f"{moment(night.starts_at)}, in server {night.server_id}" if night else "none"
    yield f"Next card night: {when}"
    if status.running and status.quiet:
        yield "A restart now interrupts no table."
    elif status.running:
        yield "Play is under way or about to begin. A restart loses nothing, but it pauses play."
