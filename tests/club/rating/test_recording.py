"""Ratings through real tables and duels."""

import asyncio
import json
import random

import pytest

from bot.club import privacy
from bot.club.alone.attempt import HANDS
from bot.club.alone.duels import DUEL_DAYS, CardChannel, Duels
from bot.club.nights.service import NightService
from bot.club.rating import backlog, recording
from bot.club.rating.model import DAYS_A_PLACE_LASTS, MOST_FROM_A_NEWCOMER, START
from bot.club.rating.results import why_unrated
from bot.club.wallets import DAY
from bot.tables import play, snapshot
from bot.tables.schedule import Chore, do_chore, next_due
from storage.records import Shards
from storage.schema import MIGRATIONS
from storage.stores.rankings import Measure, Ranking
from tests.club.alone import play_out
from tests.club.nights.hall import Hall, crowd
from tests.club.rating.games import earn_places, rate
from tests.club.rating.ladder import Ladder
from tests.harness import ANA, BAR, CAS, DAM, EULA, EVERYONE, GUILD, MOD, in_hand
from tests.storage.rows import sql

POKER = {"game": "poker-roulette", "rounds": None}
FOUR = [member.id for member in EVERYONE[:4]]


async def points(club, *members):
    found = [await club.repo.ratings.of(GUILD, member.id) for member in members]
    return [each and each.points for each in found]


async def outcomes(club, game, member):
    meetings = await club.repo.ratings.in_game(game.id)
    return {m.opponent: m.outcome for m in meetings if m.user_id == member.id}


async def board(club):
    await club.repo.ratings.lapse(GUILD, club.clock.now())
    found = await club.repo.rankings.board(Ranking(GUILD, Measure.RATING), 0)
    return [(row.place, row.user_id) for row in found.page.rows]


async def wipe_ratings(club):
    for emptied in ("meetings", "ratings"):
        await sql(club.repo, f"DELETE FROM {emptied}")


async def carefully(club, table, until=lambda table: False, absent=None):
    """Nobody goes broke, since everybody only checks. The `absent` member's time runs out."""
    while table.is_active and not until(table):
        chore, seat = next_due(table, club.tables.pace).chore, table.to_act
        move = seat is not None and table.game.rules.safe_move(table.match.view(seat))
        if chore.waits_for_people and (user_id := table.players[seat].user_id) != absent:
            table = await club.tables.apply(table.id, play.move, user_id, table.turn, move)
        else:
            thought = move if chore is Chore.THINK else None
            table = await club.tables.apply(table.id, do_chore, table.version, chore, thought)
    return table


@pytest.mark.parametrize("computers", [0, 2])
async def test_a_game_moves_ratings_by_the_places_among_members(club, computers):
    table = await carefully(club, await club.start([ANA, BAR, CAS], computers=computers, **POKER))
    ladder, seats = Ladder(), [table.seat_of(member.id) for member in (ANA, BAR, CAS)]
    ladder.record(seats, [table.match.places()[seat] for seat in seats])
    expected = [ladder.ratings[seat].points for seat in seats]
    assert await points(club, ANA, BAR, CAS) == expected != [START] * 3
    stored = snapshot.load(await club.repo.tables.load(table.id))
    assert stored == table and [table.players[seat].rating.points for seat in seats] == expected
    assert (await club.repo.audit()).ok


async def test_a_card_nights_game_is_rated(club):
    hall = Hall(club)
    night = await hall.start(members := crowd(6), game="julepe", rounds=1)
    await hall.play_round(night)
    ratings = [await club.repo.ratings.of(GUILD, member.id) for member in members]
    assert [(rating.games, rating.opponents) for rating in ratings] == [(1, 5)] * 6


@pytest.mark.parametrize("how", ["leaves", "times out", "is removed", "removes themselves"])
async def test_whoever_does_not_stay_is_last_even_with_most_chips(club, how):
    await club.enrol(MOD)
    table = await club.start([ANA, BAR, CAS], **POKER | {"rounds": 3})
    table = await carefully(club, table, in_hand(2))
    leader = EVERYONE[table.match.stacks.index(max(table.match.stacks))]
    if how == "leaves":
        await club.tables.apply(table.id, play.leave, leader.id)
    elif how != "times out":
        moderator = club.moderator(who=MOD if how == "is removed" else leader)
        await moderator.remove(club.tables, NightService(club.repo, club.clock), leader)
    table = await carefully(club, await club.tables.get(table.id), absent=leader.id)
    assert list((await outcomes(club, table, leader)).values()) == [-1, -1]
    assert table.member(leader.id).rating.has_left


