from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.club.calendar import day_of, monday_of, next_midnight, next_month, start_of
from bot.club.settings import zone_of
from tests.harness import GUILD


async def today(repo, guild_id, now):
    return day_of(now, await zone_of(repo, guild_id))


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


async def test_a_servers_day_is_utcs_until_it_has_a_zone(club):
    late = at("2027-01-15T23:30Z")
    assert await today(club.repo, GUILD, late) == date(2027, 1, 15)
    await club.moderator().configure(lambda s: replace(s, time_zone="Europe/Madrid"))
    assert await today(club.repo, GUILD, late) == date(2027, 1, 16)


@pytest.mark.parametrize(
    ("name", "day", "hours"),
    [
        ("Europe/Madrid", date(2025, 3, 30), 23),
        ("Europe/Madrid", date(2025, 10, 26), 25),
        ("America/Havana", date(2025, 3, 9), 23),  # has no midnight
        ("America/Havana", date(2025, 11, 2), 25),  # has two
        ("America/Santiago", date(2025, 4, 5), 25),  # has its last hour twice
    ],
)
def test_a_day_is_as_long_as_the_clocks_make_it(name, day, hours):
    zone = ZoneInfo(name)
    start = start_of(day, zone)
    assert day_of(start - 1, zone) < day == day_of(start, zone)
    assert next_midnight(start, zone) - start == hours * 3600


def test_weeks_and_months_cross_the_year():
    assert monday_of(date(2027, 1, 3)) == date(2026, 12, 28)
    assert next_month(date(2026, 12, 31)) == date(2027, 1, 1)
    assert next_month(date(2027, 1, 31)) == date(2027, 2, 1)
