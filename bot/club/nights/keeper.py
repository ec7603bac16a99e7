"""Keeps every night moving, with one alarm for each, set from what is stored."""

import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from bot.club.nights import ending, schedule
from bot.club.nights.draft import note
from bot.club.nights.night import Night, RoleOutcome
from bot.club.nights.night_tables import NightTables
from bot.club.nights.refusals import NightRefusal
from bot.club.nights.schedule import NightChore
from bot.club.nights.service import NightService
from bot.club.nights.venue import ChannelUnusable, NightVenue, VenueBusy, VenueRefused
from bot.locales.refusal import Refused
from bot.tables.events import TableChanged
from bot.tables.service import TableService
from bot.tables.snapshot import NewerSnapshot
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0
# Every night is read this often, whatever it waits for, in case the clock has been set.
LONGEST_SLEEP_SECONDS = 60.0
THREAD_RETRY_SECONDS = 30.0
# With no table playing and none that can be opened, a night ends after this.
PATIENCE_SECONDS = 15 * 60
ROLE_PATIENCE_SECONDS = 60.0  # the result is not announced until the role has been tried


@dataclass(slots=True)
class _Retries:
    """The times, by `Clock.steady`, that govern a night's retries in Discord."""

    stuck_since: float | None = None  # when it was left with no table playing and none opening
    threads_from: float = 0.0  # when threads may be tried again
    role_until: float = 0.0  # when the champion's role is given up on; 0 before the first try


class NightKeeper:
    def __init__(self, nights: NightService, tables: TableService, venue: NightVenue) -> None:
        self._nights = nights
        self._tables = tables
        self._clock = tables.clock
        self._venue = venue
        self._night_tables = NightTables(nights, tables, venue)
        self._retries: dict[str, _Retries] = defaultdict(_Retries)
        self._tasks = BackgroundTasks(self._clock)
        self._alarms = Worker(
            self._tasks,
            self.tick,
            "moving night {} on",
            pauses=(RETRY_SECONDS, RETRY_SECONDS),
            temporary=(Unavailable, VenueBusy),
        )
        nights.listeners.append(self._alarms.wake)
        tables.listeners.closed.append(self._on_table_closed)

    def _on_table_closed(self, change: TableChanged) -> None:
        if change.table.night:
            self._alarms.wake(change.table.night.id)

    async def channel_lost(self, night: Night) -> None:
        await self._nights.apply(night, ending.give_up, again=False)

    async def close(self) -> None:
        await self._tasks.close()

    async def tick(self, night_id: str) -> float | None:
        """Do the next chore if it is due. Returns the seconds until the next run, or None."""
        try:
            if (wait := await self._do_due(await self._nights.get(night_id))) is not None:
                return wait
        except NewerSnapshot as error:
            log.warning("Night %s is left as it is: %s", night_id, error)
        except Refused as refusal:
            if refusal.reason is not NightRefusal.NIGHT_OVER:
                raise
        self._retries.pop(night_id, None)
        return None

    async def _do_due(self, night: Night) -> float | None:
        now, pace, apply = self._clock.now(), self._tables.pace, self._nights.apply
        if (due := schedule.next_chore(night, pace, now)) is None:
            return None
        chore, at = due
        # No event tells of a channel that was deleted while the bot was off.
        if night.is_active and await self._venue.is_gone(night):
            await self.channel_lost(night)
            return 0
        if at > now:
            return min(at - now, LONGEST_SLEEP_SECONDS)
        retries = self._retries[night.id]
        match chore:
            case NightChore.REMIND:
                with suppress(VenueRefused):
                    await self._venue.remind(night)
                await apply(night, note, remind_at=None)
            case NightChore.BEGIN_ROUND:
                await apply(night, schedule.begin_round, pace)
            case NightChore.RUN_ROUND:
                return await self._run_round(night, retries)
            case NightChore.GIVE_ROLE:
                await apply(night, note, role=await self._give_role(night, retries))
            case NightChore.WRAP_UP:
                await self._night_tables.void_all(night.id)
                if night.has_started:
                    with suppress(VenueRefused):
                        await self._venue.announce(night)
                await apply(night, note, wrapped_up=True)
        return 0

    async def _run_round(self, night: Night, retries: _Retries) -> float:
        night, now = await self._night_tables.collect_results(night), self._clock.steady()
        is_playing = any(table.opened and not table.is_scored for table in night.tables)
        is_waiting = night.is_active and not all(table.opened for table in night.tables)
        if is_playing or not is_waiting:
            retries.stuck_since = None
        elif retries.stuck_since is None:
            retries.stuck_since = now
        elif now - retries.stuck_since >= PATIENCE_SECONDS:
            log.warning("Night %s found no place for its tables, so it is ended", night.id)
            await self._nights.apply(night, ending.give_up)
            return 0
        if not is_waiting:
            return LONGEST_SLEEP_SECONDS
        if now >= retries.threads_from:
            await self._open_in_threads(night, retries)
            return 0  # if threads were refused, the next run tries the night's own channel
        if waiting := next((table for table in night.tables if not table.opened), None):
            with suppress(VenueRefused):
                await self._night_tables.open_in_channel(night, waiting)
        return max(retries.threads_from - self._clock.steady(), 0)

    async def _open_in_threads(self, night: Night, retries: _Retries) -> None:
        threadless = (None, night.channel_id)
        try:
            # Tables that have a thread go first, so that a refused new thread delays none.
            for table in sorted(night.tables, key=lambda table: table.channel_id in threadless):
                if night.is_active and not table.opened:
                    night = await self._night_tables.open_in_thread(night, table)
                    retries.stuck_since = None
        except ChannelUnusable:
            await self.channel_lost(night)
        except VenueRefused as error:
            log.info("Night %s has no threads: %s", night.id, error)
            retries.threads_from = self._clock.steady() + THREAD_RETRY_SECONDS
            await self._nights.apply(night, note, threads_refused=True)
        else:
            await self._nights.apply(night, note, threads_refused=False)

    async def _give_role(self, night: Night, retries: _Retries) -> RoleOutcome:
        retries.role_until = retries.role_until or self._clock.steady() + ROLE_PATIENCE_SECONDS
        try:
            return await self._venue.give_role(night)
        except VenueRefused:
            return RoleOutcome.REFUSED
        except VenueBusy as error:
            if self._clock.steady() + getattr(error, "retry_after", 0) < retries.role_until:
                raise
            return RoleOutcome.UNANSWERED
