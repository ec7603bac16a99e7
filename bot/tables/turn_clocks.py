"""Whose time is running. Nobody is timed out without a whole turn in which they could have moved.

A snapshot says when its turn began. What this process has seen since can only put that later, and
is written back when it does, so that the countdown on the table stays true.
"""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.tables.draft import Draft
from bot.tables.outages import HARMLESS_OUTAGE_SECONDS
from bot.tables.schedule import Chore, next_due
from bot.tables.service import TableService
from bot.tables.table import Table

# If nothing reports a turn as shown or unreachable, its clock starts after this.
UNSHOWN_SECONDS = 120.0
UNREACHABLE_SECONDS = 900.0  # a table that cannot be shown for this long is abandoned


class ClockRepair(Enum):
    """What a table may need before, or instead of, its chore."""

    RESTART_CLOCK = auto()
    SHIFT_CLOCK = auto()
    GIVE_UP = auto()


@dataclass(frozen=True, slots=True)
class Alarm:
    task: Chore | ClockRepair
    at: float  # by `Clock.steady`

    @property
    def assumes_no_tap(self) -> bool:
        """Whether it is right only if nobody has tapped, which takes a live gateway to know."""
        if isinstance(self.task, Chore):
            return self.task.waits_for_people
        return self.task is ClockRepair.GIVE_UP


@dataclass(slots=True)
class _TurnTiming:
    number: int
    since: float  # as stored
    began: float  # the same moment, by `Clock.steady`
    shown_at: float | None


class TurnClocks:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._clock = tables.clock
        self._outages = tables.outages
        self._turns: dict[str, _TurnTiming] = {}
        self._unreachable_at: dict[str, float] = {}
        self.offline_at: dict[int, float] = {}  # by shard
        self._outages.note_for_everyone()  # the bot was down until now

    def next_alarm(self, table: Table) -> Alarm | None:
        """None if the table is closed, or waits for its shard."""
        if (due := next_due(table, self._tables.pace)) is None:
            self.forget(table.id)
            return None
        now, turn = self._clock.steady(), self._turn_of(table)
        is_offline = self._tables.shards.of(table.guild_id) in self.offline_at
        if table.abandoned:
            return Alarm(due.chore, now)
        if (lost_at := self._unreachable_at.get(table.id)) is not None:
            give_up_at = max(lost_at, self.last_outage_at(table)) + UNREACHABLE_SECONDS
            return None if is_offline else Alarm(ClockRepair.GIVE_UP, give_up_at)
        alarm = Alarm(due.chore, due.at + (turn.began - table.since))
        if not alarm.assumes_no_tap:
            return alarm
        if is_offline:
            return None
        is_owed_time = turn.began < self.last_outage_at(table) <= now
        if is_owed_time and table.since < self._clock.now():
            return Alarm(ClockRepair.RESTART_CLOCK, now)
        if is_owed_time or abs(self.true_since(table) - table.since) > HARMLESS_OUTAGE_SECONDS:
            return Alarm(ClockRepair.SHIFT_CLOCK, now)
        if due.chore is not Chore.TIME_OUT:
            return alarm
        if turn.shown_at is None:
            return Alarm(ClockRepair.RESTART_CLOCK, turn.began + UNSHOWN_SECONDS)
        # A delay too short to be worth a new countdown is added at the end.
        return Alarm(due.chore, max(alarm.at, turn.shown_at + table.settings.turn_seconds))

    def is_unreachable(self, table_id: str) -> bool:
        return table_id in self._unreachable_at

    def last_outage_at(self, table: Table) -> float:
        return self._outages.last_at(table.id, self._tables.shards.of(table.guild_id))

    def true_since(self, table: Table) -> float:
        """When the turn began, by the system clock as it is set now."""
        return self._turn_of(table).began + self._clock.stepped()

    def stop_waiting_to_be_shown(self, table: Table) -> None:
        """A restart with no outage is of a turn never reported as shown. Let it time out next."""
        turn = self._turn_of(table)
        if turn.began >= self.last_outage_at(table):
            turn.shown_at = turn.began
            self._outages.note_for_table(table.id)

    def note_shown(self, table_id: str, number: int) -> bool:
        """Whether anything changed, so that the alarm must be set again."""
        turn = self._turns.get(table_id)
        if turn is None or turn.number != number or turn.shown_at is not None:
            return False
        turn.shown_at = self._clock.steady()
        self._excuse_delay(table_id, turn.began)
        return True

    def note_unreachable(self, table_id: str) -> bool:
        """Whether anything changed, so that the alarm must be set again."""
        if table_id not in self._turns or table_id in self._unreachable_at:
            return False
        self._unreachable_at[table_id] = self._clock.steady()
        return True

    def note_reached(self, table_id: str) -> bool:
        """Whether anything changed, so that the alarm must be set again."""
        if (lost_at := self._unreachable_at.pop(table_id, None)) is None:
            return False
        self._excuse_delay(table_id, lost_at)
        return True

    def forget(self, table_id: str) -> None:
        self._turns.pop(table_id, None)
        self._unreachable_at.pop(table_id, None)
        self._outages.forget(table_id)

    def _turn_of(self, table: Table) -> _TurnTiming:
        known = self._turns.get(table.id)
        shown_at = None
        stored = table.since - self._clock.stepped()
        if known and known.number == table.turn:
            if known.since == table.since:
                return known
            if math.isclose(known.began, stored, rel_tol=0, abs_tol=0.001):  # it was shifted
                known.since, known.began = table.since, max(known.began, stored)
                return known
            shown_at = known.shown_at
        # It may have been stored long ago, or by a clock that was ahead of this one.
        self._excuse_delay(table.id, stored)
        began = min(stored, self._clock.steady())
        turn = self._turns[table.id] = _TurnTiming(table.turn, table.since, began, shown_at)
        return turn

    def _excuse_delay(self, table_id: str, since: float) -> None:
        if self._clock.steady() - since > HARMLESS_OUTAGE_SECONDS:
            self._outages.note_for_table(table_id)


def shift_clock(draft: Draft, version: int, since: float) -> None:
    """The system clock has been set. The turn keeps its length."""
    if draft.table.version == version:
        draft.table = replace(draft.table, since=since)
