"""What a typed time means. Every word counts, and what could mean two things is never guessed."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.club.nights.refusals import NightRefusal
from bot.club.nights.times.clock import span_of, times_of_day
from bot.club.nights.times.days import DAY, days_ahead, days_of, on_clock
from bot.club.nights.times.grammar import Parts, parses, unreadable
from bot.club.nights.times.words import phrases
from bot.locales.refusal import Refused
from bot.locales.text import Typed

MOST_DAYS_AHEAD = 60
SMALL_HOURS_END = 5

_SHORT_SPAN = {"minutes", "hours", "one_hour", "fraction"}
_SPAN = {*_SHORT_SPAN, "days", "weeks"}


@dataclass(frozen=True, slots=True)
class Readings:
    """The moments that could be meant. Unless there is a `refusal`, the first may be taken."""

    moments: tuple[datetime, ...] = ()
    refusal: Refused | None = None
    is_weekly: bool = False  # as in "every friday"

    @property
    def moment(self) -> datetime:
        if self.refusal:
            raise self.refusal
        return self.moments[0]


def readings_of(typed: str, zone: ZoneInfo, now: float) -> Readings:
    try:
        found = [_read(parts, typed, datetime.fromtimestamp(now, zone)) for parts in parses(typed)]
    except Refused as refusal:
        return Readings(refusal=refusal)
    possible = [each for each in found if each.moments]
    moments = {moment.timestamp(): moment for each in possible for moment in each.moments}
    in_order = tuple(moments[at] for at in sorted(moments))
    if len({each.moments[0].timestamp() for each in possible}) > 1:
        return Readings(in_order, _which_of(in_order))
    # "friday 22" may be the 22nd, with no hour yet.
    hourless = [each for each in found if _is_refused(each, NightRefusal.TIME_NEEDS_HOUR)]
    if hourless:
        return Readings(in_order, hourless[0].refusal)
    return min(possible or found, key=lambda each: _is_refused(each, NightRefusal.TIME_UNREADABLE))


def _is_refused(readings: Readings, reason: NightRefusal) -> bool:
    return readings.refusal is not None and readings.refusal.reason is reason


def _read(parts: Parts, typed: str, now: datetime) -> Readings:
    """Read one of the ways in which the typed time can be split."""
    clock_name = parts.get("zone")
    try:
        moments, doubt = _moments({k: v for k, v in parts.items() if k != "zone"}, typed, now)
    except (ValueError, OverflowError):
        return Readings(refusal=unreadable(typed.split()[-1] if clock_name else typed))
    except Refused as refusal:
        return Readings(refusal=unreadable(typed.split()[-1]) if clock_name else refusal)
    if clock_name and any(clock_name != str(each.tzname()).casefold() for each in moments):
        return Readings(refusal=unreadable(typed.split()[-1]))
    if not (coming := [each for each in moments if each.timestamp() > now.timestamp()]):
        zone = Typed(str(now.tzinfo))
        return Readings(refusal=Refused(NightRefusal.TIME_PAST, zone=zone, now=f"{now:%H:%M}"))
    if doubt is None:
        coming += _rarer_readings(parts, coming[0], now)
    elif len(coming) == 1:
        doubt = None
    if not (near := tuple(each for each in coming if _is_near(each, now))):
        doubt = _too_far()
    return Readings(near, doubt, is_weekly="every" in parts)


def _moments(parts: Parts, typed: str, now: datetime) -> tuple[list[datetime], Refused | None]:
    """The moments that the parts could mean and, if there are several, the question to ask."""
    zone, local = now.tzinfo, now.replace(tzinfo=None)
    if not parts:
        raise ValueError("nothing was said")
    if "stamp" in parts:
        if parts.keys() - {"stamp", "every"}:
            raise ValueError("a timestamp says it all")
        return [datetime.fromtimestamp(int(parts["stamp"]), zone)], None
    if parts.keys() <= _SPAN:
        return [((now + days_ahead(parts)).astimezone(UTC) + span_of(parts)).astimezone(zone)], None
    if parts.keys() & _SHORT_SPAN:
        raise ValueError("a span, and a day or a time of day")
    if not (times := times_of_day(parts)):
        if days_of(parts, local, DAY)[0] > local.date() + DAY * MOST_DAYS_AHEAD:
            raise _too_far()
        raise Refused(NightRefusal.TIME_NEEDS_HOUR)
    days = {into_day: days_of(parts, local, into_day) for into_day in times}
    shown = sorted({on_clock(day, into_day) for into_day in times for day in days[into_day]})
    moments, doubt = [each.replace(tzinfo=zone) for each in shown], None
    if len(days[times[0]]) > 1:
        doubt = Refused(NightRefusal.TIME_WHICH_DATE, typed=Typed(typed))
    elif len({each.time() for each in shown}) > 1:
        figure = f"{shown[0].hour % 12 or 12}:{shown[0].minute:02}".removesuffix(":00")
        doubt = Refused(NightRefusal.TIME_WHICH_HALF, early=f"{figure}am", late=f"{figure}pm")
    elif len(shown) > 1:
        doubt = _which_of(moments)
    for moment in tuple(moments):
        again = moment.replace(fold=1)
        details = {"time": f"{moment:%H:%M}", "zone": Typed(str(zone))}
        if again.timestamp() < moment.timestamp():
            raise Refused(NightRefusal.TIME_SKIPPED, **details)
        if again.timestamp() > moment.timestamp():
            moments.append(again)
            doubt = doubt or Refused(NightRefusal.TIME_REPEATED, **details)
    return moments, doubt


def _rarer_readings(parts: Parts, moment: datetime, now: datetime) -> list[datetime]:
    """These are offered as choices, but are too unlikely to be asked about."""
    if "next" in parts and "day" not in parts:
        return [moment + timedelta(weeks=1)]
    is_still_last_night = now.hour < SMALL_HOURS_END
    if is_still_last_night and parts.get("relative") in phrases("tomorrow") and moment - DAY > now:
        return [moment - DAY]
    return []


def _is_near(moment: datetime, now: datetime) -> bool:
    return moment.timestamp() <= now.timestamp() + (DAY * MOST_DAYS_AHEAD).total_seconds()


def _which_of(moments: Iterable[datetime]) -> Refused:
    stamps = (f"<t:{moment.timestamp():.0f}:F>" for moment in moments)
    return Refused(NightRefusal.TIME_WHICH, times="\n".join(stamps))


def _too_far() -> Refused:
    return Refused(NightRefusal.TIME_TOO_FAR, days=MOST_DAYS_AHEAD)
