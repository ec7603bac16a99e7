"""Points in the daily deals, and the daily post, without Discord."""

import asyncio
import math
import random
from collections import Counter
from datetime import date, timedelta
from fractions import Fraction

import pytest

from bot.club import privacy
from bot.club.calendar import start_of
from bot.club.nights.ranking import points_for
from bot.club.routines.channel import default_news_to
from bot.club.settings import settings_of
from bot.club.wallets import DAY, Member
from storage.stores.attempts import Progress
from storage.stores.boards import ALL, SEASON
from storage.stores.challenges import ChallengeRow, write_daily_progress
from storage.stores.rankings import Measure, Ranking
from tests.club.conftest import MONDAY, WEDNESDAY
from tests.club.test_calendar import at
from tests.club.test_routines import CHANNEL, Killed
from tests.club.test_wallets import configure
from tests.harness import ANA, BAR, CAS, GUILD, OTHER_GUILD

THIRD = date(2027, 2, 3)
MIDNIGHT = at("2027-02-04T00:00+01:00")


async def finish(repo, day, scores, par=0, guild=GUILD):
    """Stores a day of deals with these members' scores. None is an attempt left unfinished."""
    zone = (await settings_of(repo, guild)).zone
    times = start_of(day, zone), start_of(day + timedelta(1), zone)
    await repo.challenges.add(ChallengeRow(guild, day.isoformat(), "5a" * 32, 2, *times))
    for member, score in scores.items():
        await repo.members.enrol(guild, member.id, member.name, 0, 0)
        progress = Progress(1, 2, 6, score, par, None, "[]", "{}")
        await repo.change(guild, write_daily_progress, guild, day.isoformat(), member.id, progress)


def points_of(days):
    """From pairs of a day's scores and its par, by the card nights' own function."""
    totals = Counter()
    for scores, par in days:
        places = [-par, *(-score for score in scores.values())]
        for member, score in scores.items():
            totals[member.name] += 10 + points_for(-score, places)
    return {name: math.floor(points + Fraction(1, 2)) for name, points in totals.items()}


async def board(club, period=ALL):
    ranking = Ranking(GUILD, Measure.DAILIES, period=period)
    pages = [await club.repo.rankings.board(ranking, 0, page) for page in (0, 1)]
    return {row.name: row.value for each in pages for row in each.page.rows}


def told(channel):
    """Each daily post's day and finishers."""
    posts = (news for news, _ in channel.tries if hasattr(news, "day"))
    return [(news.day, [finish.name for finish in news.finishes]) for news in posts]


async def run_until(look, start, end):
    while start < end:
        start = await look(start) or end


async def test_a_day_gives_ten_points_and_a_share_of_a_hundred(club):
    await finish(club.repo, THIRD, {ANA: 40, BAR: 5, CAS: 5, Member(9, "Late"): None}, par=40)
    await finish(club.repo, THIRD, {BAR: 99}, guild=OTHER_GUILD)
    finishes = await club.repo.dailies.finishes(GUILD, THIRD)
    assert [(f.place, f.points) for f in finishes] == [(1, 93), (2, 27), (2, 27)]
    [alone] = await club.repo.dailies.finishes(OTHER_GUILD, THIRD)
    assert alone.points == 110 and (await club.repo.dailies.total(OTHER_GUILD, BAR.id)).firsts == 0


async def test_each_period_adds_up_its_own_days(club):
    rng, members, days = random.Random(3), [Member(n, f"M{n}") for n in range(1, 14)], []
    for number in range(14):
        day, playing = date(2027, 2, 1) + timedelta(number), rng.sample(members, rng.randint(1, 9))
        days.append(({member: 5 * rng.randint(-2, 2) for member in playing}, 5))
        await finish(club.repo, day, *days[-1])
        if number == 4:  # at noon, so that day ends in the next season
            club.clock.time = at("2027-02-05T12:00Z")
            closed = await club.moderator().close_season()
    assert await board(club) == points_of(days)
    assert await board(club, "2027-W05") == points_of(days[:7])
    assert await board(club, "2027-W06") == points_of(days[7:])
    assert await board(club, SEASON) == points_of(days[4:])
    [season] = (await club.repo.seasons.hall_of_fame(GUILD)).rows
    [best], first_season = season.most_points, points_of(days[:4])
    assert season == closed and best.value == first_season[best.name] == max(first_season.values())

    last = min((ever := points_of(days)), key=ever.get)
    own = await club.repo.rankings.board(Ranking(GUILD, Measure.DAILIES), int(last[1:]), None)
    assert (own.page.number, own.size, own.own.value) == (1, len(ever), ever[last])


