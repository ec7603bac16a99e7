"""The weekly post and monthly seasons, without Discord."""

import asyncio
import json
from datetime import date

import pytest

from bot.club import privacy
from bot.club.history import PastGame
from bot.club.wallets import DAY
from bot.games.catalog import GAMES
from bot.tables import play
from storage.records import Shards
from tests.club.conftest import MONDAY, WEDNESDAY
from tests.club.rating.games import earn_places
from tests.club.test_calendar import at
from tests.club.test_wallets import configure
from tests.harness import ANA, BAR, CAS, DAM, GUILD
from tests.tables.test_drop_in import finish_hand, sit

CHANNEL = 77
MARCH = at("2027-03-01T00:00+01:00")


class Killed(BaseException):
    pass


@pytest.fixture
async def played(club, look):
    await configure(club, weekly_post=CHANNEL)
    return await club.play([ANA, BAR, CAS], "poker-roulette")


async def logged(club):
    return [action.kind for action in (await club.repo.actions.page(GUILD)).rows]


async def test_with_nothing_switched_on_nothing_wakes(club, look, channel):
    await club.play([ANA, BAR], "poker-roulette")
    assert await look(MARCH) is None
    assert (channel.tries, await club.repo.seasons.current(GUILD)) == ([], 1)


async def test_of_many_processes_one_posts_on_monday_morning(twin, club, look, channel, played):
    assert await look(MONDAY - 1) == MONDAY
    others = Shards(2, (1 - Shards(2).of(GUILD),))
    assert (await look(MONDAY, shards=others), channel.tries) == (None, [])
    await asyncio.gather(*(look(MONDAY, process) for process in (club, twin) * 3))
    await look(MONDAY + DAY)
    assert channel.weeks == [date(2027, 2, 1)]


async def test_the_news_is_of_that_weeks_ranked_hands(club, look, channel):
    await configure(club, weekly_post=CHANNEL)
    table = await club.play([ANA, BAR, CAS], "julepe")
    nets = [wallet - 1000 for wallet in await club.balances([ANA, BAR, CAS])]
    await club.play([ANA], "julepe", computers=2, ante=50, buy_in=1000)
    club.clock.time = at("2027-02-08T00:00+01:00")
    await club.play([ANA, BAR], "julepe", ante=50, buy_in=500)
    await look(MONDAY)

    [(news, _)] = channel.tries
    assert [row.value for row in news.winners] == sorted((n for n in nets if n > 0), reverse=True)
    records = [json.loads(record) for record in await club.repo.history.records(table.id, 1, 99)]
    pots = {
        (GAMES["julepe"].records.tally(record, seat)["best_pot"], player.name)
        for record in records
        for seat, player in enumerate(table.players)
    }
    assert news.pot.chips == max(pots)[0] and (news.pot.chips, news.pot.winner.name) in pots


async def test_at_an_open_table_the_pot_is_whoever_had_the_seat_then(club, look, channel):
    await configure(club, weekly_post=CHANNEL)
    table = await finish_hand(club, await sit(club, await sit(club, None, ANA), BAR), 1)
    await club.tables.apply(table.id, play.leave, ANA.id)
    table = await finish_hand(club, await sit(club, await sit(club, table, CAS), DAM), 6)
    await look(MONDAY)
    await club.tables.void(table.id)

    game = await PastGame.of(club.repo, GUILD, BAR.id, table.id)
    lines = game.lines(tuple(member.name for member in (ANA, BAR, CAS, DAM)))
    pots = {
        (GAMES["julepe"].records.tally(record, seat)["best_pot"], name)
        for record in [json.loads(line) async for line in lines]
        for seat, name in enumerate(record["names"])
    }
    pot = channel.tries[0][0].pot
    assert pot.chips == max(pots)[0] and (pot.chips, pot.winner.name) in pots


async def test_nobody_struck_or_forgotten_is_named(club, look, channel, played):
    await club.moderator().strike(ANA, struck=True)
    await club.moderator().strike(BAR, struck=True)
    await privacy.forget(club.repo, CAS.id, WEDNESDAY)
    await look(MONDAY)
    assert channel.tries == []


async def test_after_a_kill_the_next_try_knows_of_the_first(club, look, channel, played):
    channel.outcome = Killed()
    with pytest.raises(Killed):
        await look(MONDAY)
    channel.outcome = True
    await look(await look(MONDAY + 1))
    await look(MONDAY + DAY)
    assert [was_tried for _, was_tried in channel.tries] == [False, True]


async def test_a_failing_post_is_tried_hourly_until_the_next_weeks(club, look, channel, played):
    channel.outcome, moment = False, MONDAY
    while moment < MONDAY + DAY:
        moment = await look(moment)
    assert (len(channel.tries), (await logged(club)).count("unposted")) == (2 + 24, 1)
    await club.play([ANA, BAR], "poker-roulette")
    channel.outcome = True
    await look(await look(MONDAY + 7 * DAY))
    assert channel.weeks[26:] == [date(2027, 2, 8)]


async def test_no_change_of_settings_repeats_a_post(club, look, channel, played):
    await look(MONDAY)
    for change in ({"time_zone": "Pacific/Pago_Pago"}, {"weekly_post": None}, {"weekly_post": 78}):
        await configure(club, **change)  # it is still Sunday there
    await look(MONDAY + 2 * DAY)
    assert len(channel.tries) == 1


async def test_after_weeks_away_only_the_last_is_told(club, look, channel, played):
    club.clock.time += 14 * DAY
    await club.play([ANA, BAR], "poker-roulette")
    await look(MONDAY + 15 * DAY)
    await look(MONDAY + 15 * DAY + 1)
    assert channel.weeks == [date(2027, 2, 15)]


async def test_a_season_closes_once_at_the_months_end(club, twin, look, channel, played):
    await configure(club, monthly_seasons=True)
    await earn_places(club.repo, GUILD, [ANA.id, BAR.id], MARCH - DAY)
    assert await look(MARCH - 1) <= MARCH
    assert await club.repo.seasons.current(GUILD) == 1
    await asyncio.gather(look(MARCH), look(MARCH, twin))
    await club.play([ANA, BAR], "poker-roulette")
    await look(MARCH + 10 * 3600)
    assert channel.tries[-1][0].season.number == 1

    await configure(club, time_zone="Pacific/Pago_Pago", monthly_seasons=False)  # February again
    await configure(club, monthly_seasons=True)
    await look(MARCH + 20 * DAY)
    assert (await club.repo.seasons.current(GUILD), (await logged(club)).count("month")) == (2, 1)
    await look(MARCH + 32 * DAY)
    assert await club.repo.seasons.current(GUILD) == 3


async def test_a_season_without_a_hand_runs_on_to_the_next_months_end(club, look):
    await configure(club, monthly_seasons=True)
    await look(MARCH + 40 * DAY)
    await club.play([ANA, BAR], "poker-roulette")
    await look(MARCH + 41 * DAY)
    assert await club.repo.seasons.current(GUILD) == 1
    await look(at("2027-05-01T00:00+02:00"))
    assert await club.repo.seasons.current(GUILD) == 2
