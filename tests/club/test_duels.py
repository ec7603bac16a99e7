import asyncio
import json

import pytest

from bot.club import privacy
from bot.club.alone import duel_steps
from bot.club.alone.attempt import HANDS, OWN_SEAT
from bot.club.alone.comparison import compare
from bot.club.alone.duels import DUEL_DAYS, CardChannel, Duels
from bot.club.alone.past import hands_played_alone
from bot.club.alone.practice import practise
from bot.club.wallets import DAY, Member
from bot.games.catalog import GAMES
from tests.club.alone import play_out, step, verified
from tests.harness import ANA, BAR, CAS, DAM, GUILD, outcome, tables_holding

HERE = CardChannel(GUILD, 5, "en")


@pytest.fixture
def duels(attempts):
    return Duels(attempts)


@pytest.fixture
def play(attempts, duels):
    async def play(duel, member, kind="casual", hands=HANDS):
        return await play_out(attempts, await duels.play(duel, member.id), kind, hands)

    return play


async def exported(club, member):
    return [json.loads(line) async for line in privacy.personal_facts(club.repo, member.id)]


@pytest.mark.parametrize("game", list(GAMES))
async def test_the_higher_net_wins_and_both_attempts_verify(club, attempts, duels, play, game):
    duel = await duels.open(HERE, game, ANA, BAR)
    ana = await play(duel, ANA)
    assert await outcome(verified(ana, club.clock.now())) == "deals_still_open"
    bar = await play(duel, BAR, "random")
    duel, scores = await duels.get(duel.id), [ana.attempt.score, bar.attempt.score]
    assert (duel.ending, [side.score for side in duel.sides]) == ("played", scores)
    assert scores[0] != scores[1] and duel.winner.score == max(scores)
    for member in (ANA, BAR):
        assert await verified(await attempts.find(duel.id, member.id), club.clock.now()) == HANDS
    assert await club.balances([ANA, BAR]) == [1000, 1000]

    for number, hands in enumerate(zip(ana.attempt.hands, bar.attempt.hands, strict=True), 1):
        comparison = compare(ana.deals, number, *hands)
        (one, other), *_ = comparison.steps
        assert comparison.has_parted == (hands[0].moves != hands[1].moves)
        assert (one.before, one.hand) == (other.before, other.hand)
        assert (one.moves != other.moves) == comparison.has_parted
        nets = [turn.after.seats[OWN_SEAT].net for turn in comparison.steps[-1]]
        assert nets == [hand.net for hand in hands]


async def test_the_same_choices_draw_also_when_both_finish_at_once(attempts, duels, play):
    duel = await duels.open(HERE, "poker-roulette", ANA, BAR)
    nearly = [await play(duel, member, hands=HANDS - 1) for member in (ANA, BAR)]
    await asyncio.gather(*(play_out(attempts, each) for each in nearly))
    duel = await duels.get(duel.id)
    assert (duel.ending, duel.winner, duel.has_result) == ("played", None, True)


@pytest.mark.parametrize(
    ("anas", "bars", "ending", "winner"),
    [
        (HANDS, 0, "forfeit", ANA.id),
        (2, HANDS, "forfeit", BAR.id),
        (HANDS, None, "lapsed", None),
        (1, 1, "lapsed", None),
        (None, HANDS, "lapsed", None),
    ],
)
async def test_when_time_is_up(club, attempts, duels, play, anas, bars, ending, winner):
    duel = await duels.open(HERE, "poker-roulette", ANA, BAR)
    pairs = ((ANA, anas), (BAR, bars))
    begun = [await play(duel, member, hands=hands) for member, hands in pairs if hands is not None]
    club.clock.time += DUEL_DAYS * DAY - 1
    assert (await duels.get(duel.id)).ending is None
    club.clock.time += 1
    for late in (each for each in begun if not each.attempt.is_finished):
        assert await outcome(step(attempts, late)) == "duel_over"
    duel = await duels.get(duel.id)
    assert (duel.ending, duel.winner and duel.winner.user_id) == (ending, winner)


async def test_one_of_those_who_race_for_an_open_duel_gets_it(duels):
    duel = await duels.open(HERE, "julepe", ANA, None)
    answers = await asyncio.gather(*(outcome(duels.play(duel, m.id)) for m in (BAR, CAS)))
    assert sorted(answers) == ["done", "duel_not_yours"]
    assert (await duels.get(duel.id)).opponent.user_id == (BAR, CAS)[answers.index("done")].id


