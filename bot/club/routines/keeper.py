"""Closes monthly seasons and sends daily and weekly posts when they are due.

A step is stored only if the routine is unchanged since it was read, so only one process takes
it. Each try at posting is stored before it is made, with the time of the next try. A post that
fails is tried until it is a week old.
"""

from dataclasses import replace
from typing import Protocol

from bot import incidents
from bot.club.calendar import day_of
from bot.club.moderation import ActionKind, log_own_action
from bot.club.rating.backlog import catch_up
from bot.club.routines.day_news import DayNews, day_news
from bot.club.routines.schedule import WEEK, channel_for, period_after, period_at, planned
from bot.club.routines.week_news import WeekNews, week_news
from bot.club.settings import ServerSettings, settings_in, settings_of
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage import Repository
from storage.drivers.database import Transaction
from storage.errors import Unavailable
from storage.records import Shards
from storage.stores.routines import Routine, RoutineKind, read_routine, write_routine
from storage.stores.seasons import close_season

RETRY_SECONDS = (60, 600, 3600)  # the last is repeated
TRIES_UNTIL_LOGGED = 2
DATABASE_RETRY_SECONDS = 60
LONGEST_SLEEP_SECONDS = 6 * 3600  # the machine may be suspended, or its clock set


News = DayNews | WeekNews


class Publisher(Protocol):
    async def publish(self, news: News, settings: ServerSettings, was_tried: bool) -> bool:
        """Returns whether the post is now in its channel, by this try or an earlier one."""


class RoutineKeeper:
    def __init__(
        self, repository: Repository, publisher: Publisher, tasks: BackgroundTasks
    ) -> None:
        self._repository = repository
        self._clock = tasks.clock
        self._publisher = publisher
        self._shards: Shards | None = None
        pauses = (DATABASE_RETRY_SECONDS, DATABASE_RETRY_SECONDS)
        self._worker = Worker(tasks, self._run, "sending posts and closing seasons", pauses=pauses)

    def begin(self, shards: Shards) -> None:
        self._shards = shards
        self.wake()

    def wake(self) -> None:
        """With nothing switched on there is no alarm, so call this when settings change."""
        if self._shards:
            self._worker.hurry(self._shards)

    async def do_what_is_due(self, shards: Shards) -> float | None:
        """Returns when to come back, if ever."""
        store, broken = self._repository.routines, []
        for routine in await store.switched_on(shards):
            if routine.due is not None and routine.due <= self._clock.now():
                is_post = routine.kind is not RoutineKind.SEASON_END
                try:
                    await (self._post(routine) if is_post else self._end_season(routine))
                except Unavailable:
                    raise
                except Exception as error:  # one server must not hold up the rest
                    incidents.report(error, f"the {routine.kind} of server {routine.guild_id}")
                    broken.append(routine)
        later = self._clock.now() + LONGEST_SLEEP_SECONDS
        routines = await store.switched_on(shards)
        times = (later if r in broken else min(r.due, later) for r in routines if r.due is not None)
        return min(times, default=None)

    async def _run(self, shards: Shards) -> float | None:
        at = await self.do_what_is_due(shards)
        return None if at is None else max(at - self._clock.now(), 1)

    async def _end_season(self, routine: Routine) -> None:
        guild_id, now = routine.guild_id, self._clock.now()

        async def work(tx: Transaction) -> None:
            if await _move_on(tx, routine, now) and (
                season := await close_season(tx, guild_id, now)
            ):
                await log_own_action(tx, guild_id, now, ActionKind.MONTH, season=season.number)

        await catch_up(self._repository, guild_id)
        await self._repository.change(guild_id, work)

    async def _post(self, routine: Routine) -> None:
        settings = await settings_of(self._repository, routine.guild_id)
        channel_id = channel_for(routine.kind, settings)
        if channel_id is None or await self._is_early(routine):
            await self._finish(routine, replan=True)
        elif (news := await self._news(routine, settings)) is None or news.is_empty:
            await self._finish(routine)
        elif trying := await self._begin_a_try(routine, channel_id):
            is_posted = await self._publisher.publish(news, settings, routine.tries > 0)
            is_old = day_of(self._clock.now(), settings.zone) > period_after(routine) + WEEK
            if is_posted or (is_old and routine.tries >= TRIES_UNTIL_LOGGED):
                await self._finish(trying)

    async def _is_early(self, routine: Routine) -> bool:
        """A daily post is planned before its day is dealt, which it may never be."""
        if routine.kind is not RoutineKind.DAILY_POST:
            return False
        dailies = self._repository.dailies
        return not await dailies.has_ended(routine.guild_id, routine.period, self._clock.now())

    async def _news(self, routine: Routine, settings: ServerSettings) -> News | None:
        repository, guild_id, now = self._repository, routine.guild_id, self._clock.now()
        if routine.kind is RoutineKind.DAILY_POST:
            return await day_news(repository, guild_id, routine.period)
        if routine.period < period_at(routine.kind, now, settings) - WEEK:
            return None  # the bot was away, and this is old news
        return await week_news(repository, guild_id, routine.period, settings, now)

    async def _begin_a_try(self, routine: Routine, channel_id: int) -> Routine | None:
        now, rest = self._clock.now(), RETRY_SECONDS[: routine.tries + 1][-1]
        trying = replace(routine, due=now + rest, tries=routine.tries + 1)

        async def work(tx: Transaction) -> Routine | None:
            if await read_routine(tx, routine.guild_id, routine.kind) != routine:
                return None
            await write_routine(tx, trying)
            if routine.tries == TRIES_UNTIL_LOGGED:
                await log_own_action(
                    tx, routine.guild_id, now, ActionKind.UNPOSTED, channel=channel_id
                )
            return trying

        return await self._repository.change(routine.guild_id, work)

    async def _finish(self, routine: Routine, replan: bool = False) -> None:
        now = self._clock.now()
        await self._repository.change(routine.guild_id, _move_on, routine, now, replan)


async def _move_on(tx: Transaction, routine: Routine, now: float, replan: bool = False) -> bool:
    """Schedule the routine for its next period or, with `replan`, for this one anew.

    Returns False if another process or a moderator has changed the routine since it was read.
    """
    guild_id, kind = routine.guild_id, routine.kind
    if await read_routine(tx, guild_id, kind) != routine:
        return False
    settings = await settings_in(tx, guild_id)
    period = routine.period if replan else period_after(routine)
    if kind is RoutineKind.SEASON_END:
        period = max(period, period_at(kind, now, settings))
    elif kind is RoutineKind.WEEKLY_POST:
        period = max(period, period_at(kind, now, settings) - WEEK)
    await write_routine(tx, await planned(tx, routine, period, settings, now))
    return True
