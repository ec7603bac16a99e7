"""Time zones, as people type them: a city, a country or a clock's name, in any of our languages."""

from collections import defaultdict
from datetime import date, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location

from bot.club.refusals import ClubRefusal
from bot.locales.catalogue import languages
from bot.locales.folding import folded
from bot.locales.refusal import Refused
from bot.locales.text import Typed

DEFAULT_ZONE = "UTC"
MOST_SUGGESTIONS = 25
MOST_NAMED = 5
# These zones are listed first when a name fits several. Each maps to extra names: those that
# Babel lacks, and those of its towns that share a name with another zone.
_MAIN = {
    "America/New_York": "et, us, usa, eeuu, ee.uu., georgia",
    "America/Chicago": "ct, us, usa, eeuu, ee.uu.",
    "America/Denver": "mt, us, usa, eeuu, ee.uu.",
    "America/Los_Angeles": "pt, us, usa, eeuu, ee.uu.",
    "America/Santiago": "",
    "Europe/London": "uk, gb, britain, england, scotland, wales, inglaterra, escocia, gales",
    "Europe/Madrid": "barcelona, cordoba, granada, la rioja, merida, santiago",
    "America/Mexico_City": "cdmx, guadalajara, cordoba, san luis",
    "America/Argentina/Buenos_Aires": "",
    "America/Caracas": "merida",
    "America/Puerto_Rico": "san juan",
    "America/Sao_Paulo": "",
    "America/Toronto": "",
    "Europe/Paris": "",
    "Europe/Berlin": "",
    "Europe/Lisbon": "",
    "Europe/Athens": "",
    "Europe/Kyiv": "",
    "Europe/Moscow": "",
    "Asia/Kolkata": "delhi, mumbai",
    "Australia/Sydney": "",
}


def find_zone(typed: str) -> str:
    """Find the zone that a name stands for. Refuse a name whose zones keep different times."""
    found = _by_name().get(_search_key(typed))
    if not found:
        raise Refused(ClubRefusal.ZONE_UNKNOWN, zone=Typed(typed))
    if len({tuple(each.utcoffset() for each in _jan_and_july(zone)) for zone in found}) > 1:
        listed = ", ".join(f"`{zone}`" for zone in found[:MOST_NAMED])
        raise Refused(ClubRefusal.ZONE_AMBIGUOUS, zone=Typed(typed), zones=listed)
    return found[0]


def suggest_zones(typed: str) -> list[str]:
    """List the zones with this name, or else those with a name or a word that starts with it."""
    wanted, by_name = _search_key(typed), _by_name()
    if not wanted:
        return [DEFAULT_ZONE, *_MAIN]
    if wanted in by_name:
        return by_name[wanted][:MOST_SUGGESTIONS]
    begun = {zone for name in by_name if name.startswith(wanted) for zone in by_name[name]}
    within = {zone for name in by_name if f" {wanted}" in name for zone in by_name[name]}
    listed = [zone for zone in (DEFAULT_ZONE, *_countries()) if zone in begun | within]
    return sorted(listed, key=lambda zone: zone not in begun)[:MOST_SUGGESTIONS]


def zone_label(zone: str, now: float, language: str) -> str:
    """Label a zone with its place and time, as in "Madrid, Spain · 21:05"."""
    return f"{_place(zone, language)} · {datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def city_of(zone: str, language: str) -> str:
    if zone == DEFAULT_ZONE:
        return zone
    return get_timezone_location(ZoneInfo(zone), _locale(language), return_city=True)


def _search_key(typed: str) -> str:
    """Discord sends a choice's label, and not its value, once the member has edited it."""
    return folded(typed.partition("·")[0].replace("_", " "))


@cache
def _by_name() -> dict[str, list[str]]:
    found = defaultdict(list, {_search_key(DEFAULT_ZONE): [DEFAULT_ZONE]})
    for zone in _countries():
        names = {zone, zone.rpartition("/")[2], *_MAIN.get(zone, "").split(", ")}
        names |= {name for each in _jan_and_july(zone) if (name := each.tzname() or "").isalpha()}
        for language in languages():
            names |= {city_of(zone, language), _country(zone, language), _place(zone, language)}
        for name in {_search_key(name) for name in names if name}:
            found[name].append(zone)
    # Former names, such as Asia/Calcutta. Never `EST` or `Etc/GMT+2`, which are no places.
    regions = {zone.partition("/")[0] for zone in _countries()}
    for zone in sorted(available_timezones()):
        if zone.partition("/")[0] in regions:
            for name in (zone, zone.rpartition("/")[2]):
                found.setdefault(_search_key(name), [zone])
    return dict(found)


@cache
def _countries() -> dict[str, str]:
    """The code of each zone's country, with the main zones first."""
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    codes = {zone: code for code, _, zone, *_ in rows}
    return {zone: codes[zone] for zone in (*_MAIN, *codes) if zone in codes}


def _country(zone: str, language: str) -> str:
    return str(_locale(language).territories.get(_countries().get(zone), ""))


def _place(zone: str, language: str) -> str:
    names = dict.fromkeys((city_of(zone, language), _country(zone, language)))
    return ", ".join(filter(None, names))


def _jan_and_july(zone: str) -> list[datetime]:
    return [datetime(date.today().year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")
