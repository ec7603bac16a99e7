"""When a night starts: times as people type them, and the same hour a week later.

dateparser reads days and spans. The hour is read here, since it takes "a las 9" for no hour at
all, "21h" for a span and "9:00" for the morning, each without a word.
"""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.club.nights.night import Weekly
from bot.club.nights.refusals import NightRefusal
from bot.locales.catalogue import languages
from bot.locales.refusal import Refused
from bot.locales.text import Typed

MOST_DAYS_AHEAD = 60

_SPAN = re.compile(r"^(in|en|dentro de) |^\d+ ?(m|min|mins|minutes?|minutos?|hours?|horas?)$")
_SAME_AS = {
    r"half an hour|media hora": "30 min",
    r"^(in|en|dentro de) (\d+) ?h ?(\d+)$": r"\1 \2 h \3 min",
    r"^(.*12(:\d\d)?) (de la tarde|in the afternoon)": r"\1pm",
    r"\b(noon|midday|mediod[ií]a)\b": "12pm",
    r"\b(midnight|medianoche)\b": "24:00",
    r"\b([ap])\. ?m\b\.?": r"\1m",
    r"\b(de|por) la (mañana|madrugada)|in the morning": "am",
    r"tonight|this (evening|afternoon)|esta (noche|tarde)": "today evening",
    r"\b(de|por) la (tarde|noche)|(in the )?(afternoon|evening)|\bnight": "evening",
    r"(\d) y media\b": r"\1:30",
    r"(\d) y cuarto\b": r"\1:15",
    r",": " ",
}
_HOUR = r"(?<![\d/.:-])(?P<hour>\d{1,2})"
_MINUTE = r"[:.h](?P<minute>\d\d)"
_HALF = r" ?(?P<half>[ap]m)\b"
# The surest first, so that the 3 of "3 jan 9pm" is left to the date.
_CLOCKS = tuple(
    re.compile(clock)
    for clock in (
        rf"{_HOUR}({_MINUTE})?{_HALF}",
        rf"{_HOUR}[:h](?P<minute>\d\d)( ?(h|hs|hrs|horas))?\b",
        rf"{_HOUR}({_MINUTE})?( ?(h|hs|hrs|horas))?$",
    )
)
_FILLER = re.compile(r"\b(at|on|this|a las?|al?|el|este)\b")
_NEXT = re.compile(r"\b(next|pr[oó]ximo|que viene)\b")


def read_time(typed: str, zone: ZoneInfo, now: float) -> datetime:
    """A moment to come, on the clocks of `zone`. Whatever could mean two things is refused."""
    words = " ".join(typed.casefold().split())
    for pattern, replacement in _SAME_AS.items():
        words = re.sub(pattern, replacement, words)
    try:
        moment = _after_span(words, now) if _SPAN.search(words) else _on_clock(words, zone, now)
        moment = moment.astimezone(zone)
    except (ValueError, OverflowError):
        raise Refused(NightRefusal.TIME_UNREADABLE, typed=Typed(typed)) from None
    if moment.timestamp() <= now:
        raise Refused(NightRefusal.TIME_PAST, zone=Typed(zone.key), now=_clock_in(zone, now))
    if moment.timestamp() > now + timedelta(days=MOST_DAYS_AHEAD).total_seconds():
        raise Refused(NightRefusal.TIME_TOO_FAR, days=MOST_DAYS_AHEAD)
    return moment


def weekly_from(moment: datetime, zone: ZoneInfo) -> Weekly:
    return Weekly(moment.weekday(), moment.hour, moment.minute, zone.key)


def next_week(weekly: Weekly, after: float) -> float:
    """Its first time on a later day. An hour that the clocks skip that day becomes the next."""
    zone = ZoneInfo(weekly.zone)
    tomorrow = datetime.fromtimestamp(after, zone).date() + timedelta(days=1)
    day = _first(weekly.weekday, tomorrow)
    return datetime.combine(day, time(weekly.hour, weekly.minute), zone).timestamp()


def _after_span(words: str, now: float) -> datetime:
    """In UTC, since a span does not stretch when the clocks change."""
    if any(clock.search(words) for clock in _CLOCKS[:2]):
        raise ValueError("a span and an hour")
    base = datetime.fromtimestamp(now, UTC).replace(tzinfo=None)
    return _parsed(words, base, PARSERS=["relative-time"]).replace(tzinfo=UTC)