async def test_a_leaver_is_behind_someone_who_went_broke(club):
    def one_is_out(table):
        return table.match.settled and len(table.match.with_chips) == 3

    for _ in range(30):
        table = await club.play(EVERYONE[:4], "poker-roulette", one_is_out, rounds=9, buy_in=20)
        if table.is_active:
            break
    leaver, broke = EVERYONE[table.match.with_chips[0]], EVERYONE[table.match.stacks.index(0)]
    for member in (broke, leaver):
        await club.tables.apply(table.id, play.leave, member.id)
    assert (await outcomes(club, await club.play_on(table.id), leaver))[broke.id] == -1


@pytest.mark.parametrize("why", ["short", "luck", "agreed", "unfinished", "removal", "voided"])
async def test_games_that_are_not_rated(club, why):
    terms = {"short": {"rounds": 1}, "luck": {"switches": {"betting": False}}}.get(why, {})
    table = await club.start([ANA, BAR, CAS], **POKER | terms)
    if why == "agreed":
        for member in (ANA, BAR):
            await club.tables.apply(table.id, play.end_with_round, member.id)
    elif why == "unfinished":
        await club.tables.apply(table.id, play.abandon)
    elif why == "removal":
        await club.moderator(who=ANA).remove(club.tables, NightService(club.repo, club.clock), BAR)
    elif why == "voided":
        await club.tables.void(table.id)
    table = await carefully(club, await club.tables.get(table.id))
    assert why_unrated(table) == why.replace("voided", "unfinished")
    assert await points(club, ANA, BAR, CAS) == [None] * 3


@pytest.mark.parametrize(
    ("anas", "bars", "outcome"), [(HANDS, HANDS, 0), (2, HANDS, -1), (1, 1, None)]
)
async def test_a_duel_is_rated_once_and_letting_it_lapse_loses(club, attempts, anas, bars, outcome):
    duels = Duels(attempts)
    duel = await duels.open(CardChannel(GUILD, 5, "en"), "poker-roulette", ANA, BAR)
    for member, hands in ((ANA, anas), (BAR, bars)):
        await play_out(attempts, await duels.play(duel, member.id), hands=hands)
    club.clock.time += DUEL_DAYS * DAY
    await asyncio.gather(duels.get(duel.id), duels.get(duel.id))
    meetings = await club.repo.ratings.in_game(duel.id)
    assert [m.outcome for m in meetings] == ([] if outcome is None else [outcome, -outcome])


async def test_a_game_does_not_end_unless_it_is_rated(club, monkeypatch):
    table, write = await club.start([ANA, BAR], **POKER), recording.write_rating

    async def dies_after_one(tx, *args):
        await write(tx, *args)
        raise ZeroDivisionError

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(recording, "write_rating", dies_after_one)
        await carefully(club, table)
    table = await club.tables.get(table.id)
    assert table.is_active and await points(club, ANA, BAR) == [None, None]
    await carefully(club, table)
    assert len(await club.repo.ratings.in_game(table.id)) == 2


async def test_old_games_and_those_that_end_meanwhile_are_rated_in_order(club, monkeypatch):
    async def game():
        club.clock.time += DAY
        return await carefully(club, await club.start(club.rng.sample(EVERYONE[:3], 2), **POKER))

    played = [await game() for _ in range(4)]
    await club.play([ANA, BAR])  # too short
    await wipe_ratings(club)
    upgrade = (MIGRATIONS / "004_rating.sql").read_text().split(";\n")
    await sql(club.repo, next(part for part in upgrade if part.startswith("INSERT")))
    played.append(await game())
    assert await points(club, ANA, BAR, CAS) == [None] * 3

    monkeypatch.setattr(backlog, "GAMES_AT_ONCE", 2)
    jobs = [backlog.rate_old_games(club.repo, Shards()) for _ in range(2)]
    played.append((await asyncio.gather(game(), *jobs))[0])

    ladder = Ladder()
    for table in played:
        ladder.record([player.user_id for player in table.players], table.match.places())
    assert await points(club, ANA, BAR, CAS) == [ladder.ratings[each].points for each in FOUR[:3]]
    assert await club.repo.ratings.unrated(GUILD) == 0 and (await club.repo.audit()).ok


