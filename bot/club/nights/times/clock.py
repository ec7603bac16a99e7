"""The time of day, or the span, that a typed time's parts give."""

from datetime import timedelta

from bot.club.nights.times.grammar import Parts
from bot.club.nights.times.words import phrases

# The hours that each part of a day holds. From 24 on, they are on the next date.
_PERIODS = {
    "dawn": (*range(7), *range(24, 31)),  # people use both for "Friday's small hours"
    "morning": range(13),
    "noon": range(11, 16),
    "afternoon": range(12, 22),
    "evening": range(15, 25),
    "night": range(16, 30),
    "tonight": range(16, 30),
    "midnight": range(24, 25),
}


def meaning_of(words: str, *among: str) -> str | None:
    return next((meaning for meaning in among if words in phrases(meaning)), None)


def times_of_day(parts: Parts) -> list[timedelta]:
    """Each is an offset from midnight. There are none without an hour, and two if in doubt."""
    period = meaning_of(parts.get("period", ""), *_PERIODS)
    if "midnight" in parts:
        if period and 24 not in _PERIODS[period]:
            raise ValueError("midnight by day")
        period = "midnight"
    figure = parts.get("hour", "12" if period in ("noon", "midnight") else None)
    if figure is None:
        if parts.keys() & {"half", "past", "before"}:
            raise ValueError("half past what?")
        return []
    hour, minute = int(figure), int(parts.get("minute", 0))
    past, before = _minutes(parts.get("past")), _minutes(parts.get("before"))
    if max(minute, past, before) > 59 or sum(map(bool, (minute, past, before))) > 1:
        raise ValueError("no such minute")
    if not 1 <= hour <= 12:
        hours = [hour] if hour * 60 + minute <= 24 * 60 else []
    elif figure.startswith("0") and not (period or "half" in parts):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    if half := parts.get("half"):
        hours = [each for each in hours if (each % 24 >= 12) == (half in phrases("pm"))]
    if period:
        hours = [h for each in hours for h in (each, each + 24) if h in _PERIODS[period]]
    if not hours:
        raise ValueError("no such hour")
    return [timedelta(hours=each, minutes=minute + past - before) for each in sorted(hours)]


def span_of(parts: Parts) -> timedelta:
    """The span's hours and minutes, which do not stretch when the clocks change."""
    hours = amount(parts.get("hours")) + ("one_hour" in parts)
    minutes = amount(parts.get("minutes")) + _minutes(parts.get("fraction"))
    return timedelta(hours=hours, minutes=minutes)


def amount(words: str | None) -> float:
    return 1 if words in phrases("a") else float((words or "0").replace(",", "."))


def _minutes(words: str | None) -> int:
    if words in phrases("half"):
        return 30
    return 15 if words in phrases("quarter") else int(words or 0)
