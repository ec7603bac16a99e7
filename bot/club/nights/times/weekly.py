"""The same hour a week later."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.club.nights.night import Weekly


def weekly_from(moment: datetime, zone: ZoneInfo) -> Weekly:
    return Weekly(moment.weekday(), moment.hour, moment.minute, zone.key)


def next_week(weekly: Weekly, after: float) -> float:
    """The first start on a day later than `after`. An hour that clocks skip becomes the next."""
    zone = ZoneInfo(weekly.zone)
    tomorrow = datetime.fromtimestamp(after, zone).date() + timedelta(days=1)
    day = first_weekday(weekly.weekday, tomorrow)
    return datetime.combine(day, time(weekly.hour, weekly.minute), zone).timestamp()


def first_weekday(weekday: int, soonest: date) -> date:
    return soonest + timedelta(days=(weekday - soonest.weekday()) % 7)
