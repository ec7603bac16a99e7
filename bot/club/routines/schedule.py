"""When a routine is due. Its period only moves forward, so new settings never repeat a post."""

from datetime import date, timedelta

from bot.club.calendar import day_of, monday_of, next_midnight, next_month, start_of
from bot.club.settings import ServerSettings
from storage.drivers.database import Transaction
from storage.stores.dailies import first_day_from, last_day_ended
from storage.stores.routines import Routine, RoutineKind, read_routine, write_routine

ONE_DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
POST_HOUR = 10  # on Monday
LAST_MOVE_SECONDS = 60  # the daily post waits this long for a last-second move to be stored


def channel_for(kind: RoutineKind, settings: ServerSettings) -> int | None:
    """Returns None if the post is switched off, or the routine is not a post."""
    if kind is RoutineKind.DAILY_POST and settings.posts_daily:
        return settings.news_channel
    if kind is RoutineKind.WEEKLY_POST and settings.posts_weekly:
        return settings.weekly_post or settings.news_channel
    return None


def period_at(kind: RoutineKind, at: float, settings: ServerSettings) -> date:
    """The first day of the week, for a weekly post, or else of the month."""
    day = day_of(at, settings.zone)
    return monday_of(day) if kind is RoutineKind.WEEKLY_POST else day.replace(day=1)


def period_after(routine: Routine) -> date:
    if routine.kind is RoutineKind.SEASON_END:
        return next_month(routine.period)
    return routine.period + (WEEK if routine.kind is RoutineKind.WEEKLY_POST else ONE_DAY)


def post_time(monday: date, settings: ServerSettings) -> float:
    """When the post about the week that begins on `monday` is due."""
    return start_of(monday + WEEK, settings.zone, POST_HOUR)


async def planned(
    tx: Transaction, routine: Routine, period: date, settings: ServerSettings, now: float
) -> Routine:
    """Schedule the routine for this period. A daily post skips any day that was never dealt."""
    guild_id, kind, due = routine.guild_id, routine.kind, None
    if kind is RoutineKind.SEASON_END and settings.monthly_seasons:
        due = start_of(next_month(period), settings.zone)
    elif kind is RoutineKind.WEEKLY_POST and channel_for(kind, settings):
        due = post_time(period, settings)
    elif channel_for(kind, settings):
        # A day's end is fixed when it is dealt. If no day is dealt yet, look again at midnight.
        dealt = await first_day_from(tx, guild_id, period)
        period, ends_at = dealt or (period, next_midnight(now, settings.zone))
        due = ends_at + LAST_MOVE_SECONDS
    return Routine(guild_id, kind, period, due)


async def follow_settings(
    tx: Transaction, guild_id: int, after: ServerSettings, now: float
) -> None:
    for kind in RoutineKind:
        stored = await read_routine(tx, guild_id, kind)
        routine = stored or Routine(guild_id, kind, date.min, None)
        period = routine.period
        if routine.tries:
            if channel_for(kind, after):
                continue  # the next try uses the new settings
            period = period_after(routine)  # a try may have landed, so never repeat this period
        elif routine.due is None:
            period = max(period, await _running_period(tx, routine, after, now))
        routine = await planned(tx, routine, period, after, now)
        if stored or routine.due is not None:
            await write_routine(tx, routine)


async def _running_period(
    tx: Transaction, routine: Routine, settings: ServerSettings, now: float
) -> date:
    if routine.kind is not RoutineKind.DAILY_POST:
        return period_at(routine.kind, now, settings)
    return (await last_day_ended(tx, routine.guild_id, now) or date.min) + ONE_DAY
