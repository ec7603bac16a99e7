"""The day that a typed time's parts give."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta

from bot.club.nights.refusals import NightRefusal
from bot.club.nights.times.clock import amount, meaning_of
from bot.club.nights.times.grammar import Parts
from bot.club.nights.times.weekly import first_weekday
from bot.club.nights.times.words import numbered
from bot.locales.refusal import Refused
from bot.locales.text import Dated

DAY = timedelta(days=1)
_FROM_TODAY = {"yesterday": -1, "tomorrow": 1, "day_after": 2}


def days_of(parts: Parts, now: datetime, into_day: timedelta) -> list[date]:
    """The day meant, or two if either number could be the month. `now` is in local time."""
    today = now.date()
    # The first day on which that time is to come. In the small hours, last night is not over.
    soonest = (now - into_day).date() + DAY
    weekday = (numbered("weekday") | numbered("weekdays")).get(parts.get("weekday", ""))
    named = []
    if relative := parts.get("relative"):
        meaning = meaning_of(relative, *_FROM_TODAY)
        named.append([today + DAY * _FROM_TODAY[meaning] if meaning else min(today, soonest)])
    if "days" in parts or "weeks" in parts:
        if (days := days_ahead(parts)) % DAY:
            raise ValueError("part of a day, and a time of day")
        named.append([today + days])
    if "day" in parts:
        named.append(_dates(parts, min(today, soonest)))
    if "next" in parts or "next_week" in parts:
        if weekday is None:
            raise ValueError("the next what?")
        soonest = first_weekday(0, today + DAY) if "next_week" in parts else today + DAY
        if "next_week" in parts:
            named.append([first_weekday(weekday, soonest)])
    if not named:
        return [soonest if weekday is None else first_weekday(weekday, soonest)]
    if not (agreed := [day for day in named[0] if all(day in days for days in named)]):
        raise ValueError("two different days")
    if not (right := [day for day in agreed if weekday in (None, day.weekday())]):
        shown = Dated(agreed[0], "time-pattern-date")
        real = Dated(agreed[0], "time-pattern-weekday")
        raise Refused(NightRefusal.TIME_WRONG_WEEKDAY, date=shown, weekday=real)
    return right


def days_ahead(parts: Parts) -> timedelta:
    return timedelta(days=amount(parts.get("days")), weeks=amount(parts.get("weeks")))


def on_clock(day: date, into_day: timedelta) -> datetime:
    return datetime.combine(day, time()) + into_day


def _dates(parts: Parts, soonest: date) -> list[date]:
    day, month = int(parts["day"]), parts.get("month")
    if month is None:
        coming = (soonest + DAY * n for n in range(62))
        found = [each for each in coming if each.day == day][:1]
    else:
        number = numbered("month").get(month) or int(month)
        orders = {(number, day), (day, number)} if "any_order" in parts else {(number, day)}
        found = sorted(each for order in orders if (each := _date(parts, *order, soonest)))
    if not found:
        raise Refused(NightRefusal.TIME_NO_SUCH_DATE)
    return found


def _date(parts: Parts, month: int, day: int, soonest: date) -> date | None:
    year = soonest.year + ((month, day) < (soonest.month, soonest.day))
    if typed := parts.get("year"):
        year = int(typed) + 2000 * (len(typed) <= 2)
    with suppress(ValueError):
        return date(year, month, day)
    return None
