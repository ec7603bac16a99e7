"""Grants and gifts, many at once and from two processes."""

import asyncio
from collections import Counter
from dataclasses import replace

from bot import limits
from bot.club.wallets import DAY
from bot.tables import lobby
from bot.tables.table import Player
from tests.harness import ANA, BAR, CAS, GUILD, OTHER_GUILD, outcome


async def configure(club, **changes):
    await club.moderator().configure(lambda settings: replace(settings, **changes))


def until_midnight(club):
    return DAY - club.clock.now() % DAY


async def at_once(times, club, twin, action):
    calls = (outcome(action((club, twin)[n % 2])) for n in range(times))
    return Counter(await asyncio.gather(*calls))


async def test_of_fifty_daily_claims_at_once_one_pays(club, twin):
    async def claim(process):
        await process.enrol(ANA)
        await process.wallets.claim(GUILD, ANA.id)

    assert await at_once(50, club, twin, claim) == {"done": 1, "daily_claimed": 49}
    assert await club.wallet(ANA) == 1100


async def test_the_daily_chips_come_again_at_midnight_and_no_sooner(club):
    await club.enrol(ANA)
    for wait, expected in ((0, "done"), (until_midnight(club) - 1, "daily_claimed"), (1, "done")):
        club.clock.time += wait
        assert await outcome(club.wallets.claim(GUILD, ANA.id)) == expected
    assert await club.wallet(ANA) == 1200


async def test_there_is_one_top_up_a_day_and_chips_at_tables_count(club, twin):
    await configure(club, starting_chips=100, daily_chips=0)
    table = await club.open([ANA])
    assert await outcome(club.wallets.claim(GUILD, ANA.id)) == "daily_off"
    await club.tables.void(table.id)
    await club.moderator().take(ANA, "70")

    results = await at_once(20, club, twin, lambda process: process.wallets.claim(GUILD, ANA.id))
    assert (results["done"], await club.wallet(ANA)) == (1, 200)
    await club.moderator().take(ANA, "all")
    club.clock.time += until_midnight(club) - 1
    assert await outcome(club.wallets.claim(GUILD, ANA.id)) == "top_up_claimed"
    club.clock.time += 1
    await configure(club, min_buy_in=500)
    assert (await club.wallets.claim(GUILD, ANA.id)).wallet == 1000


async def test_of_twenty_gifts_of_100_from_1000_ten_succeed(club, twin):
    await configure(club, gift_cap=5000)
    await club.enrol(ANA)
    results = await at_once(20, club, twin, lambda p: p.wallets.give(GUILD, ANA.id, BAR, "100"))
    assert results == {"done": 10, "nothing_to_give": 10}
    assert (await club.wallet(ANA), await club.wallet(BAR)) == (0, 2000)


async def test_the_cap_on_gifts_holds_under_a_rush_and_lifts_after_24_hours(club, twin):
    await configure(club, gift_cap=300)
    await club.enrol(ANA)
    results = await at_once(20, club, twin, lambda p: p.wallets.give(GUILD, ANA.id, BAR, "100"))
    assert results == {"done": 3, "gift_cap_reached": 17}
    assert await club.wallets.give(GUILD, BAR.id, ANA, "all") == 300
    club.clock.time += DAY
    assert await club.wallets.give(GUILD, ANA.id, CAS, "all") == 300


async def test_the_last_100_chips_go_to_one_table_or_one_gift(club, twin):
    await configure(club, starting_chips=100, gift_cap=1000)
    first, second = await club.open([BAR]), await twin.open([CAS])
    await club.enrol(ANA)
    results = await asyncio.gather(
        outcome(club.tables.apply(first.id, lobby.join, Player(ANA.id, ANA.name))),
        outcome(twin.tables.apply(second.id, lobby.join, Player(ANA.id, ANA.name))),
        outcome(twin.wallets.give(GUILD, ANA.id, BAR, "100")),
        outcome(club.moderator().take(ANA, "100")),
    )
    assert (results.count("done"), await club.wallet(ANA)) == (1, 0)


async def test_nothing_but_winning_takes_a_member_past_the_most_they_may_hold(club, twin):
    await configure(club, gift_cap=1000)
    await club.enrol(ANA)
    await club.moderator().grant(BAR, str(limits.BALANCE - 1000 - 250))
    await club.open([BAR])
    results = await at_once(6, club, twin, lambda p: p.wallets.give(GUILD, ANA.id, BAR, "100"))
    assert (results, await club.wallet(ANA)) == ({"done": 2, "wallet_full": 4}, 800)
    assert await outcome(club.moderator().grant(BAR, "51")) == "amount_out_of_range"
    assert (await club.wallets.claim(GUILD, BAR.id)).chips == 50
    club.clock.time += DAY
    assert await outcome(club.wallets.claim(GUILD, BAR.id)) == "wallet_full"
    assert await outcome(club.moderator().grant(BAR, "1")) == "wallet_full"


async def test_a_refused_gift_opens_no_wallet(club):
    await configure(club, gift_cap=1000)
    await club.enrol(ANA)
    assert await outcome(club.wallets.give(GUILD, ANA.id, BAR, "0")) == "amount_out_of_range"
    assert await club.repo.members.name(GUILD, BAR.id) is None


async def test_settings_changed_at_once_are_all_kept(club, twin):
    await asyncio.gather(configure(club, daily_chips=7), configure(twin, starting_chips=50))
    await club.enrol(ANA)
    assert (await club.wallets.claim(GUILD, ANA.id)).wallet == 57


async def test_a_season_closed_twice_at_once_ends_once(club, twin):
    await club.play([ANA, BAR], "poker-roulette")
    results = await at_once(4, club, twin, lambda process: process.moderator().close_season())
    assert results == {"done": 1, "season_empty": 3}


async def test_a_moderator_cannot_void_another_servers_table(club):
    table = await club.open([ANA])
    stranger = club.moderator(guild=OTHER_GUILD)
    assert await outcome(stranger.void(club.tables, table.channel_id)) == "no_table_here"
    assert await club.wallet(ANA) == 900
