"""Whole nights below the cogs. The `club` fixture audits the books after each."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import pytest

from bot import limits
from bot.club import privacy
from bot.club.nights import entering
from bot.club.nights.keeper import PATIENCE_SECONDS, ROLE_PATIENCE_SECONDS, THREAD_RETRY_SECONDS
from bot.club.nights.night import NightEnding, RoleOutcome, Weekly
from bot.club.nights.opening import EMPTY_WEEKS_ALLOWED, REMINDER_SECONDS, SIGN_UP_SECONDS
from bot.club.nights.ranking import ranking
from bot.club.nights.schedule import LATE_START_SECONDS, LONGEST_BREAK_SECONDS
from bot.club.nights.service import open_nights
from bot.club.nights.venue import VenueBusy
from bot.club.statistics import statistics
from bot.tables import play
from bot.tables.audit import audit
from bot.tables.schedule import Chore, next_due
from storage.errors import OutcomeUnknown
from storage.stores.rankings import Measure, Ranking
from tests.club.nights.hall import CHANNEL, Hall, crowd
from tests.club.nights.recount import recounted_and_stored
from tests.harness import ANA, BAR, CAS, GUILD, MOD, in_hand, outcome, tables_holding
from tests.storage.rows import sql

WEEK = 7 * 24 * 3600


@pytest.fixture
def hall(club):
    return Hall(club)


def seated(night):
    return [[e.player.user_id for e in night.seated_at(table)] for table in night.tables]


async def test_a_night_is_played_paid_and_recounted_and_is_nobodys_winnings(club, hall):
    members = crowd(7)
    night = await hall.start(members[:6], rounds=2, entry=15)
    assert [len(table) for table in seated(night)] == [3, 3]
    assert await club.repo.ledger.funds(GUILD, members[0].id) == replace(
        await club.repo.ledger.funds(GUILD, MOD.id), wallet=985, at_tables=15
    )
    night = await hall.play_round(await hall.sign_up(night, members[6]))
    order = [row.entrant.player.user_id for row in ranking(night)]
    night = await hall.next_round(night)
    assert seated(night) == [order[:4], order[4:]] and len(hall.venue.threads) == 2
    assert await outcome(hall.sign_up(night, ANA)) == "night_last_round"

    night = await hall.play_round(night)
    recounted, stored = await recounted_and_stored(club.repo.database.fetch, night.id)
    assert recounted == stored and hall.venue.announced == {night.id: 1}
    assert await club.balances(members) == [985 + stored[m.id][2] for m in members]
    [champion] = [m for m in members if stored[m.id][0] == 1]
    won = await club.repo.rankings.board(Ranking(GUILD, Measure.NIGHTS), champion.id)
    assert (won.own.place, won.own.value, won.page.rows[1].value) == (1, 1, 0)
    for practice in (False, True):
        assert (await club.repo.rankings.board(Ranking(GUILD, practice=practice), 0)).size == 0
        assert not (await statistics(club.repo, GUILD, champion.id, practice)).figures


async def test_a_fee_is_paid_once_by_those_who_can_and_comes_back(club, hall):
    night = await hall.open([ANA], entry=600)
    await club.open([BAR], buy_in=500)
    tries = await asyncio.gather(*(outcome(hall.sign_up(night, m)) for m in (BAR, CAS, CAS)))
    assert sorted(tries) == ["already_signed_up", "cannot_afford_entry", "done"]
    await hall.nights.apply(night, entering.withdraw, ANA.id)
    assert await club.balances([ANA, BAR, CAS]) == [1000, 500, 400]
    assert await outcome(hall.nights.apply(night, entering.cancel, CAS.id)) == "night_host_only"
    await hall.nights.apply(night, entering.cancel, MOD.id)
    assert await club.wallet(CAS) == 1000 and await open_nights(club.repo, GUILD) == []


async def test_there_is_a_most_of_entrants(hall, monkeypatch):
    monkeypatch.setattr(limits, "NIGHT_ENTRANTS", 2)
    assert await outcome(hall.open([ANA, BAR, CAS])) == "night_full"


async def test_cancelling_in_mid_round_closes_the_tables_but_is_not_for_a_losing_host(club, hall):
    night = await hall.start([ANA, BAR], host=ANA, entry=50)
    night = await hall.next_round(await hall.play_round(night))
    cancel = hall.nights.apply(night, entering.cancel, ANA.id)
    assert await outcome(cancel) == "night_has_stake"
    await hall.keep(await hall.nights.apply(night, entering.cancel, MOD.id, moderates=True))
    assert not club.tables.live and await club.balances([ANA, BAR]) == [1000, 1000]


async def test_a_no_show_costs_one_turn_and_has_no_seat_until_they_ask(club, hall):
    night = await hall.start([ANA, BAR, CAS], game="julepe")
    table, waits = await club.tables.get(night.tables[0].id), 0
    absent = table.seat_of(CAS.id)
    while table.is_active:
        table = await club.play_on(table.id, lambda t: t.to_act == absent)
        waits += table.is_active and next_due(table, club.tables.pace).chore is Chore.REMIND
        table = await club.leave_to_the_clock(table, lambda t, turn=table.turn: t.turn != turn)
    night = await hall.next_round(await hall.keep(night))
    assert waits == 1 and sorted(*seated(night)) == [ANA.id, BAR.id]
    night = await hall.next_round(await hall.play_round(await hall.sign_up(night, CAS)))
    assert sorted(*seated(night)) == [ANA.id, BAR.id, CAS.id]


async def test_silence_ranks_last_even_with_the_most_points(hall):
    night = await hall.start([ANA, BAR, CAS], rounds=1, entry=10)
    [table] = night.tables
    scored = night.with_table(
        table.id, places=(1, 2, 3), nets=(9, 0, -9), silent=table.entrants[:1]
    )
    rows = ranking(replace(scored, ending=NightEnding.FINISHED))
    assert [(row.points, row.prize) for row in rows] == [(50, 30), (0, 0), (100, 0)]


async def test_with_one_left_it_ends_on_the_points_so_far_and_refunds_the_unseated(club, hall):
    night = await hall.start([ANA, BAR], entry=10)
    assert await outcome(club.tables.apply(night.tables[0].id, play.end_with_round, ANA.id)) == (
        "night_table_plays_out"
    )
    night = await hall.play_round(night)
    for member in (ANA, BAR):
        await hall.nights.apply(night, entering.withdraw, member.id)
    night = await hall.next_round(await hall.sign_up(night, CAS))
    assert night.is_on_break
    night = await hall.keep(night, after=LONGEST_BREAK_SECONDS)
    *players, latecomer = await club.balances([ANA, BAR, CAS])
    assert night.ending is NightEnding.FINISHED and (sum(players), latecomer) == (2000, 1000)


async def test_lost_voided_and_unreadable_tables_count_as_they_stood(club, hall):
    night = await hall.start(crowd(11), rounds=2, entry=10)
    lost, voided, damaged = night.tables
    await club.play_on(lost.id, in_hand(2))
    hall.venue.gone.add(lost.channel_id)
    await club.play_on((await club.tables.apply(lost.id, play.abandon)).id)
    stood = (await club.play_on(voided.id, in_hand(2))).match
    await club.tables.void(voided.id)
    await sql(club.repo, "UPDATE tables SET snapshot = '{}' WHERE id = $1", damaged.id)
    del club.tables.live[damaged.id]
    await club.open([ANA], channel=voided.channel_id)

    night = await hall.keep(night)
    assert [table.cut_short for table in night.tables] == [True] * 3
    assert [table.places for table in night.tables[1:]] == [stood.places(), (1, 1, 1)]
    night = await hall.play_out(night)
    threads = hall.venue.threads
    assert [table.channel_id for table in night.tables] == [*threads[3:], threads[2]]
    recounted, stored = await recounted_and_stored(club.repo.database.fetch, night.id)
    assert recounted == stored


async def test_without_threads_the_tables_take_turns_until_they_are_allowed(club, hall):
    hall.venue.makes_threads = False
    night = await hall.start(crowd(11), rounds=1)
    assert night.threads_refused and list(hall.venue.calls.values()) == [CHANNEL]
    night = await hall.play_round(night)
    hall.venue.makes_threads = True
    night = await hall.keep(night, after=THREAD_RETRY_SECONDS)
    assert list(hall.venue.calls.values()) == [CHANNEL, CHANNEL, *hall.venue.threads]
    assert not night.threads_refused and not (await hall.play_round(night)).is_active


@pytest.mark.parametrize("rounds_played", [0, 1])
async def test_with_nowhere_to_play_it_ends_and_holds_no_chip(club, hall, rounds_played):
    night = await hall.open([ANA, BAR], entry=10)
    if rounds_played:
        night = await hall.play_round(await hall.keep(night, after=SIGN_UP_SECONDS))
    hall.venue.makes_threads, hall.venue.gone = False, set(hall.venue.threads)
    await club.open([CAS], channel=CHANNEL)
    night = await hall.keep(await hall.keep(night, after=SIGN_UP_SECONDS), after=PATIENCE_SECONDS)
    assert night.ending is (NightEnding.FINISHED if rounds_played else NightEnding.NO_ROOM)
    assert len(night.rounds) == rounds_played and sum(await club.balances([ANA, BAR])) == 2000


async def test_a_scheduled_night_reminds_once_and_needs_no_host(club, hall):
    night = await hall.open([ANA, BAR], at=club.clock.now() + 3600)
    await hall.keep(night, after=3600 - REMINDER_SECONDS - 1)
    assert not hall.venue.reminders
    assert not (await hall.keep(await hall.keep(night, after=1), after=5)).has_started
    assert (await hall.keep(night, after=REMINDER_SECONDS)).tables[0].opened
    assert hall.venue.reminders == {night.id: 1}


async def test_a_night_that_the_bot_slept_through_is_refunded_and_comes_back(club, hall):
    first = club.clock.now() + 3600  # a Friday, at 09:00 UTC
    night = await hall.open([ANA, BAR], at=first, entry=10, weekly=Weekly(4, 9, 0, "UTC"))
    assert (await hall.keep(night, after=WEEK + 7200)).ending is NightEnding.MISSED
    [coming] = await open_nights(club.repo, GUILD)
    assert coming.starts_at == first + 2 * WEEK and await club.wallet(ANA) == 1000
    await hall.nights.apply(coming, entering.cancel, MOD.id)
    [coming] = await open_nights(club.repo, GUILD)
    assert coming.starts_at == first + 3 * WEEK
    await hall.nights.apply(coming, entering.cancel, MOD.id, series=True)
    assert await open_nights(club.repo, GUILD) == []


async def test_a_weekly_night_that_nobody_enters_stops(club, hall):
    await hall.open(at=club.clock.now() + 3600, weekly=Weekly(4, 9, 0, "UTC"))
    for _ in range(EMPTY_WEEKS_ALLOWED):
        [night] = await open_nights(club.repo, GUILD)
        club.clock.time = night.starts_at + LATE_START_SECONDS
        assert (await hall.keep(night)).ending is NightEnding.TOO_FEW
    assert await open_nights(club.repo, GUILD) == []


@pytest.mark.parametrize("committed", [False, True])
async def test_it_goes_on_from_a_crash_at_every_write(club, hall, monkeypatch, committed):
    """Each write is cut off once, before or after its commit, and a new keeper takes over."""
    members = crowd(6)
    night = await hall.open(members, rounds=2, entry=10)
    write, crashes = club.repo.database.write, []

    async def crashing(work):
        crashes.append(committed or not crashes or not crashes[-1])
        if committed or not crashes[-1]:
            result = await write(work)
        if crashes[-1]:
            raise OutcomeUnknown("killed")
        return result

    club.clock.time += SIGN_UP_SECONDS
    while not night.wrapped_up:
        hall = Hall(club, hall.venue)
        with monkeypatch.context() as patch, suppress(OutcomeUnknown):
            patch.setattr(club.repo.database, "write", crashing)
            await hall.keeper.tick(night.id)
        night = await hall.nights.get(night.id)
        club.clock.time += 10
        for table in night.tables if all(t.opened for t in night.tables) else ():
            await club.play_on(table.id)
    recounted, stored = await recounted_and_stored(club.repo.database.fetch, night.id)
    assert recounted == stored and sum(await club.balances(members)) == 6000
    assert sum(crashes) > 15 and len(await sql(club.repo, "SELECT id FROM tables")) == 4


async def test_an_unreadable_night_is_refunded_from_the_ledger(club, hall):
    night = await hall.open([ANA, BAR], entry=10)
    await sql(club.repo, "UPDATE nights SET snapshot = 'x'")
    assert await hall.keeper.tick(night.id) is None
    assert await club.balances([ANA, BAR]) == [1000, 1000]


async def test_the_audit_notices_a_fee_or_a_prize_astray(club, hall):
    night = await hall.start([ANA, BAR], rounds=1, entry=10)
    for column in ("fee", "prize"):
        change = f"UPDATE night_entrants SET {column} = {column} + $1 WHERE number = 1"
        await sql(club.repo, change, 1)
        [problem] = (await audit(club.repo)).problems
        assert problem.startswith(f"night {night.id}")
        await sql(club.repo, change, -1)
        await hall.play_round(night)


async def test_an_entrant_is_exported_and_once_it_is_over_forgotten(club, hall):
    night = await hall.play_round(await hall.start([ANA, BAR], host=ANA, rounds=2, entry=10))
    assert await outcome(privacy.forget(club.repo, ANA.id, 0)) == "forget_in_night"
    night = await hall.play_out(night)
    await club.repo.nights.note_role(GUILD, ANA.id, 5, held=True)
    exported = "".join([line async for line in privacy.personal_facts(club.repo, ANA.id)])
    assert all(f'"kind": "{kind}"' in exported for kind in ("night", "at_night", "champion_role"))
    assert BAR.name not in exported and night.secret not in exported

    await privacy.forget(club.repo, ANA.id, 0)
    assert await tables_holding(club.repo, ANA.id, ANA.name) == set()
    scores = [
        [(row.place, row.points, row.prize) for row in ranking(each)]
        for each in (night, await hall.nights.get(night.id))
    ]
    assert scores[0] == scores[1]


@pytest.mark.parametrize("recovers", [True, False])
async def test_the_role_is_tried_for_a_minute_however_late_the_first_try_is(club, hall, recovers):
    night, is_busy = await hall.start(crowd(2), rounds=1), True

    async def give_role(night):
        if is_busy:
            raise VenueBusy
        return RoleOutcome.GIVEN

    hall.venue.give_role = give_role
    await club.play_on(night.tables[0].id)
    await hall.keeper.tick(night.id)  # it finishes, and then the bot is off for an hour
    for seconds in (3600, ROLE_PATIENCE_SECONDS - 1):
        with pytest.raises(VenueBusy):
            await hall.keep(night, after=seconds)
    is_busy = not recovers
    night = await hall.keep(night, after=1)
    assert night.role is (RoleOutcome.GIVEN if recovers else RoleOutcome.UNANSWERED)
    assert hall.venue.announced[night.id] == 1
