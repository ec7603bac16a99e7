"""Reminds members of the daily deals, if they asked, at their own hour.

A reminder is moved on to the next day before it is sent, so a crash cannot repeat it. If the
sending fails, the reminder is brought back for another try, with the same nonce.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from zoneinfo import ZoneInfo

from bot.club.calendar import day_of, start_of
from bot.club.wallets import DAY
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage import Repository
from storage.records import Shards
from storage.stores.daily_reminders import DailyReminder

MOST_UNHEEDED = 7
MOST_SECONDS_LATE = 3600
RETRY_SECONDS = 60
SECONDS_APART = 1  # Discord takes a burst of DMs for spam
LONGEST_SLEEP_SECONDS = 6 * 3600  # the machine may be suspended, or its clock set


class Delivery(Enum):
    DONE = auto()
    FAILED = auto()
    DMS_CLOSED = auto()


ReminderSender = Callable[[DailyReminder, bool], Awaitable[Delivery]]


def next_time(hour: int, zone: str, after: float) -> float:
    place = ZoneInfo(zone)
    today = day_of(after, place)
    times = (start_of(today + timedelta(days), place, hour) for days in range(3))
    return next(at for at in times if at > after)


class DailyReminders:
    def __init__(
        self, repository: Repository, send: ReminderSender, tasks: BackgroundTasks
    ) -> None:
        self._dailies = repository.dailies
        self._store = repository.daily_reminders
        self._send = send
        self._clock = tasks.clock
        self._shards: Shards | None = None
        self._worker = Worker(tasks, self._run, "reminding members of the daily deals")

    def begin(self, shards: Shards) -> None:
        self._shards = shards
        self._worker.wake(shards)

    async def start(self, reminder: DailyReminder) -> None:
        """The reminder replaces any that the member has in that server."""
        try:
            await self._store.put(reminder)
        finally:  # it may have been stored, though the database never said so
            if self._shards:
                self._worker.wake(self._shards, SECONDS_APART)

    async def _run(self, shards: Shards) -> float | None:
        if (reminder := await self._store.soonest(shards)) is None:
            return None
        if (wait := reminder.due - self._clock.now()) > 0:
            return min(max(wait, SECONDS_APART), LONGEST_SLEEP_SECONDS)
        return SECONDS_APART if await self._remind(reminder) else 0

    async def _remind(self, reminder: DailyReminder) -> bool:
        """Returns whether it tried to send a DM."""
        now, whose = self._clock.now(), (reminder.guild_id, reminder.user_id)
        finished_until = await self._dailies.end_of_last_finished_day(*whose)
        scheduled = next_time(reminder.hour, reminder.zone, now - MOST_SECONDS_LATE)
        is_wanted = finished_until <= now and scheduled <= now
        unheeded = (0 if finished_until > now - DAY else reminder.unheeded) + is_wanted
        due = next_time(reminder.hour, reminder.zone, now)
        if not await self._store.move_on(reminder, due, unheeded) or not is_wanted:
            return False
        is_last = unheeded >= MOST_UNHEEDED
        delivery = await self._send(replace(reminder, due=scheduled), is_last)
        if delivery is Delivery.FAILED:
            await self._store.move_on(replace(reminder, due=due), now + RETRY_SECONDS, unheeded - 1)
        elif delivery is Delivery.DMS_CLOSED or is_last:
            await self._store.drop(*whose)
        return True
