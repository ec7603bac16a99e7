"""Keeps the tables in memory level with the database: at start-up, and after missed changes."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.clock import SystemClock
from bot.locales.refusal import Refused
from bot.tables.outages import HARMLESS_OUTAGE_SECONDS
from bot.tables.service import TableService
from bot.tables.snapshot import NewerSnapshot
from bot.tables.timekeeper import Timekeeper
from bot.tasks import BackgroundTasks
from bot.worker import start_job
from cogs.messaging.throttle import Throttle

log = logging.getLogger(__name__)

SWEEP_SECONDS = 15
# Requests allowed for each resumed table: a redraw, another for its new deadline, and a margin.
RESUME_REQUESTS = 2.5


@dataclass(frozen=True, slots=True)
class TableRecovery:
    tables: TableService
    timekeeper: Timekeeper
    throttle: Throttle
    tasks: BackgroundTasks
    find_server: Callable[[int], object]

    def begin(self) -> None:
        start_job(self.tasks, self._resume_all, "resuming the tables", pauses=(5, 5))
        if self._is_real_time:
            self.tasks.spawn(self.timekeeper.watch_for_freezes(), "watching for freezes")
        if 0 not in self.tables.shards.ids:
            start_job(self.tasks, self._note_dm_outages, "watching shard 0", pauses=(5, 5))

    def on_stored_elsewhere(self, table_id: str | None) -> None:
        """None means that the database was out of reach, so any table may have changed."""
        if table_id is None:
            self.tables.outages.note_storage_failure()
        for changed in [table_id] if table_id else list(self.tables.live):
            self.tasks.spawn(self.tables.reload(changed), f"reloading table {changed}")

    @property
    def _is_real_time(self) -> bool:
        """Under a simulated clock the watching loops are off, so that it can skip a quiet week."""
        return isinstance(self.tasks.clock, SystemClock)

    async def _note_dm_outages(self) -> float:
        """Every tap in a DM goes to shard 0, so none is heard while that one's process is down."""
        tables, repository = self.tables, self.tables.repository
        if 0 in await repository.database.claimed_shards():
            return HARMLESS_OUTAGE_SECONDS
        for table in list(tables.live.values()):
            if table.to_act is not None:
                on_turn = table.players[table.to_act].user_id
                if (await repository.members.preferences(on_turn)).hands_by_dm:
                    tables.outages.note_for_table(table.id)
        return HARMLESS_OUTAGE_SECONDS

    async def _resume_all(self) -> None:
        """Resume tables slowly enough for the rate limit. A tap resumes its own table at once."""
        rows = await self.tables.repository.tables.unfinished(self.tables.shards)
        for table_id in [row.id for row in rows]:
            if table_id not in self.tables.live:
                await self._resume(table_id)
        if self._is_real_time:
            start_job(self.tasks, self._sweep, "looking for lost tables", SWEEP_SECONDS)

    async def _resume(self, table_id: str) -> None:
        try:
            table = await self.tables.get(table_id)
        except (Refused, NewerSnapshot) as error:
            log.warning("Table %s was not resumed: %s", table_id, error)
            return
        if not table.is_active:
            self.tables.announce(table)  # its messages have yet to show that it closed
        await asyncio.sleep(RESUME_REQUESTS / self.throttle.rate)

    async def _sweep(self) -> float:
        tables, timekeeper = self.tables, self.timekeeper
        await tables.sweep()
        for table in list(tables.live.values()):
            # A server that removed the bot while it was down is merely missing from READY.
            is_connected = tables.shards.of(table.guild_id) not in timekeeper.offline_shards
            is_missing = is_connected and self.find_server(table.guild_id) is None
            if is_missing and timekeeper.is_unreachable(table.id):
                await timekeeper.channel_lost(table.id)
        return SWEEP_SECONDS
