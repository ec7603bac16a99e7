"""Keeps every table moving: one alarm each, set from what is stored."""

import asyncio
import logging
import math
from collections import Counter
from contextlib import suppress

from bot import incidents
from bot.locales.refusal import Refused
from bot.tables import play
from bot.tables.events import TableChanged, TableEvent
from bot.tables.refusals import TableRefusal
from bot.tables.schedule import Chore, Due, do_chore, next_due, restart_clock
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.tables.thinker import CHEAP, Thinker
from storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
FAILURES_UNTIL_VOID = 3
# Discord replays the taps of a shorter gap in time for them to be answered.
HARMLESS_OUTAGE_SECONDS = 3.0


class Timekeeper:
    """People are never timed out for a spell in which the bot could not take their move."""

    def __init__(self, tables: TableService, thinker: Thinker) -> None:
        self._tables = tables
        self._clock = tables.clock
        self._thinker = thinker
        self._started_at = self._clock.now()
        self._offline_at: dict[int, float] = {}
        self._online_at: dict[int, float] = {}
        self._failures: Counter[str] = Counter()
        self._sleeping: dict[str, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        tables.listeners.append(self.hear)

    def hear(self, event: TableEvent) -> None:
        if isinstance(event, TableChanged):
            self.watch(event.table)
        else:
            self._set_alarm(event.table_id, RETRY_SECONDS)

    def watch(self, table: Table) -> None:
        if not table.is_open:
            self._failures.pop(table.id, None)
        try:
            due = self._due(table)
        except Exception:
            # The alarm will meet the same error, report it and count it against the table.
            self._set_alarm(table.id, RETRY_SECONDS)
        else:
            self._set_alarm(table.id, due.at - self._clock.now() if due else None)

    @property
    def offline_shards(self) -> set[int]:
        return set(self._offline_at)

    def shard_lost(self, shard: int) -> None:
        self._offline_at.setdefault(shard, self._clock.now())

    def shard_back(self, shard: int) -> None:
        now = self._clock.now()
        if now - self._offline_at.pop(shard, now) > HARMLESS_OUTAGE_SECONDS:
            self._online_at[shard] = now
        for table in self._tables.live.values():
            if self._tables.shards.of(table.guild_id) == shard:
                self.watch(table)

    async def channel_lost(self, table_id: str) -> None:
        """A table that cannot be shown cannot be played."""
        with suppress(Refused):
            await self._tables.apply(table_id, play.abandon)

    async def close(self) -> None:
        self._tables.listeners.remove(self.hear)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def tick(self, table_id: str) -> None:
        """Do a table's next chore if it is due, and set the alarm for the one after."""
        try:
            self.watch(await self._do_due(await self._tables.get(table_id)))
            self._failures.pop(table_id, None)
        except Unavailable as error:
            log.warning("Table %s waits for the database: %s", table_id, error)
            self._tables.outages.note_storage_failure()
            self._set_alarm(table_id, RETRY_SECONDS)
        except Exception as error:
            if not (isinstance(error, Refused) and error.reason is TableRefusal.TABLE_CLOSED):
                await self._count_failure(table_id, error)

    async def _do_due(self, table: Table) -> Table:
        due = self._due(table)
        if due is None or due.at > self._clock.now():
            return table
        if due.chore.waits_for_people and table.since < (fair_from := self._fair_from(table)):
            return await self._tables.apply(table.id, restart_clock, fair_from)
        thought = None
        if due.chore is Chore.THINK:
            seat = table.to_act
            assert table.match is not None and seat is not None
            cheap = table.abandoned or self._failures[table.id] > 0
            kind = CHEAP if cheap else table.players[seat].kind
            thought = await self._thinker.decide(table.match, seat, kind)
        return await self._tables.apply(table.id, do_chore, table.version, due.chore, thought)

    def _due(self, table: Table) -> Due | None:
        due = next_due(table, self._tables.pace)
        if due is None or not due.chore.waits_for_people:
            return due
        if self._tables.shards.of(table.guild_id) in self._offline_at:
            return None
        return Due(due.chore, -math.inf) if table.since < self._fair_from(table) else due

    def _fair_from(self, table: Table) -> float:
        online_at = self._online_at.get(self._tables.shards.of(table.guild_id), 0.0)
        return max(self._started_at, online_at, self._tables.outages.storage_failed_at)

    async def _count_failure(self, table_id: str, error: Exception) -> None:
        incidents.report(error, f"moving table {table_id} on")
        self._failures[table_id] += 1
        if self._failures[table_id] >= FAILURES_UNTIL_VOID:
            try:
                await self._tables.void(table_id)
            except Exception as void_error:
                incidents.report(void_error, f"voiding table {table_id}")
            else:
                log.error("Table %s kept failing and was voided", table_id)
                return
        self._set_alarm(table_id, min(RETRY_SECONDS * self._failures[table_id], 300))

    def _set_alarm(self, table_id: str, delay: float | None) -> None:
        # Only a sleeping alarm is cancelled: one that has rung may be in a transaction.
        if sleeping := self._sleeping.pop(table_id, None):
            sleeping.cancel()
        if delay is not None:
            task = self._sleeping[table_id] = asyncio.create_task(self._ring(table_id, delay))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _ring(self, table_id: str, delay: float) -> None:
        if delay > 0:
            await self._clock.sleep(delay)
        del self._sleeping[table_id]
        await self.tick(table_id)
