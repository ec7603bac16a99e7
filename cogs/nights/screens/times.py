"""What a member is shown while they type a night's time."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime, format_timedelta

from bot.club.nights.times import means_now, readings_of
from bot.club.zones import city_of
from bot.locales.catalogue import languages
from bot.locales.localizer import Localizer
from cogs.screens.common import dotted

LONGEST_CHOICE = 100


def time_choices(typed: str, zone: ZoneInfo, now: float, say: Localizer) -> dict[str, str]:
    """Map each choice's label to its value. If `typed` cannot be read, the label says why."""
    if not typed.strip():
        return {example: example for example in say("time-examples").split(", ")}
    if means_now(typed):
        return {say("time-now"): typed}
    readings = readings_of(as_typed(typed, zone), zone, now)
    if readings.refusal and not readings.moments:
        why = re.sub(r"[`\\]", "", say(readings.refusal.text))
        if len(why) > LONGEST_CHOICE:
            why = why.partition(". ")[0][:LONGEST_CHOICE]
        return {why: typed}
    note, every = (say("night-weekly"), "every ") if readings.is_weekly else ("", "")
    return {
        dotted(_in_full(moment, zone, now, say), note): f"{every}<t:{moment.timestamp():.0f}:F>"
        for moment in readings.moments
    }


def as_typed(value: str, zone: ZoneInfo) -> str:
    """Strip what our label added: once a choice is edited, Discord sends its label."""
    cities = "|".join(re.escape(city_of(zone.key, language)) for language in languages())
    return re.sub(rf" \(({cities})\), [^\W\d]+( [^\W\d]+)? \d+ [^\W\d]+$", "", value)


def _in_full(moment: datetime, zone: ZoneInfo, now: float, say: Localizer) -> str:
    comes_twice = moment.replace(fold=0).timestamp() != moment.replace(fold=1).timestamp()
    ahead = round(moment.timestamp() - now)
    return say(
        "time-in-full",
        date=format_datetime(moment, say("time-pattern"), locale=say.locale),
        place=moment.tzname() if comes_twice else city_of(zone.key, say.language),
        ahead=format_timedelta(ahead, threshold=2, add_direction=True, locale=say.locale),
    )
