"""Keeps every night moving: one alarm each, set from what is stored."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from bot import incidents
from bot.club.nights import ending, rounds, schedule
from bot.club.nights.night import Night, NightEnding, RoleOutcome
from bot.club.nights.night_tables import NightTables
from bot.club.nights.refusals import NightRefusal
from bot.club.nights.schedule import NightChore
from bot.club.nights.service import NightService
from bot.club.nights.venue import NightVenue, PlaceGone, VenueBusy, VenueRefused
from bot.locales.refusal import Refused
from bot.tables.events import TableChanged, TableEvent
from bot.tables.service import TableService
from bot.tables.snapshot import NewerSnapshot
from bot.tasks import BackgroundTasks
from storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0
# Every night is read this often, whatever it waits for, in case the clock has been set.
LONGEST_REST_SECONDS = 60.0
THREAD_RETRY_SECONDS = 30.0
# With no table playing and none that can be opened, a night ends after this.
PATIENCE_SECONDS = 15 * 60


@dataclass(slots=True)
class _Watch:
    """Times are by `Clock.steady`."""

    alarm: asyncio.Task[None] | None = None
    is_working: bool = False
    has_news: bool = False
    stuck_since: float | None = None
    threads_from: float = 0.0


class NightKeeper:
    def __init__(self, nights: NightService, tables: TableService, venue: NightVenue) -> None:
        self._nights = nights
        self._tables = tables
        self._clock = tables.clock
        self._venue = venue
        self._night_tables = NightTables(nights, tables, venue)
        self._watches: dict[str, _Watch] = {}
        self._tasks = BackgroundTasks()
        nights.listeners.append(self.wake)
        tables.listeners.append(self.hear)

    def hear(self, event: TableEvent) -> None:
        if isinstance(event, TableChanged) and event.table.night and not event.table.is_active:
            self.wake(event.table.night.id)

    def wake(self, night_id: str) -> None:
        watch = self._watches.setdefault(night_id, _Watch())
        if watch.is_working:
            watch.has_news = True
        else:
            self._set_alarm(night_id, watch, 0)

    async def channel_lost(self, night: Night) -> None:
        await self._nights.apply(night, ending.give_up, again=False)

    async def close(self) -> None:
        self._nights.listeners.remove(self.wake)
        self._tables.listeners.remove(self.hear)
        await self._tasks.close()

    def _set_alarm(self, night_id: str, watch: _Watch, delay: float) -> None:
        if watch.alarm:
            watch.alarm.cancel()
        watch.alarm = self._tasks.spawn(self._ring(night_id, watch, delay), "keeping a night")

    async def _ring(self, night_id: str, watch: _Watch, delay: float) -> None:
        if delay > 0:
            await self._clock.sleep(min(delay, LONGEST_REST_SECONDS))
        watch.alarm, watch.is_working, watch.has_news = None, True, False
        rest = await self.tick(night_id)
        watch.is_working = False
        if watch.has_news:
            self._set_alarm(night_id, watch, 0)
        elif rest is None:
            del self._watches[night_id]
        else:
            self._set_alarm(night_id, watch, rest)

    async def tick(self, night_id: str) -> float | None:
        """Do a night's next chore if it is due. Returns how long it can rest; None for ever."""
        watch = self._watches.setdefault(night_id, _Watch())
        try:
            return await self._do_due(await self._nights.get(night_id), watch)
        except (Unavailable, VenueBusy) as error:
            log.warning("Night %s must wait: %s", night_id, error)
            rest = RETRY_SECONDS
        except NewerSnapshot as error:
            log.warning("Night %s is left as it is: %s", night_id, error)
            return None
        except Exception as error:
            if isinstance(error, Refused) and error.reason is NightRefusal.NIGHT_OVER:
                return None
            incidents.report(error, f"moving night {night_id} on")
            rest = LONGEST_REST_SECONDS
        watch.has_news = False  # or a failed write would be tried again without a pause
        return rest

    async def _do_due(self, night: Night, watch: _Watch) -> float | None:
        now, pace, apply = self._clock.now(), self._tables.pace, self._nights.apply
        if (due := schedule.next_chore(night, pace, now)) is None:
            return None
        chore, at = due
        if at > now:
            return at - now
        match chore:
            case NightChore.REMIND:
                with suppress(VenueRefused):
                    await self._venue.remind(night)
                await apply(night, schedule.note_reminded)
            case NightChore.BEGIN_ROUND:
                await apply(night, schedule.begin_round, pace)
            case NightChore.RUN_ROUND:
                return await self._run_round(night, watch)
            case NightChore.GIVE_ROLE:
                await apply(night, ending.note_role, await self._give_role(night))
            case NightChore.WRAP_UP:
                await self._night_tables.void_all(night.id)
                if night.ending is NightEnding.FINISHED:
                    with suppress(VenueRefused):
                        await self._venue.announce(night)
                await apply(night, ending.note_wrapped_up)
        return 0

    async def _run_round(self, night: Night, watch: _Watch) -> float:
        night, now = await self._night_tables.collect(night), self._clock.steady()
        is_playing = any(table.opened and not table.is_scored for table in night.tables)
        is_waiting = night.is_active and not all(table.opened for table in night.tables)
        if is_playing or not is_waiting:
            watch.stuck_since = None
        elif watch.stuck_since is None:
            watch.stuck_since = now
        elif now - watch.stuck_since >= PATIENCE_SECONDS:
            log.warning("Night %s found no place for its tables, so it is ended", night.id)
            await self._nights.apply(night, ending.give_up)
            return 0
        if not is_waiting:
            return LONGEST_REST_SECONDS
        if now >= watch.threads_from:
            await self._open_in_threads(night, watch)
        elif waiting := next((table for table in night.tables if not table.opened), None):
            with suppress(VenueRefused):
                await self._night_tables.open_in_channel(night, waiting)
        return max(watch.threads_from - self._clock.steady(), 0)

    async def _open_in_threads(self, night: Night, watch: _Watch) -> None:
        try:
            for table in night.tables:
                if night.is_active and not table.opened:
                    night = await self._night_tables.open_in_thread(night, table)
                    watch.stuck_since = None
        except PlaceGone:
            await self.channel_lost(night)
        except VenueRefused as error:
            log.info("Night %s has no threads: %s", night.id, error)
            watch.threads_from = self._clock.steady() + THREAD_RETRY_SECONDS
            watch.has_news = True  # to try the channel
            await self._nights.apply(night, rounds.note_threads_refused, True)
        else:
            await self._nights.apply(night, rounds.note_threads_refused, False)

    async def _give_role(self, night: Night) -> RoleOutcome:
        """The announcement does not wait long for it."""
        try:
            return await self._venue.give_role(night)
        except VenueRefused:
            return RoleOutcome.REFUSED
        except VenueBusy:
            if self._clock.now() < night.since + LONGEST_REST_SECONDS:
                raise
            return RoleOutcome.REFUSED
