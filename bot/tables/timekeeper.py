"""Keeps every table moving: one alarm each, set from what is stored."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.locales.refusal import Refused
from bot.tables import play
from bot.tables.logbook import log_table
from bot.tables.outages import HARMLESS_OUTAGE_SECONDS
from bot.tables.refusals import TableRefusal
from bot.tables.schedule import Chore, do_chore, restart_clock
from bot.tables.service import TableService
from bot.tables.table import Abandonment, Table
from bot.tables.turn_clocks import ClockRepair, TurnClocks, shift_clock
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
FREEZE_CHECK_SECONDS = 1.0


class Timekeeper:
    """Does each table's chores when `TurnClocks` says that they are due."""

    def __init__(self, tables: TableService, hear_from: Callable[[int], Awaitable[object]]) -> None:
        """`hear_from` is given a shard, and returns once its gateway has next been heard from."""
        self._tables = tables
        self._clock = tables.clock
        self._hear_from = hear_from
        self._turns = TurnClocks(tables)
        self._tasks = tasks = BackgroundTasks(self._clock)
        pauses = (RETRY_SECONDS, RETRY_SECONDS)
        self._alarms = Worker(
            tasks, self.tick, "moving table {} on", self._void, pauses, sleep=self._sleep
        )
        # Apart from the alarms, so that a silent gateway holds up no computer's move.
        self._gateway_checks = Worker(tasks, self._check_gateway, "checking table {}'s gateway")
        self._checked: dict[str, int] = {}  # each table's version when its gateway last answered
        tables.listeners.changed.append(lambda change: self.watch(change.table))
        tables.listeners.in_doubt.append(self._read_again)

    def watch(self, table: Table) -> None:
        """Set the table's alarm for its next chore."""
        self._alarms.cancel(table.id)
        try:
            alarm = self._turns.next_alarm(table)
        except Exception:
            # The tick will meet the same error, report it and count it against the table.
            self._alarms.wake(table.id, RETRY_SECONDS)
        else:
            if alarm:
                self._alarms.wake(table.id, alarm.at - self._clock.steady())

    def note_shown(self, table_id: str, turn: int) -> None:
        """The player on turn has their panel or a reminder, so their time runs from now."""
        if self._turns.note_shown(table_id, turn):
            self._watch_again(table_id)

    def note_unreachable(self, table_id: str) -> None:
        """The table cannot be shown. It stands still until it is reached, or for 15 minutes."""
        if self._turns.note_unreachable(table_id):
            self._log(table_id, "waits with its clock stopped, as it cannot be shown")
            self._watch_again(table_id)

    def note_reached(self, table_id: str) -> None:
        """The players can be reached again, so the table's clock runs."""
        if self._turns.note_reached(table_id):
            self._log(table_id, "resumed")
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
        await self._tasks.close()

    async def tick(self, table_id: str) -> None:
        """Do a table's next chore if it is due, and set the alarm for the one after."""
        checked = self._checked.pop(table_id, None)
        try:
            table = await self._tables.get(table_id)
            alarm = self._turns.next_alarm(table)
            if alarm is None or alarm.at > self._clock.steady():
                self.watch(table)
            elif alarm.assumes_no_tap and checked != table.version:
                self._gateway_checks.wake(table_id)
            else:
                self.watch(await self._do(table, alarm.task))
        except Unavailable:
            self._tables.outages.note_table_failure(table_id)
            raise
        except Refused as refusal:
            if refusal.reason is not TableRefusal.TABLE_CLOSED:
                raise
            self._turns.forget(table_id)

    async def _check_gateway(self, table_id: str) -> None:
        """Before a player is blamed for not tapping, make sure that a tap would have arrived."""
        if table := self._tables.live.get(table_id):
            shard, asked_at = self._tables.shards.of(table.guild_id), self._clock.steady()
            await self._hear_from(shard)
            if self._clock.steady() - asked_at > HARMLESS_OUTAGE_SECONDS:
                self._tables.outages.note_for_shard(shard)
            self._checked[table_id] = table.version
        self._alarms.wake(table_id)

    async def _do(self, table: Table, task: Chore | ClockRepair) -> Table:
        apply, computers_move = self._tables.apply, None
        match task:
            case ClockRepair.RESTART_CLOCK:
                self._turns.stop_waiting_to_be_shown(table)
                return await apply(table.id, restart_clock, table.version)
            case ClockRepair.SHIFT_CLOCK:
                since = self._turns.true_since(table)
                return await apply(table.id, shift_clock, table.version, since)
            case ClockRepair.GIVE_UP:
                log.warning("Nobody at table %s could be reached, so it is ended", table.id)
                return await apply(table.id, play.abandon, Abandonment.NOBODY_REACHED)
            case Chore.THINK:
                seat = table.to_act
                assert table.match is not None and seat is not None
                # The casual player also stands in for a computer that has raised an error.
                cheap = table.abandoned or self._alarms.faults(table.id) > 0
                kind = "casual" if cheap else table.players[seat].kind
                computers_move = table.match.computers_move(kind)
        return await apply(table.id, do_chore, table.version, task, computers_move)

    def _log(self, table_id: str, what: str) -> None:
        if table := self._tables.live.get(table_id):
            log_table(table, what)

    def _watch_again(self, table_id: str) -> None:
        # A table that is not in memory is being reloaded, and is watched when that is announced.
        if table := self._tables.live.get(table_id):
            self.watch(table)

    async def _void(self, table_id: str) -> None:
        await self._tables.void(table_id)
        log.error("Table %s kept failing and was voided", table_id)

    def _read_again(self, table_id: str) -> None:
        self._alarms.cancel(table_id)
        self._alarms.wake(table_id, RETRY_SECONDS)

    async def _sleep(self, seconds: float) -> float:
        """Waking late means that the process was frozen. Returns how late, if that matters."""
        due = self._clock.steady() + seconds
        await self._clock.sleep(seconds)
        if (late := self._clock.steady() - due) <= HARMLESS_OUTAGE_SECONDS:
            return 0.0
        self._tables.outages.note_for_everyone()
        return late
