"""Daily chips and weekly boards follow the server's calendar."""

import random
from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from bot.club import privacy
from bot.club.calendar import day_of, start_of
from bot.club.wallets import DAY
from storage.stores.rankings import Ranking
from tests.club.test_calendar import at
from tests.club.test_wallets import configure
from tests.harness import ANA, BAR, GUILD, outcome


async def claim(club, moment=None):
    club.clock.time = at(moment) if moment else club.clock.time
    await club.enrol(ANA)
    return await outcome(club.wallets.claim(GUILD, ANA.id))


@pytest.mark.parametrize(("zone", "first"), [("Europe/Madrid", 18), ("America/New_York", 7)])
async def test_fourteen_evenings_pay_fourteen_times_across_a_change_of_clocks(club, zone, first):
    await configure(club, time_zone=zone)
    rng = random.Random(1)
    for day in range(14):
        club.clock.time = start_of(
            date(2027, 3, first + day), ZoneInfo(zone), 20
        ) + 60 * rng.randrange(60)
        assert [await claim(club), await claim(club)] == ["done", "daily_claimed"]
    assert await club.wallet(ANA) == 1000 + 14 * 100


async def test_the_day_turns_at_the_servers_midnight(club):
    await configure(club, time_zone="America/Mexico_City")
    assert await claim(club, "2027-02-01T17:00-06:00") == "done"
    assert await claim(club, "2027-02-01T23:59-06:00") == "daily_claimed"
    assert await claim(club, "2027-02-02T00:00-06:00") == "done"


@pytest.mark.parametrize("forgotten", [False, True])
async def test_a_zone_where_it_is_tomorrow_pays_nobody_twice(club, forgotten):
    assert await claim(club, "2027-02-01T10:00Z") == "done"
    if forgotten:
        await privacy.forget(club.repo, ANA.id, club.clock.now())
    club.clock.time = at("2027-02-01T12:00Z")
    await configure(club, time_zone="Pacific/Auckland")  # 01:00 on the 2nd
    await club.enrol(ANA)
    await club.moderator().grant(ANA, "100")  # or she is broke, and has the top-up
    assert await claim(club) == "daily_claimed"
    funds = await club.repo.ledger.funds(GUILD, ANA.id)
    assert await club.wallets.claimable(GUILD, ANA.id, funds) is None
    assert await claim(club, "2027-02-01T23:59Z") == "daily_claimed"
    assert await claim(club, "2027-02-02T00:00Z") == "done"
    assert await claim(club, "2027-02-03T00:00+13:00") == "done"


async def test_however_the_zone_changes_no_day_of_either_zone_pays_twice(club):
    rng, paid = random.Random(2), []
    zones = ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "America/Havana"]
    zone = "UTC"
    for _ in range(80):
        club.clock.time += rng.uniform(0, 8 * 3600)
        if rng.random() < 0.5:
            zone = rng.choice([other for other in zones if other != zone])
            await configure(club, time_zone=zone)
        if await claim(club) == "done":
            paid.append((club.clock.time, ZoneInfo(zone)))
    assert len(paid) > 8
    for (first, old), (second, new) in pairwise(paid):
        assert day_of(first, old) < day_of(second, old) and day_of(first, new) < day_of(second, new)
        assert second - first < DAY + 9 * 3600


async def test_a_hand_counts_in_the_week_that_it_is_on_the_server(club):
    await configure(club, time_zone="America/Mexico_City")
    club.clock.time = at("2027-02-07T22:00-06:00")  # Sunday, and Monday in UTC
    await club.play([ANA, BAR], "poker-roulette")
    boards = [Ranking(GUILD, period=week) for week in ("2027-W05", "2027-W06")]
    assert [(await club.repo.rankings.board(board, 0)).size for board in boards] == [2, 0]
