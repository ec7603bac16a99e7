"""Keeps every table moving: one alarm each, set from what is stored."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot import incidents
from bot.locales.refusal import Refused
from bot.tables import play
from bot.tables.events import TableChanged, TableEvent
from bot.tables.outages import HARMLESS_OUTAGE_SECONDS
from bot.tables.refusals import TableRefusal
from bot.tables.schedule import Chore, do_chore, restart_clock
from bot.tables.service import TableService
from bot.tables.table import Abandonment, Table
from bot.tables.thinker import CHEAP, Thinker
from bot.tables.turn_clocks import Alarm, ClockRepair, TurnClocks, shift_clock
from storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
FAILURES_UNTIL_VOID = 3
FREEZE_CHECK_SECONDS = 1.0


class Timekeeper:
    """Does each table's chores when `TurnClocks` says that they are due."""

    def __init__(
        self,
        tables: TableService,
        thinker: Thinker,
        *,
        waits_for_showing: bool = False,
        hear_from: Callable[[int], Awaitable[None]] | None = None,
    ) -> None:
        """With `waits_for_showing`, a turn's time runs from `turn_shown`.

        `hear_from` is given a shard, and returns once its gateway has next been heard from.
        """
        self._tables = tables
        self._clock = tables.clock
        self._thinker = thinker
        self._hear_from = hear_from
        self._turns = TurnClocks(tables, waits_for_showing)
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
        if not table.is_active:
            self._failures.pop(table.id, None)
        try:
            alarm = self._turns.next_alarm(table)
        except Exception:
            # The alarm will meet the same error, report it and count it against the table.
            self._set_alarm(table.id, RETRY_SECONDS)
        else:
            self._set_alarm(table.id, alarm.at - self._clock.steady() if alarm else None)

    def turn_shown(self, table_id: str, turn: int) -> None:
        """The player on turn has been shown it, or sent the reminder. Only the first counts."""
        if self._turns.note_shown(table_id, turn):
            self._watch_again(table_id)

    def unreachable(self, table_id: str) -> None:
        """The table cannot be shown. It stands still until `reached`, or for 15 minutes."""
        if self._turns.note_unreachable(table_id):
            self._watch_again(table_id)

    def reached(self, table_id: str) -> None:
        """A tap or a command has come for the table, or a message of its has gone through."""
        if self._turns.note_reached(table_id):
            self._watch_again(table_id)

    def is_unreachable(self, table_id: str) -> bool:
        return self._turns.is_unreachable(table_id)

    async def channel_lost(self, table_id: str) -> None:
        """The channel or the server is gone for good."""
        with suppress(Refused):
            await self._tables.apply(table_id, play.abandon)

    @property
    def offline_shards(self) -> set[int]:
        return set(self._turns.offline_at)

    def shard_lost(self, shard: int) -> None:
        self._turns.offline_at.setdefault(shard, self._clock.steady())

    def shard_back(self, shard: int) -> None:
        now = self._clock.steady()
        if now - self._turns.offline_at.pop(shard, now) > HARMLESS_OUTAGE_SECONDS:
            self._tables.outages.note_for_shard(shard)
        for table in self._tables.live.values():
            if self._tables.shards.of(table.guild_id) == shard:
                self.watch(table)

    async def watch_for_freezes(self) -> None:
        """Notice a freeze that ends before any alarm is due, and a step of the system clock."""
        while True:
            stepped, frozen_for = self._clock.stepped(), await self._sleep(FREEZE_CHECK_SECONDS)
            if frozen_for:
                log.warning("The process stood still for %.0f s. Turns begin afresh", frozen_for)
            if step := self._clock.stepped() - stepped:
                log.warning("The system clock was set by %+.0f s. Turns keep their length", step)
            if frozen_for or step:
                for table in self._tables.live.values():
                    self.watch(table)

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
            self._tables.outages.note_table_failure(table_id)
            self._set_alarm(table_id, RETRY_SECONDS)
        except Exception as error:
            if isinstance(error, Refused) and error.reason is TableRefusal.TABLE_CLOSED:
                self._turns.forget(table_id)
            else:
                await self._count_failure(table_id, error)

    async def _do_due(self, table: Table) -> Table:
        alarm = self._due_now(table)
        if alarm and alarm.assumes_no_tap and self._hear_from:
            shard, asked_at = self._tables.shards.of(table.guild_id), self._clock.steady()
            await self._hear_from(shard)
            if self._clock.steady() - asked_at > HARMLESS_OUTAGE_SECONDS:
                self._tables.outages.note_for_shard(shard)
            before, table = table, await self._tables.get(table.id)
            alarm = self._due_now(table) if table.version == before.version else None
        return await self._do(table, alarm.task) if alarm else table

    def _due_now(self, table: Table) -> Alarm | None:
        alarm = self._turns.next_alarm(table)
        return alarm if alarm and alarm.at <= self._clock.steady() else None

    async def _do(self, table: Table, task: Chore | ClockRepair) -> Table:
        apply, thought = self._tables.apply, None
        match task:
            case ClockRepair.RESTART_CLOCK:
                self._turns.note_restart(table)
                return await apply(table.id, restart_clock, self._clock.now())
            case ClockRepair.SHIFT_CLOCK:
                since = self._turns.true_since(table)
                return await apply(table.id, shift_clock, table.version, since)
            case ClockRepair.GIVE_UP:
                log.warning("Nobody at table %s could be reached, so it is ended", table.id)
                return await apply(table.id, play.abandon, Abandonment.NOBODY_REACHED)
            case Chore.THINK:
                seat = table.to_act
                assert table.match is not None and seat is not None
                cheap = table.abandoned or self._failures[table.id] > 0
                kind = CHEAP if cheap else table.players[seat].kind
                thought = await self._thinker.decide(table.match, seat, kind)
        return await apply(table.id, do_chore, table.version, task, thought)

    def _watch_again(self, table_id: str) -> None:
        # One that is not live is being read again, and will be heard of.
        if table := self._tables.live.get(table_id):
            self.watch(table)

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
            await self._sleep(delay)
        del self._sleeping[table_id]
        await self.tick(table_id)

    async def _sleep(self, seconds: float) -> float:
        """Waking late means that the process was frozen. Returns how late, if that matters."""
        due = self._clock.steady() + seconds
        await self._clock.sleep(seconds)
        if (late := self._clock.steady() - due) <= HARMLESS_OUTAGE_SECONDS:
            return 0.0
        self._tables.outages.note_for_everyone()
        return late
