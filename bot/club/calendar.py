"""A server's days, weeks and months, which follow its time zone."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


def day_of(at: float, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(at, zone).date()


def start_of(day: date, zone: ZoneInfo, hour: int = 0) -> float:
    """Where the clocks skip midnight, the day starts as they do so."""
    return datetime.combine(day, time(hour), zone).timestamp()


def next_midnight(at: float, zone: ZoneInfo) -> float:
    return start_of(day_of(at, zone) + timedelta(days=1), zone)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def next_month(day: date) -> date:
    """The first day of the next month."""
    return (day.replace(day=1) + timedelta(days=31)).replace(day=1)
