"""Time zones, as a moderator types them."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from bot.club.refusals import ClubRefusal
from bot.locales.folding import folded
from bot.locales.refusal import Refused
from bot.locales.text import Typed

DEFAULT_ZONE = "UTC"
_REGIONS = (
    "Africa",
    "America",
    "Antarctica",
    "Arctic",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
)


def find_zone(typed: str) -> str:
    """The name of a zone, from that name or from its city alone."""
    wanted = _folded(typed)
    found = [zone for zone in _zones() if _folded(zone) == wanted] or [
        zone for zone in _zones() if _folded(zone.rpartition("/")[2]) == wanted
    ]
    if not found:
        raise Refused(ClubRefusal.ZONE_UNKNOWN, zone=Typed(typed))
    # Where a city has two names, such as America/Buenos_Aires, they are the same zone.
    return found[0]


def suggest_zones(typed: str) -> list[str]:
    wanted = _folded(typed)
    return [zone for zone in _zones() if wanted in _folded(zone)]


@cache
def _zones() -> tuple[str, ...]:
    """Places only: `EST` ignores summer time, and `Etc/GMT+2` is two hours behind."""
    places = (zone for zone in available_timezones() if zone.partition("/")[0] in _REGIONS)
    return (DEFAULT_ZONE, *sorted(places))


def _folded(name: str) -> str:
    return folded(name.replace("_", " "))


def city_of(zone: str, language: str) -> str:
    if zone == DEFAULT_ZONE:
        return zone
    return get_timezone_location(ZoneInfo(zone), language.replace("-", "_"), return_city=True)