async def test_a_struck_or_forgotten_member_is_nobodys_opponent(club):
    scores = {ANA: 90, BAR: 10, CAS: -10}
    await finish(club.repo, THIRD, scores)
    await club.moderator().strike(ANA, struck=True)
    assert await board(club) == {BAR.name: 110, CAS.name: 10}
    assert (await club.repo.rankings.board(Ranking(GUILD, Measure.DAILIES), ANA.id)).struck
    assert (await club.repo.dailies.total(GUILD, ANA.id)).best == 90
    await club.moderator().strike(ANA, struck=False)
    assert await board(club) == points_of([(scores, 0)])
    await privacy.forget(club.repo, ANA.id, club.clock.now())
    assert await board(club) == {BAR.name: 110, CAS.name: 10}


async def test_each_day_with_a_finisher_is_told_once_as_it_ends(club, twin, look, channel):
    await finish(club.repo, THIRD - timedelta(1), {CAS: 1})  # before anybody asked for news
    await configure(club, news_channel=CHANNEL)
    await finish(club.repo, THIRD, {ANA: 5, BAR: 10})
    due = await look(MIDNIGHT - 1)
    assert MIDNIGHT < due <= MIDNIGHT + 60 and told(channel) == []
    await asyncio.gather(*(look(due, process) for process in (club, twin) * 3))
    await finish(club.repo, THIRD + timedelta(1), {ANA: None})
    await run_until(look, due, MIDNIGHT + 2.5 * DAY)
    await finish(club.repo, THIRD + timedelta(3), {ANA: 0})
    await run_until(look, MIDNIGHT + 2.5 * DAY, MONDAY + 1)
    assert told(channel) == [(THIRD, [BAR.name, ANA.name]), (THIRD + timedelta(3), [ANA.name])]
    weekly, _ = channel.tries[-1]
    days = {total.name: total.days for total in weekly.dailies}
    assert days == {ANA.name: 2, BAR.name: 1, CAS.name: 1}


async def test_days_that_ended_while_the_bot_was_off_are_told_late(club, look, channel):
    await configure(club, news_channel=CHANNEL, posts_weekly=False)
    days = [THIRD + timedelta(number) for number in range(3)]
    for day in days:
        await finish(club.repo, day, {ANA: 5})
    await run_until(look, MONDAY + 20 * DAY, MONDAY + 21 * DAY)
    assert [day for day, _ in told(channel)] == days
    assert [news.streaks for news, _ in channel.tries] == [{ANA.id: n} for n in (1, 2, 3)]
    assert [news.week[0].days for news, _ in channel.tries] == [1, 2, 3]


async def test_after_a_kill_the_same_day_is_tried_again(club, look, channel):
    await finish(club.repo, THIRD, {ANA: 5})
    await configure(club, news_channel=CHANNEL)
    channel.outcome, due = Killed(), await look(MIDNIGHT)
    with pytest.raises(Killed):
        await look(due)
    channel.outcome = True
    await configure(club, daily_chips=1)
    await run_until(look, due + 1, due + 2 * DAY)
    assert [(news.day, tried) for news, tried in channel.tries] == [(THIRD, False), (THIRD, True)]


async def test_once_a_channel_takes_posts_again_it_gets_the_last_weeks(club, look, channel):
    await configure(club, news_channel=CHANNEL, posts_weekly=False)
    days = [THIRD + timedelta(number) for number in range(10)]
    for day in days:
        await finish(club.repo, day, {ANA: 5})
    channel.outcome, mended = False, MIDNIGHT + 9.5 * DAY
    await run_until(look, mended - DAY / 4, mended)
    channel.outcome, channel.tries = True, []
    await run_until(look, mended, mended + DAY)
    assert [day for day, _ in told(channel)] == days[2:]


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
async def test_a_change_of_zone_neither_hurries_nor_repeats_a_day(club, look, channel, zone):
    await configure(club, news_channel=CHANNEL, posts_weekly=False)
    await finish(club.repo, THIRD, {ANA: 5})
    await configure(club, time_zone=zone)
    await run_until(look, WEDNESDAY, MIDNIGHT)
    assert told(channel) == []
    await run_until(look, MIDNIGHT, MIDNIGHT + 61)
    for change in ({"posts_daily": False}, {"posts_daily": True}, {"news_channel": 78}):
        await configure(club, **change)
    await run_until(look, MIDNIGHT + 61, MONDAY)
    assert told(channel) == [(THIRD, [ANA.name])]


async def test_days_that_ended_while_it_was_off_are_not_told(club, look, channel):
    await configure(club, news_channel=CHANNEL, posts_daily=False, posts_weekly=False)
    await finish(club.repo, THIRD, {ANA: 5})
    assert await look(MIDNIGHT + 3600) is None
    await configure(club, posts_daily=True)
    await run_until(look, MIDNIGHT + 3600, MONDAY)
    assert told(channel) == []


async def test_only_the_first_card_places_the_news(club):
    for channel_id in (5, 6):
        await default_news_to(club.repo, GUILD, channel_id, WEDNESDAY)
    assert (await settings_of(club.repo, GUILD)).news_channel == 5
