"""When a routine is due. Its period only moves forward, so no change of settings repeats one."""

from datetime import date, timedelta

from bot.club.calendar import day_of, monday_of, next_month, start_of
from bot.club.settings import ServerSettings
from storage.drivers.database import Transaction
from storage.stores.routines import Routine, RoutineKind, read_routine, write_routine

WEEK = timedelta(weeks=1)
POST_HOUR = 10  # on Monday


def period_at(kind: RoutineKind, at: float, settings: ServerSettings) -> date:
    day = day_of(at, settings.zone)
    return monday_of(day) if kind is RoutineKind.WEEKLY_POST else day.replace(day=1)


def period_after(routine: Routine) -> date:
    is_weekly = routine.kind is RoutineKind.WEEKLY_POST
    return routine.period + WEEK if is_weekly else next_month(routine.period)


def post_time(monday: date, settings: ServerSettings) -> float:
    """Of the post about the week that begins on this day."""
    return start_of(monday + WEEK, settings.zone, POST_HOUR)


def planned(guild_id: int, kind: RoutineKind, period: date, settings: ServerSettings) -> Routine:
    due = None
    if kind is RoutineKind.WEEKLY_POST and settings.weekly_post:
        due = post_time(period, settings)
    elif kind is RoutineKind.SEASON_END and settings.monthly_seasons:
        due = start_of(next_month(period), settings.zone)
    return Routine(guild_id, kind, period, due)


async def follow_settings(
    tx: Transaction, guild_id: int, before: ServerSettings, after: ServerSettings, now: float
) -> None:
    for kind in RoutineKind:
        stored, period = await read_routine(tx, guild_id, kind), period_at(kind, now, after)
        if stored and stored.tries:
            if before.weekly_post == after.weekly_post:
                continue
            period = period_after(stored)  # it may have reached the old channel
        elif stored:
            period = max(period, stored.period) if stored.due is None else stored.period
        routine = planned(guild_id, kind, period, after)
        if stored or routine.due is not None:
            await write_routine(tx, routine)
