"""Discord limits, refuses or sits on the making of a thread, for a table or a card night."""

import asyncio

import pytest

from cogs.club.admin.diagnosis import SECONDS_A_CHECK
from cogs.messaging.fallback import CHANNEL_PATIENCE_SECONDS
from tests.process.evenings import play_selected
from tests.process.players import PATIENCE, controls, tap
from tests.process.venue import Scenarios, open_venue
from tests.wording import says

scenarios = Scenarios()

pytestmark = pytest.mark.xdist_group("threads")

NO_THREAD = {
    "thread-limited": {"status": 429, "scope": "shared", "retry_after": 600},
    "threads-full": {"status": 400, "code": 160006, "times": None},
    "thread-unanswered": {"delay": 10 * PATIENCE},
}
LOST_REPLY = {
    "dropped": {"drop": True},
    "502": {"status": 502},
    "503": {"status": 503},
    "garbled": {"body": "{}"},
}


def trouble(venue, game, **effect):
    return venue.discord.faults.add("POST", "/channels/*/threads", channel=game.channel, **effect)


def showing(channel, name):
    return channel.until(lambda: [m for m in channel.messages if controls(m, name)], PATIENCE)


async def open_in_thread(game, seat=0):
    member = game.players[seat].member
    return await member.slash(game.channel, "julepe", thread=True).shown(PATIENCE)


async def start_a_night(game):
    host = game.players[0].member
    await host.slash(game.channel, "night open").shown(PATIENCE)
    [card] = await showing(game.channel, "night-join")
    for player in game.players:
        await tap(player.member, card, "night-join").shown(PATIENCE)
    await tap(host, card, "night-start")


@scenarios.each("cause", NO_THREAD)
async def a_table_uses_the_channel_and_a_second_is_told_why_not(venue, cause):
    game = venue.gathering()
    fault = trouble(venue, game, **NO_THREAD[cause])
    answer = await open_in_thread(game)
    assert says(answer, f"refusal-{cause}") and says(answer, "opened-without-thread")
    await showing(game.channel, "join")
    answer = await open_in_thread(game, seat=1)
    assert says(answer, f"refusal-{cause}") and says(answer, "refusal-no-thread-no-room")
    assert not game.channel.threads and fault.hits == (2 if cause == "threads-full" else 1)


@scenarios.each("cause", NO_THREAD)
async def a_night_uses_the_channel(venue, cause):
    game = venue.gathering()
    trouble(venue, game, **NO_THREAD[cause])
    await start_a_night(game)
    await showing(game.channel, "cards")
    await game.until(lambda: any(says(m, "night-no-threads") for m in game.channel.messages))
    assert not game.channel.threads


@scenarios.each("how", [(lost, after) for lost in LOST_REPLY for after in (True, False)])
async def a_lost_reply_makes_one_thread(venue, how):
    lost, after = how
    table, night = venue.gathering(), venue.gathering()
    for game in (table, night):
        trouble(venue, game, after=after, **LOST_REPLY[lost])
    await asyncio.gather(open_in_thread(table), start_a_night(night))
    for game, button in ((table, "join"), (night, "cards")):
        await venue.discord.until(lambda game=game: game.channel.threads, PATIENCE)
        await showing(game.channel.threads[0], button)
        assert len(game.channel.threads) == 1


@scenarios.add
async def diagnose_lets_a_slow_request_finish_and_clears_up_after_it(venue):
    game = venue.gathering(manage_server=True)
    trouble(venue, game, delay=SECONDS_A_CHECK + 2)
    asked = await game.players[0].member.slash(game.channel, "admin diagnose")
    await game.until(lambda: "```" in asked.original.text)
    [thread] = game.channel.threads
    assert "TimeoutError" in asked.original.text and thread.archived and not thread.messages


@pytest.fixture(scope="module")
def evening(request):
    return play_selected(request, scenarios)


@pytest.mark.parametrize("name", scenarios.names)
def test_scenario(evening, name):
    if name in evening.failures:
        raise evening.failures[name]


async def test_requests_go_on_after_a_global_limit_that_outlasts_our_patience():
    async with open_venue() as venue:
        game, wait = venue.gathering(), CHANNEL_PATIENCE_SECONDS + 1
        trouble(venue, game, status=429, scope="global", retry_after=wait)
        await start_a_night(game)
        await venue.discord.until(lambda: venue.discord.pings, PATIENCE)
        assert len(game.channel.threads) <= 1