def _on_clock(words: str, zone: ZoneInfo, now: float) -> datetime:
    local = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    words, evenings = re.subn("evening", "", words)
    words = " ".join(_FILLER.sub(" ", words).split())
    clock = next(filter(None, (pattern.search(words) for pattern in _CLOCKS)), None)
    if not words:
        raise ValueError("nothing was said")
    if clock is None or _is_day_of_month(clock):
        _day(words, local, timedelta())
        raise Refused(NightRefusal.TIME_NEEDS_HOUR)
    into_day = _time_of_day(clock, bool(evenings))
    day = _day(f"{words[: clock.start()]} {words[clock.end() :]}".strip(), local, into_day)
    moment = datetime.combine(day, time(), zone) + into_day
    before, after = moment.timestamp(), moment.replace(fold=1).timestamp()
    if before != after:
        reason = NightRefusal.TIME_REPEATED if before < after else NightRefusal.TIME_SKIPPED
        raise Refused(reason, time=f"{moment:%H:%M}", zone=Typed(zone.key))
    return moment


def _is_day_of_month(clock: re.Match[str]) -> bool:
    """As in "oct 20", where the number could pass for an hour."""
    before = clock.string[: clock.start()].strip()
    return clock[0].isdigit() and before in _months()


def _time_of_day(clock: re.Match[str], in_the_evening: bool) -> timedelta:
    found = clock.groupdict()
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    half = found.get("half") or ("pm" if in_the_evening else None)
    if minute > 59 or hour * 60 + minute > 24 * 60 or (half == "am" and hour > 12):
        raise ValueError("no such time")
    if hour == 12 and in_the_evening and not found.get("half"):
        hour = 24
    elif half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    elif 0 < hour <= 12 and not found["hour"].startswith("0"):
        shown = f"{hour}:{minute:02}" if minute else str(hour)
        raise Refused(NightRefusal.TIME_WHICH_HALF, early=f"{shown}am", late=f"{shown}pm")
    return timedelta(hours=hour, minutes=minute)


def _day(words: str, now: datetime, into_day: timedelta) -> date:
    """With no day, or only a weekday, it is the first on which the hour is still to come."""
    midnight = datetime.combine(now.date(), time())
    words, skips_today = _NEXT.subn("", words)
    words = words.strip()
    soonest = now.date() + timedelta(days=bool(skips_today) or midnight + into_day <= now)
    if not words:
        return soonest
    if (weekday := _weekdays().get(words)) is not None:
        return _first(weekday, soonest)
    if skips_today:
        raise ValueError("next week, or the like")
    if words == "pasado mañana":
        return now.date() + timedelta(days=2)
    return _date(words, midnight)


def _date(words: str, midnight: datetime) -> date:
    # From the day before, or today's own date would be taken for next year's.
    base = midnight - timedelta(days=bool(re.search(r"\d", words)))
    order = "MDY"
    if figures := re.fullmatch(r"(\d\d?)[/.-](\d\d?)([/.-]\d+)?", words):
        first, second = int(figures[1]), int(figures[2])
        if first != second and max(first, second) <= 12:
            raise Refused(NightRefusal.TIME_WHICH_DATE, typed=Typed(words))
        order = "DMY" if first > 12 else "MDY"
    return _parsed(words, base, DATE_ORDER=order).date()


def _parsed(words: str, base: datetime, **settings: Any) -> datetime:
    from dateparser.date import DateDataParser  # most runs never need it, and it is slow to load

    settings |= {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future", "TIMEZONE": "UTC"}
    known = [language.partition("-")[0] for language in languages()]
    found = DateDataParser(languages=known, settings=settings).get_date_data(words)
    moment: datetime | None = found.date_obj
    if moment is None or moment.tzinfo or found.period not in ("day", "week"):
        raise ValueError("no day or span in the server's own zone")
    return moment


@cache
def _weekdays() -> dict[str, int]:
    return _calendar_names(get_day_names)


@cache
def _months() -> set[str]:
    return set(_calendar_names(get_month_names)) - set(_weekdays())


def _calendar_names(names_in: Callable[..., Mapping[int, str]]) -> dict[str, int]:
    names = {
        name.casefold().rstrip("."): number
        for language in languages()
        for width in ("wide", "abbreviated")
        for number, name in names_in(width, locale=language.replace("-", "_")).items()
    }
    unaccented = str.maketrans("áé", "ae")
    return names | {name.translate(unaccented): number for name, number in names.items()}


def _first(weekday: int, soonest: date) -> date:
    return soonest + timedelta(days=(weekday - soonest.weekday()) % 7)


def _clock_in(zone: ZoneInfo, now: float) -> str:
    return f"{datetime.fromtimestamp(now, zone):%H:%M}"
