"""Nobody is timed out without a whole turn of known service. Turns here last 60 seconds."""

import pytest

from bot.games.moves import Move
from bot.tables import play
from bot.tables.table import Abandonment, Ending
from bot.tables.turn_clocks import UNREACHABLE_SECONDS, UNSHOWN_SECONDS
from tests.harness import EVERYONE
from tests.tables.timed import TimedClub

PAIR = EVERYONE[:2]


@pytest.fixture
async def timed(repo):
    clubs = []

    def make(**options):
        clubs.append(TimedClub(repo, **options))
        return clubs[-1]

    yield make
    for club in clubs:
        await club.keeper.close()


async def test_a_turn_shown_promptly_costs_no_write(timed):
    club = timed(waits_for_showing=True)
    table = await club.start(PAIR)
    await club.wait(1)
    club.keeper.turn_shown(table.id, table.turn)
    assert await club.times_out_in(table, 59)
    assert await club.logged(table) == ["remind", "time_out"]


@pytest.mark.parametrize("late", [10, 45, 100])
async def test_a_turn_shown_late_runs_from_when_it_was_first_shown(timed, late):
    club = timed(waits_for_showing=True)
    table = await club.start(PAIR)
    club.keeper.turn_shown(table.id, table.turn - 1)
    await club.wait(late)
    club.keeper.turn_shown(table.id, table.turn)
    await club.wait(30)
    club.keeper.turn_shown(table.id, table.turn)
    assert club.tables.live[table.id].deadline == club.clock.now() + 30
    assert await club.times_out_in(table, 30)


async def test_a_turn_never_shown_still_ends(timed):
    club = timed(waits_for_showing=True)
    assert await club.times_out_in(await club.start(PAIR), UNSHOWN_SECONDS + 60)


async def test_an_unreachable_table_stands_still_until_it_is_reached(timed):
    club = timed()
    table = await club.start(PAIR)
    await club.wait(10)
    club.keeper.unreachable(table.id)
    await club.wait(UNREACHABLE_SECONDS - 1)
    assert await club.logged(table) == []
    club.keeper.reached(table.id)
    assert await club.times_out_in(table, 60)


async def test_a_moment_out_of_reach_changes_nothing(timed):
    club = timed()
    table = await club.start(PAIR)
    club.keeper.unreachable(table.id)
    await club.wait(2)
    club.keeper.reached(table.id)
    assert await club.times_out_in(table, 58)


async def test_after_fifteen_minutes_out_of_reach_the_hand_is_played_out_and_counts(timed):
    club = timed()
    table = await club.start(PAIR)
    user = table.players[table.to_act].user_id
    table = await club.tables.apply(table.id, play.move, user, table.turn, Move("no_swap"))
    club.keeper.unreachable(table.id)
    await club.wait(UNREACHABLE_SECONDS - 1)
    club.keeper.unreachable(table.id)
    await club.wait(2)
    ended = await club.tables.get(table.id)
    assert (ended.ending, ended.abandoned_for) == (Ending.ABANDONED, Abandonment.NOBODY_REACHED)
    assert ended.match.settled and ended.match.number == 1
    assert await club.balances(PAIR) == [900 + ended.match.final_chips(seat) for seat in (0, 1)]


async def test_the_bots_own_outage_is_no_part_of_the_fifteen_minutes(timed):
    club = timed()
    table = await club.open(PAIR)
    club.keeper.unreachable(table.id)
    club.keeper.shard_lost(0)
    await club.wait(2 * UNREACHABLE_SECONDS)
    club.keeper.shard_back(0)
    await club.wait(UNREACHABLE_SECONDS - 1)
    assert table.id in club.tables.live
    await club.wait(2)
    assert (await club.tables.get(table.id)).abandoned_for is Abandonment.NOBODY_REACHED
    assert await club.balances(PAIR) == [1000, 1000]


async def test_a_lost_channel_is_remembered_as_the_reason(timed):
    club = timed()
    table = await club.start(PAIR)
    club.keeper.unreachable(table.id)
    await club.keeper.channel_lost(table.id)
    await club.wait(0)
    ended = await club.tables.get(table.id)
    assert not ended.is_open and ended.abandoned_for is Abandonment.CHANNEL_GONE
