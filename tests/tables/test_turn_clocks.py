"""Nobody is timed out without a whole turn of known service. Turns here last 60 seconds."""

import asyncio

import pytest

from bot.games.moves import Move
from bot.tables import lobby, play
from bot.tables.table import Abandonment, Ending
from bot.tables.turn_clocks import UNREACHABLE_SECONDS, UNSHOWN_SECONDS
from tests.harness import EVERYONE, GUILD, OTHER_GUILD, Club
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


@pytest.mark.parametrize("delay", [1, 2.9])
async def test_a_turn_shown_promptly_is_whole_and_costs_no_write(timed, delay):
    club = timed(shows_turns=False)
    table = await club.start(PAIR)
    await club.wait(delay)
    club.keeper.note_shown(table.id, table.turn)
    assert await club.times_out_in(table, 60)
    assert await club.logged(table) == ["remind", "time_out"]


@pytest.mark.parametrize("late", [10, 45, 100])
async def test_a_turn_shown_late_runs_from_when_it_was_first_shown(timed, late):
    club = timed(shows_turns=False)
    table = await club.start(PAIR)
    club.keeper.note_shown(table.id, table.turn - 1)
    await club.wait(late)
    club.keeper.note_shown(table.id, table.turn)
    await club.wait(30)
    club.keeper.note_shown(table.id, table.turn)
    assert club.tables.live[table.id].deadline == club.clock.now() + 30
    assert await club.times_out_in(table, 30)


async def test_a_turn_never_shown_still_ends(timed):
    club = timed(shows_turns=False)
    assert await club.times_out_in(await club.start(PAIR), UNSHOWN_SECONDS + 60)


async def test_an_unreachable_table_stands_still_until_it_is_reached(timed):
    club = timed()
    table = await club.start(PAIR)
    await club.wait(10)
    club.keeper.note_unreachable(table.id)
    await club.wait(UNREACHABLE_SECONDS - 1)
    assert await club.logged(table) == []
    club.keeper.note_reached(table.id)
    assert await club.times_out_in(table, 60)


async def test_a_moment_out_of_reach_changes_nothing(timed):
    club = timed()
    table = await club.start(PAIR)
    club.keeper.note_unreachable(table.id)
    await club.wait(2)
    club.keeper.note_reached(table.id)
    assert await club.times_out_in(table, 58)


async def test_after_fifteen_minutes_out_of_reach_the_hand_is_played_out_and_counts(timed):
    club = timed()
    table = await club.start(PAIR)
    user = table.players[table.to_act].user_id
    table = await club.tables.apply(table.id, play.move, user, table.turn, Move("no_swap"))
    club.keeper.note_unreachable(table.id)
    await club.wait(UNREACHABLE_SECONDS - 1)
    club.keeper.note_unreachable(table.id)
    await club.wait(2)
    ended = await club.tables.get(table.id)
    assert (ended.ending, ended.abandoned_for) == (Ending.ABANDONED, Abandonment.NOBODY_REACHED)
    assert ended.match.settled and ended.match.number == 1
    assert await club.balances(PAIR) == [900 + ended.match.final_chips(seat) for seat in (0, 1)]


async def test_the_bots_own_outage_is_no_part_of_the_fifteen_minutes(timed):
    club = timed()
    table = await club.open(PAIR)
    club.keeper.note_unreachable(table.id)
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
    club.keeper.note_unreachable(table.id)
    await club.keeper.channel_lost(table.id)
    await club.wait(0)
    ended = await club.tables.get(table.id)
    assert not ended.is_active and ended.abandoned_for is Abandonment.CHANNEL_GONE


@pytest.mark.parametrize("thaw", [40, 75])
async def test_a_freeze_gives_the_turn_afresh_whether_or_not_its_alarm_was_due(timed, thaw):
    club = timed()
    pulse = asyncio.create_task(club.keeper.watch_for_freezes())
    table = await club.start(PAIR)
    await club.wait(22)
    await club.freeze(thaw - 22)
    assert await club.times_out_in(table, 60)
    pulse.cancel()


async def test_an_alarm_that_rings_late_needs_no_pulse_to_know(timed):
    club = timed()
    table = await club.start(PAIR)
    await club.wait(22)
    await club.freeze(53)
    assert await club.times_out_in(table, 60)


@pytest.mark.parametrize("step", [-3600, -10, 10, 3600])
@pytest.mark.parametrize("second", [5, 30])
async def test_a_turn_keeps_its_length_when_the_clock_is_set(timed, step, second):
    club = timed()
    table = await club.start(PAIR)
    await club.wait(second)
    club.clock.offset += step
    assert await club.times_out_in(table, 60 - second)
    assert "restart_clock" not in await club.logged(table)


async def test_a_clock_set_back_while_the_bot_was_down_stalls_nothing(timed, repo):
    earlier = Club(repo)
    earlier.clock.time += 3600
    table = await earlier.start(PAIR)
    club = timed()
    await club.tables.get(table.id)
    assert await club.times_out_in(table, 60)


async def test_no_timeout_until_the_gateway_has_been_heard_after_the_deadline(timed):
    audible = asyncio.Event()

    async def hear_from(shard):
        club.stalled += 1
        await audible.wait()
        club.stalled -= 1

    club = timed(hear_from=hear_from)
    table = await club.start(PAIR)
    audible.set()
    await club.wait(59)
    audible.clear()
    await club.wait(100)
    assert await club.logged(table) == ["remind"]
    audible.set()
    assert await club.times_out_in(table, 60)


async def test_a_refusal_gives_time_back_only_where_that_member_was_playing(timed):
    club = timed()
    theirs = await club.start(PAIR)
    neighbours = await club.start(EVERYONE[2:4])
    elsewhere = await club.start(PAIR, guild=OTHER_GUILD)
    await club.wait(50)
    club.tables.outages.note_storage_failure_for(PAIR[0].id, GUILD)
    await club.wait(11)
    assert await club.logged(theirs) == ["remind", "restart_clock"]
    assert await club.logged(neighbours) == await club.logged(elsewhere) == ["remind", "time_out"]


async def test_a_sweep_picks_up_what_was_stored_unheard(timed, repo):
    club, unheard = timed(), Club(repo, seed=2)
    begun, closed = await club.open(PAIR), await club.open(PAIR)
    opened = await unheard.open(PAIR)
    begun = await unheard.tables.apply(begun.id, lobby.start, begun.host_id)
    await unheard.tables.void(closed.id)
    await club.tables.sweep()
    assert club.tables.live == {begun.id: begun, opened.id: opened}
    assert await club.times_out_in(begun, 60)
