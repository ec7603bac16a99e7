import asyncio
import json
import random
from dataclasses import replace

import pytest

from bot.club import privacy
from bot.club.challenge.attempt import HANDS, OWN_SEAT
from bot.club.challenge.service import Challenges
from bot.club.wallets import DAY
from bot.games.catalog import CHALLENGE_GAME
from bot.games.moves import Move
from bot.games.verify import Verifier
from bot.tables.thinker import InlineThinker
from tests.harness import ANA, BAR, CAS, GUILD, OTHER_GUILD, outcome


@pytest.fixture
async def daily(club, monkeypatch):
    # The same rules at a hundredth of the cost. The cog's test meets the real expert.
    monkeypatch.setitem(CHALLENGE_GAME.computers, "expert", CHALLENGE_GAME.computers["casual"])
    await club.enrol(ANA, BAR, CAS)
    challenges = Challenges(club.repo, club.clock, InlineThinker())
    challenges.new_secret = lambda size: club.rng.randbytes(size).hex()
    return challenges


def own_view(sitting):
    return sitting.attempt.match(sitting.challenge.secret).view(OWN_SEAT)


def some_move(sitting, kind="casual"):
    return CHALLENGE_GAME.decide(kind, own_view(sitting), random.Random(sitting.version))


async def play_out(daily, member, kind="casual", hands=HANDS):
    sitting = await daily.today(GUILD, member.id)
    while len(sitting.attempt.hands) < hands:
        if sitting.attempt.moves is None:
            sitting = await daily.next_hand(sitting, sitting.version)
        else:
            sitting = await daily.move(sitting, sitting.version, some_move(sitting, kind))
    return sitting


async def test_everyone_meets_the_same_deals_with_fresh_stacks_and_no_wallet(club, daily):
    ana, bar = await play_out(daily, ANA), await play_out(daily, BAR)
    cas = await play_out(daily, CAS, "random")
    assert ana.attempt == bar.attempt != cas.attempt
    records = [hand.record for hand in ana.attempt.hands]
    assert [r["events"][:7] for r in records] == [h.record["events"][:7] for h in cas.attempt.hands]
    assert {(*r["stacks"], r["carried"]) for r in records} == {(*[100] * 6, 0)}
    assert sorted(r["dealer"] for r in records) == list(range(6))
    assert await club.balances([ANA, BAR, CAS]) == [1000] * 3
    assert (await daily.today(OTHER_GUILD, ANA.id)).challenge.secret != ana.challenge.secret

    result = await daily.result(ana)
    places = {row.user_id: (row.place, row.value) for row in result.board}
    assert places[ANA.id] == places[BAR.id] and places[CAS.id][1] == cas.attempt.score
    assert (result.par, result.streak) == (ana.attempt.score, 1)  # both played as `casual`


async def test_an_attempt_resumes_and_an_old_double_or_illegal_tap_changes_nothing(daily):
    first = await play_out(daily, ANA, hands=1)
    first = await daily.next_hand(first, first.version)
    assert await daily.today(GUILD, ANA.id) == first and first.attempt.moves is not None
    assert await outcome(daily.move(first, first.version, Move("raise"))) == "not_offered"
    taps = [daily.move(first, first.version, some_move(first)) for _ in range(5)]
    assert {after.version for after in await asyncio.gather(*taps)} == {first.version + 1}
    latest = await daily.today(GUILD, ANA.id)
    assert await daily.move(latest, first.version, some_move(first)) == latest
    assert await outcome(daily.result(latest)) == "challenge_unfinished"


async def test_nothing_hidden_leaves_before_midnight_and_it_verifies_after(club, daily):
    sitting, unfinished = await play_out(daily, ANA), await play_out(daily, BAR, hands=1)
    exported = "".join([line async for line in privacy.personal_facts(club.repo, ANA.id)])
    assert "daily_deals" in exported and sitting.challenge.secret not in exported
    assert "events" not in exported and [line async for line in daily.records(sitting)] == []
    assert await daily.last_ended(GUILD, ANA.id) is None

    club.clock.time = sitting.challenge.ends_at
    verifier = Verifier()
    async for line in daily.records(await daily.last_ended(GUILD, ANA.id)):
        verifier.check(json.loads(line))
    assert verifier.hands == HANDS
    assert await outcome(daily.next_hand(unfinished, unfinished.version)) == "challenge_over"


async def test_a_change_of_zone_does_not_reopen_deals_whose_secret_is_out(club, daily):
    ended = (await daily.today(GUILD, ANA.id)).challenge
    club.clock.time = ended.ends_at + 60
    await club.moderator().configure(lambda s: replace(s, time_zone="America/Lima"))
    dealt = (await daily.today(GUILD, BAR.id)).challenge
    assert dealt.secret != ended.secret and dealt.day > ended.day


async def test_being_forgotten_gives_no_second_attempt(club, daily):
    await play_out(daily, ANA, hands=1)
    await privacy.forget(club.repo, ANA.id, club.clock.now())
    await club.enrol(ANA)
    assert await outcome(daily.today(GUILD, ANA.id)) == "challenge_not_yet"
    club.clock.time += DAY
    assert (await daily.today(GUILD, ANA.id)).version == 1


async def test_a_streak_ends_with_a_missed_day_and_a_week_with_its_sunday(club, daily):
    scores, results = [], []
    for days in (0, 1, 2, 1):  # Friday, Saturday, Monday, Tuesday
        club.clock.time += days * DAY
        results.append(await daily.result(await play_out(daily, ANA)))
        scores.append(results[-1].score)
    assert [result.streak for result in results] == [1, 2, 1, 2]
    assert [r.week for r in results] == [scores[0], sum(scores[:2]), scores[2], sum(scores[2:])]
