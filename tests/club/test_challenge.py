import asyncio
from dataclasses import replace

import pytest

from bot.club import privacy
from bot.club.alone.attempt import HANDS
from bot.club.alone.daily import Challenges
from bot.club.wallets import DAY
from bot.games.moves import Move
from tests.club.alone import play_out, some_move, verified
from tests.harness import ANA, BAR, CAS, GUILD, OTHER_GUILD, outcome


@pytest.fixture
def daily(attempts):
    return Challenges(attempts)


@pytest.fixture
def play_day(attempts, daily):
    async def play(member, kind="casual", hands=HANDS):
        return await play_out(attempts, await daily.today(GUILD, member.id), kind, hands)

    return play


async def test_everyone_meets_the_same_deals_with_fresh_stacks_and_no_wallet(
    club, daily, attempts, play_day
):
    ana, bar = await play_day(ANA), await play_day(BAR)
    cas = await play_day(CAS, "random")
    assert ana.attempt == bar.attempt != cas.attempt
    records = [hand.record for hand in ana.attempt.hands]
    assert [r["events"][:7] for r in records] == [h.record["events"][:7] for h in cas.attempt.hands]
    assert {(*r["stacks"], r["carried"]) for r in records} == {(*[100] * 6, 0)}
    assert all(r["chosen_for"] == 0 for r in records)
    assert sorted(r["dealer"] for r in records) == list(range(6))
    assert await club.balances([ANA, BAR, CAS]) == [1000] * 3
    assert (await daily.today(OTHER_GUILD, ANA.id)).deals.secret != ana.deals.secret

    result = await daily.result(ana)
    places = {row.user_id: (row.place, row.score) for row in result.board}
    assert places[ANA.id] == places[BAR.id] and places[CAS.id][1] == cas.attempt.score
    assert (ana.par, result.streak) == (ana.attempt.score, 1)  # both played as `casual`


async def test_an_attempt_resumes_and_an_old_double_or_illegal_tap_changes_nothing(
    daily, attempts, play_day
):
    first = await play_day(ANA, hands=1)
    first = await attempts.next_hand(first, first.version)
    assert await daily.today(GUILD, ANA.id) == first and first.attempt.moves is not None
    assert await outcome(attempts.move(first, first.version, Move("raise"))) == "not_offered"
    taps = [attempts.move(first, first.version, some_move(first)) for _ in range(5)]
    assert {after.version for after in await asyncio.gather(*taps)} == {first.version + 1}
    latest = await daily.today(GUILD, ANA.id)
    assert await attempts.move(latest, first.version, some_move(first)) == latest
    assert await outcome(daily.result(latest)) == "challenge_unfinished"


async def test_nothing_hidden_leaves_before_midnight_and_it_verifies_after(
    club, daily, attempts, play_day
):
    sitting, unfinished = await play_day(ANA), await play_day(BAR, hands=1)
    exported = "".join([line async for line in privacy.personal_facts(club.repo, ANA.id)])
    assert "daily_deals" in exported and sitting.deals.secret not in exported
    assert "events" not in exported
    assert await outcome(verified(sitting, club.clock.now())) == "deals_still_open"
    assert await daily.last_ended(GUILD, ANA.id) is None

    club.clock.time = sitting.ends_at
    assert await verified(await daily.last_ended(GUILD, ANA.id), club.clock.now()) == HANDS
    assert await outcome(attempts.next_hand(unfinished, unfinished.version)) == "challenge_over"


async def test_a_change_of_zone_does_not_reopen_deals_whose_secret_is_out(
    club, daily, attempts, play_day
):
    ended = await daily.today(GUILD, ANA.id)
    club.clock.time = ended.ends_at + 60
    await club.moderator().configure(lambda s: replace(s, time_zone="America/Lima"))
    dealt = await daily.today(GUILD, BAR.id)
    assert dealt.deals.secret != ended.deals.secret and dealt.day > ended.day


async def test_being_forgotten_gives_no_second_attempt(club, daily, attempts, play_day):
    await play_day(ANA, hands=1)
    await privacy.forget(club.repo, ANA.id, club.clock.now())
    await club.enrol(ANA)
    assert await outcome(daily.today(GUILD, ANA.id)) == "challenge_not_yet"
    club.clock.time += DAY
    assert (await daily.today(GUILD, ANA.id)).version == 1


async def test_a_streak_ends_with_a_missed_day_and_a_week_with_its_sunday(
    club, daily, attempts, play_day
):
    scores, results = [], []
    for days in (0, 1, 2, 1):  # Friday, Saturday, Monday, Tuesday
        club.clock.time += days * DAY
        results.append(await daily.result(stored := await play_day(ANA)))
        scores.append(stored.attempt.score)
    assert [result.streak for result in results] == [1, 2, 1, 2]
    assert [r.week for r in results] == [scores[0], sum(scores[:2]), scores[2], sum(scores[2:])]