async def test_what_is_stored_agrees_with_the_ladder_that_the_farming_tests_use(club):
    ladder, rng = Ladder(), random.Random(1)
    for _ in range(60):
        ladder.record(members := rng.sample(FOUR, rng.randint(2, 4)), range(len(members)))
        await rate(club.repo, GUILD, members, ladder.day * DAY)
        ladder.day += 1
    assert await points(club, *EVERYONE[:4]) == [ladder.ratings[each].points for each in FOUR]


async def test_a_place_lapses_and_comes_back_with_a_game(club):
    await earn_places(club.repo, GUILD, FOUR, club.clock.now())
    club.clock.time += DAYS_A_PLACE_LASTS * DAY - 1
    await rate(club.repo, GUILD, [EULA.id, *FOUR[1:]], club.clock.now())
    assert await board(club) == [*enumerate(FOUR, 1), (0, EULA.id)]
    club.clock.time += 1
    assert await board(club) == [*enumerate(FOUR[1:], 1), (0, ANA.id), (0, EULA.id)]
    await rate(club.repo, GUILD, FOUR[:2], club.clock.now())
    assert (await board(club))[0] == (1, ANA.id) and (await club.repo.audit()).ok


async def test_a_podium_takes_a_place_and_five_games_in_the_season(club):
    async def podium():
        club.clock.time += 1
        season = await club.moderator().close_season()
        club.clock.time += 1
        return [row.user_id for row in season.podium]

    await earn_places(club.repo, GUILD, FOUR, club.clock.now())
    assert await podium() == FOUR[:3]
    await rate(club.repo, GUILD, [EULA.id, *FOUR], club.clock.now(), games=4)
    await rate(club.repo, GUILD, [EULA.id, BAR.id, DAM.id], club.clock.now())
    assert await podium() == [BAR.id, DAM.id]


async def test_forgetting_or_striking_changes_nobody_elses_figure(club):
    await club.enrol(*EVERYONE[:4])
    await earn_places(club.repo, GUILD, FOUR, club.clock.now())
    before = await points(club, BAR, CAS, DAM)
    facts = [json.loads(line) async for line in privacy.personal_facts(club.repo, ANA.id)]
    [rating] = [fact for fact in facts if fact["kind"] == "rating"]
    changes = [fact["points"] for fact in facts if fact["kind"] == "rating_change"]
    assert rating["points"] == START + sum(changes) > START

    await privacy.forget(club.repo, ANA.id, club.clock.now())
    await club.moderator().strike(BAR, struck=True)
    assert await board(club) == [(1, CAS.id), (2, DAM.id)]
    assert await points(club, ANA, BAR, CAS, DAM) == [None, *before]
    assert (await club.repo.audit()).ok


async def test_a_second_account_gives_no_more_by_being_forgotten(club):
    for _ in range(3):
        await club.enrol(ANA, BAR)
        await rate(club.repo, GUILD, [ANA.id, BAR.id], club.clock.now(), games=5)
        await privacy.forget(club.repo, BAR.id, club.clock.now())
    assert await points(club, ANA) == [START + MOST_FROM_A_NEWCOMER]


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("UPDATE ratings SET points = points + 1, standing = standing + 1", "their changes give"),
        ("DELETE FROM meetings WHERE number = 2", "their changes give"),
        ("DELETE FROM ratings", "their changes give"),
        ("UPDATE meetings SET rating = 7 WHERE number = 1", "shows a rating of 7"),
        ("UPDATE ratings SET standing = 2000", "the board has another"),
    ],
)
async def test_the_audit_checks_ratings_against_their_changes(club, damage, found):
    await rate(club.repo, GUILD, FOUR, club.clock.now(), games=2)
    await sql(club.repo, damage)
    problems = (await club.repo.audit()).problems
    assert len(problems) == 4 and all(found in problem for problem in problems)
    await wipe_ratings(club)  # or the fixture's own audit would fail
