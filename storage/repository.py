"""Opening a database, and the one object through which the bot uses it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from storage import schema
from storage.backups import back_up_before_migrating
from storage.drivers.database import Database, OnChange, T, Transaction
from storage.drivers.sqlite.driver import SQLite
from storage.drivers.sqlite.files import suspect_marker
from storage.drivers.urls import check_url, sqlite_path
from storage.location import require_usable
from storage.records import Audit, Shards
from storage.stores.actions import ActionStore
from storage.stores.attempts import DealSetStore
from storage.stores.audit import audit
from storage.stores.bans import BanStore
from storage.stores.base import P, Step
from storage.stores.calls import CallStore
from storage.stores.challenges import ChallengeStore
from storage.stores.dailies import DailyStore
from storage.stores.daily_reminders import DailyReminderStore
from storage.stores.duels import DuelStore
from storage.stores.feats import FeatStore
from storage.stores.history import HistoryStore
from storage.stores.ledger import LedgerStore
from storage.stores.members import MemberStore
from storage.stores.night_members import NightMemberStore
from storage.stores.nights import NightStore
from storage.stores.personal import PersonalStore
from storage.stores.posts import PostStore
from storage.stores.preference_cache import PreferenceCache
from storage.stores.purge import purge
from storage.stores.rankings import RankingStore
from storage.stores.ratings import RatingStore
from storage.stores.routines import RoutineStore
from storage.stores.seasons import SeasonStore
from storage.stores.servers import ServerStore
from storage.stores.statements import StatementStore
from storage.stores.tables import TableStore
from storage.stores.weeks import WeekStore

_FINGERPRINT = "SELECT fingerprint FROM fingerprints WHERE name = $1"
_SET_FINGERPRINT = """INSERT INTO fingerprints (name, fingerprint) VALUES ($1, $2)
                      ON CONFLICT (name) DO UPDATE SET fingerprint = $2"""


class Repository:
    def __init__(self, database: Database) -> None:
        self.database = database  # for storage's own modules and tests: SQL stays in this package
        self._preferences = PreferenceCache()
        self.tables = TableStore(database)
        self.posts = PostStore(database)
        self.calls = CallStore(database)
        self.members = MemberStore(database, self._preferences)
        self.ledger = LedgerStore(database)
        self.statements = StatementStore(database)
        self.rankings = RankingStore(database)
        self.ratings = RatingStore(database)
        self.feats = FeatStore(database)
        self.seasons = SeasonStore(database)
        self.routines = RoutineStore(database)
        self.weeks = WeekStore(database)
        self.dailies = DailyStore(database)
        self.daily_reminders = DailyReminderStore(database)
        self.history = HistoryStore(database)
        self.servers = ServerStore(database)
        self.actions = ActionStore(database)
        self.bans = BanStore(database)
        self.nights = NightStore(database)
        self.night_members = NightMemberStore(database)
        self.challenges = ChallengeStore(database)
        self.deal_sets = DealSetStore(database)
        self.duels = DuelStore(database)
        self.personal = PersonalStore(database, self._preferences)

    async def change(self, guild_id: int, work: Step[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` in one transaction, while nothing else changes this server's chips."""

        async def locked(tx: Transaction) -> T:
            await tx.lock(guild_id)
            return await work(tx, *args, **kwargs)

        return await self.database.write(locked)

    async def purge(self, guild_id: int, removed_before: float) -> bool:
        """Delete all of a server's data, if the bot was removed from it by then."""
        with self._preferences.changing():
            return await purge(self.database, guild_id, removed_before)

    async def claim(self, shards: Shards) -> None:
        """Hold these shards until close or death, or raise AlreadyRunning.

        Processes that disagree about the number of shards always count as overlapping.
        """
        await self.database.claim(shards)
        # Only a sole process may cache, and on PostgreSQL a claim can lapse unnoticed.
        has_every_shard = len(set(shards.ids)) == shards.count
        self._preferences.is_on = has_every_shard and self.database.dialect == "sqlite"

    async def listen(self, on_change: OnChange) -> None:
        """Hear of each table that another process saves, or None if some may have been missed."""
        await self.database.listen(on_change)

    async def once(
        self, name: str, fingerprint: str, action: Callable[[], Awaitable[None]]
    ) -> bool:
        """Run `action` unless it last succeeded with this fingerprint. True if it ran."""

        async def unless_done() -> bool:
            if await self.database.fetch(_FINGERPRINT, name) == [(fingerprint,)]:
                return False
            await action()
            await self.database.write(lambda tx: tx.run(_SET_FINGERPRINT, name, fingerprint))
            return True

        return await self.database.exclusively(f"once:{name}", unless_done)

    async def application(self) -> int | None:
        """The id of the Discord application that runs this club."""
        rows = await self.database.fetch(_FINGERPRINT, "application")
        return int(rows[0][0]) if rows else None

    async def note_application(self, application: int) -> None:
        await self.database.write(
            lambda tx: tx.run(_SET_FINGERPRINT, "application", str(application))
        )

    async def last_transfer_at(self) -> float | None:
        rows = await self.database.fetch("SELECT at FROM transfers ORDER BY id DESC LIMIT 1")
        return rows[0][0] if rows else None

    async def schema_version(self) -> int:
        return await schema.version_of(self.database)

    async def upgrade(self) -> None:
        """Set the database up, or bring it to this release's schema."""
        database, latest = self.database, schema.latest_version()
        # Look before opening for writing, so that a refused database is left as it was.
        version = await self.schema_version()
        await database.check_integrity(thorough=False)
        if version < latest:
            async with database.maintenance(write=True) as session:
                # Ask again under the lock, since another process may have got there first.
                if 0 < await schema.stored_version(session) < latest:
                    await back_up_before_migrating(database, latest)
                await schema.upgrade(session, database.dialect, latest)

    async def audit(self) -> Audit:
        """Recount the books from one snapshot, without holding up play, or raise Damaged."""
        await self.database.check_integrity(thorough=True)
        return await self.database.read(audit, slow=True)

    async def close(self) -> None:
        await self.database.close()


def database_at(url: str, *, create: bool) -> Database:
    """Make the driver for a URL. The driver connects when it is first used."""
    check_url(url)
    if path := sqlite_path(url):
        return SQLite(path, create=create)
    from storage.drivers.postgres.driver import Postgres  # asyncpg is optional

    return Postgres(url)


async def open_repository(url: str, create: bool = True, migrate: bool = True) -> Repository:
    """Without `migrate`, nothing is written and an older schema is opened as it is."""
    repository = Repository(database_at(url, create=create))
    try:
        if not (create and migrate):
            await schema.require_set_up(repository.database)
        if migrate:
            await repository.upgrade()
    except BaseException:
        await repository.close()
        raise
    return repository


@asynccontextmanager
async def opened_as_it_is(url: str) -> AsyncIterator[Repository]:
    """Open a database without creating or upgrading it, since a bot may be running on it."""
    repository = await open_repository(url, create=False, migrate=False)
    try:
        yield repository
    finally:
        await repository.close()


async def probe(url: str) -> str:
    """Say what the bot would find at this address, without changing it."""
    if path := sqlite_path(url):
        require_usable(file := path.resolve())
        if not file.exists() and not suspect_marker(file).exists():
            return "not there yet; the first run creates it"
    database = database_at(url, create=False)
    try:
        version = await schema.version_of(database)
        await database.check_integrity(thorough=False)
    finally:
        await database.close()
    if version == 0:
        return "empty; the first run sets it up"
    behind = version < schema.latest_version()
    return f"schema {version}, " + ("which the next run upgrades" if behind else "up to date")