async def test_an_open_duel_is_no_way_to_a_second_between_the_same_two(duels):
    first = await duels.open(HERE, "julepe", BAR, ANA)
    duel = await duels.open(HERE, "julepe", ANA, None)
    assert await outcome(duels.play(duel, BAR.id)) == "duel_already_open"
    await duels.decline(first, ANA.id)
    assert await outcome(duels.play(duel, BAR.id)) == "done"


async def test_nobody_who_has_seen_a_card_gets_out_of_it(duels, play):
    duel = await duels.open(HERE, "julepe", ANA, BAR)
    await play(duel, BAR, hands=0)
    await duels.refuse(GUILD, BAR.id, True)
    answers = [await outcome(duels.decline(duel, member.id)) for member in (ANA, BAR, CAS)]
    assert answers == ["duel_begun", "duel_begun", "duel_not_yours"]
    assert (await duels.get(duel.id)).ending is None


async def test_calls_cannot_pester(club, duels):
    twice = await asyncio.gather(
        duels.open(HERE, "julepe", ANA, BAR), duels.open(HERE, "julepe", BAR, ANA)
    )
    assert twice[0].id == twice[1].id
    assert await outcome(duels.open(HERE, "julepe", ANA, ANA)) == "duel_with_self"
    await duels.decline(await duels.open(HERE, "julepe", ANA, CAS), CAS.id)
    assert await outcome(duels.open(HERE, "julepe", ANA, CAS)) == "duel_declined_lately"
    club.clock.time += DAY
    again = await duels.open(HERE, "julepe", ANA, CAS)
    await duels.refuse(GUILD, CAS.id, True)
    assert (await duels.get(again.id)).ending == "declined"
    assert await outcome(duels.open(HERE, "julepe", BAR, CAS)) == "duel_refused"
    await duels.refuse(GUILD, CAS.id, False)
    assert await outcome(duels.open(HERE, "julepe", BAR, CAS)) == "done"
    many = (Member(number, "x") for number in range(1, duel_steps.MOST_OPEN_DUELS + 2))
    answers = [await outcome(duels.open(HERE, "julepe", CAS, each)) for each in many]
    assert answers == ["done"] * duel_steps.MOST_OPEN_DUELS + ["too_many_duels"]


async def test_export_strike_forget_and_purge_cover_duels_and_practice(club, attempts, duels, play):
    repo, now = club.repo, club.clock.now()
    played = await duels.open(HERE, "poker-roulette", ANA, BAR)
    _, bar = await play(played, ANA), await play(played, BAR, "random")
    under_way, unanswered = [await duels.open(HERE, "julepe", CAS, each) for each in (ANA, DAM)]
    await play(under_way, ANA, hands=1)
    await practise(attempts, GUILD, ANA.id, GAMES["julepe"])
    await duels.refuse(GUILD, ANA.id, True)
    kinds = [fact["kind"] for fact in await exported(club, ANA)]
    assert [kinds.count(kind) for kind in ("duel", "attempt", "refuses_duels")] == [2, 3, 1]
    assert [fact["called_as"] for fact in await exported(club, DAM)] == [DAM.name]
    hands = [json.loads(line) async for line in hands_played_alone(repo, ANA.id, now)]
    assert [hand["table"] for hand in hands] == [played.id] * HANDS

    assert len(await repo.duels.results(GUILD, 0, now + 1)) == 1
    await club.moderator().strike(BAR, struck=True)
    assert await repo.duels.results(GUILD, 0, now + 1) == []

    for member in (ANA, DAM):
        await privacy.forget(repo, member.id, now)
        assert await tables_holding(repo, member.id, member.name) == set()
    assert [(await duels.get(d.id)).ending for d in (under_way, unanswered)] == ["lapsed"] * 2
    [kept] = await repo.duels.results_of(GUILD, BAR.id)
    assert kept.opponent.score == bar.attempt.score and await duels.scorecard(kept) is None
    assert await outcome(duels.open(HERE, "julepe", BAR, ANA)) == "duel_refused"

    await duels.refuse(GUILD, BAR.id, True)
    await repo.servers.note_removed([GUILD], now)
    assert await repo.purge(GUILD, now)
    assert await tables_holding(repo, GUILD, BAR.id, "duel-", "practice-") == set()
