"""Makes a new night, whether unscheduled, scheduled, or the next of a weekly series."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.club.nights.night import Night, NightEnding, NightSettings
from bot.club.nights.times import next_week
from bot.tables.table import Player

# An unscheduled night starts by itself after this, so that it does not depend on its host.
SIGN_UP_SECONDS = 20 * 60
REMINDER_SECONDS = 10 * 60
EMPTY_WEEKS_ALLOWED = 4


@dataclass(frozen=True, slots=True)
class NightPlan:
    guild_id: int
    channel_id: int
    settings: NightSettings
    host: Player
    at: float | None = None  # None for an unscheduled night


def new_night(plan: NightPlan, now: float, new_secret: Callable[[int], str]) -> Night:
    at = plan.at
    return Night(
        new_secret(6),
        plan.guild_id,
        plan.channel_id,
        plan.settings,
        plan.host,
        new_secret(32),
        starts_at=now + SIGN_UP_SECONDS if at is None else at,
        since=now,
        remind_at=None if at is None else at - min(REMINDER_SECONDS, (at - now) / 2),
        planned_for=at,
    )


def successor(night: Night, now: float, new_secret: Callable[[int], str]) -> Night | None:
    """Next week's night, unless too many weeks in a row have gone unplayed."""
    unplayed = night.ending in (NightEnding.TOO_FEW, NightEnding.NO_SHOWS, NightEnding.NO_ROOM)
    empty_weeks = night.empty_weeks + 1 if unplayed else 0
    weekly = night.settings.weekly
    if weekly is None or night.planned_for is None or empty_weeks >= EMPTY_WEEKS_ALLOWED:
        return None
    at = next_week(weekly, night.planned_for)
    while at <= now:
        at = next_week(weekly, at)
    plan = NightPlan(night.guild_id, night.channel_id, night.settings, night.host, at)
    return replace(new_night(plan, now, new_secret), empty_weeks=empty_weeks)
